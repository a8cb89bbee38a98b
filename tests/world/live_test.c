// Meshes, light and the player while chunks stream in and out and blocks change.
#include "base/hash.h"
#include "server/world/residency.h"
#include "support/player_console.h"

static int count_mismatches(Sitting *sitting) {
    int compared = 0;
    int mismatches = 0;
    sitting_sync(sitting);
    scenery_verify(client_scenery(sitting->client), &compared, &mismatches);
    assert_in_range(compared, 8, 1000);
    return mismatches;
}

static View *view_of(Sitting *sitting, Cell cell) {
    size_t count = 0;
    View *const *views = scenery_views(client_scenery(sitting->client), &count);
    for (size_t i = 0; i < count; i++) {
        if (cell_equal(views[i]->place, chunk_place(cell))) return views[i];
    }
    fail_msg("no view holds %d %d %d", cell.x, cell.y, cell.z);
    abort();
}

static Cell random_cell(Random *random, Cell centre, int radius) {
    for (int axis = 0; axis < 3; axis++) centre.axis[axis] += random_int(random, -radius, radius);
    return centre;
}

static void edit_at_random(World *world, Random *random, Cell centre) {
    static const char *const blocks[] = {"air",    "air",   "air",   "stone",     "stone", "glass",
                                         "water",  "lava",  "sand",  "leaves",    "torch", "lamp",
                                         "stairs", "fence", "poppy", "red_glass", "slab",  "door"};
    Volume *volume = lone_volume(world);
    State state = test_state(blocks[random_int(random, 0, (int)COUNT_OF(blocks) - 1)]);
    Cell cell = random_cell(random, centre, 6);
    int kind = random_int(random, 0, 99);
    if (kind < 3) {
        StateChoice choice = state_choice_of(kind == 0 ? STATE_AIR : state);
        volume_fill(volume, box_between(cell, random_cell(random, cell, kind == 0 ? 14 : 3)),
                    &choice);
    } else if (kind < 15) {
        Plan plan;
        Error refusal;
        Player *player = lone_player(world);
        pose_look(&player->motion.pose, vec3_sub(cell_centre(cell), player->motion.pose.eye));
        sim_dig(&world->sim, player, &plan, &refusal);
    } else {
        volume_set(volume, cell, state);
    }
    world_follow_changes(world);
}

// Each round edits one site while the player comes and goes, so that views are in every state.
static void churn(Sitting *sitting, const Cell *sites, int site_count, uint64_t seed) {
    World *world = sitting->world;
    Random random = {seed};
    Scenery *scenery = sitting_scenery(sitting);
    sitting_say(sitting, "fly on");
    for (int round = 0; round < site_count; round++) {
        for (int edit = 0; edit < 600; edit++) {
            if (edit % 200 == 0) {
                Cell at = random_cell(&random, sites[round], edit == 200 ? 40 : 3);
                sitting_say(sitting, "tp %d %d %d", at.x, at.y, at.z);
            }
            if (edit == 250) sitting_say(sitting, "save");
            if (edit == 260) world_trim(world);
            if (edit == 450) sitting_scenery(sitting);
            edit_at_random(world, &random, sites[round]);
            if (edit % 3 == 0) lone_tick(world, &(Command){0});
            if (edit % 5 != 0) sitting_sync(sitting);
            if (edit % 12 == 0) scenery_stream(scenery, 0);
        }
        assert_int_equal(count_mismatches(sitting), 0);
    }
    sitting_destroy(sitting);
}

static void edits_on_a_planet_equal_a_rebuild(void **unused) {
    (void)unused;
    const Cell sites[] = {{{32, 32, 0}}, {{-32, -32, -32}}, {{0, 0, -33}}};
    churn(sitting_create(128, TERRAIN_NATURAL, 4), sites, COUNT_OF(sites), 6);
}

static void edits_on_the_flat_world_equal_a_rebuild(void **unused) {
    (void)unused;
    const Cell sites[] = {{{0, 0, 0}}, {{-1000000000, 64, 1000000000}}};
    churn(sitting_create(0, TERRAIN_EMPTY, 2), sites, COUNT_OF(sites), 7);
}

static size_t quads_at(Sitting *sitting, Cell cell) {
    const View *view = view_of(sitting, cell);
    assert_non_null(view->patch);
    return view->patch->passes[PASS_OPAQUE].quads.count;
}

static void an_edit_in_reach_is_patched_at_once_across_a_border(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(64, TERRAIN_EMPTY, 2);
    Cell left = cell_at(-1, 10, 5);
    Cell right = cell_at(0, 10, 5);
    sitting_say(sitting, "tp 0.5 12 5.5");
    sitting_say(sitting, "look 0 -1 0");
    sitting_scenery(sitting);
    sitting_say(sitting, "set -1 10 5 stone");
    uint64_t versions[] = {view_of(sitting, left)->version, view_of(sitting, right)->version};
    assert_int_equal(quads_at(sitting, left), 6);
    sitting_say(sitting, "set 0 10 5 stone");
    assert_int_equal(quads_at(sitting, left), 5);
    assert_int_equal(quads_at(sitting, right), 5);
    sitting_say(sitting, "dig");
    assert_int_equal(quads_at(sitting, left), 6);
    assert_int_equal(quads_at(sitting, right), 0);
    assert_int_equal(count_mismatches(sitting), 0);
    assert_int_equal(view_of(sitting, left)->version, versions[0]);
    assert_int_equal(view_of(sitting, right)->version, versions[1]);

    view_of(sitting, left)->patch->passes[PASS_OPAQUE].quads.items[0].corners[0] ^= 1;
    assert_int_equal(count_mismatches(sitting), 1);
    sitting_destroy(sitting);
}

static void fill_around(Sitting *sitting, Cell centre, int radius, const char *block) {
    Box box = box_grow(box_of_cell(centre), radius);
    sitting_say(sitting, "fill %d %d %d %d %d %d %s", box.low.x, box.low.y, box.low.z, box.high.x,
                box.high.y, box.high.z, block);
}

static void assert_light(Sitting *sitting, Cell cell, int sky, int block) {
    Light light = client_light(sitting->client, cell);
    assert_int_equal(light_sky(light), sky);
    assert_int_equal(light_block(light), block);
    scenery_settle(client_scenery(sitting->client), 0);
    assert_int_equal(scenery_light_nearby(client_scenery(sitting->client), cell, (Light)~light),
                     light);
}

static void a_sealed_room_is_dark_on_each_face_and_lit_by_a_torch(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(64, TERRAIN_EMPTY, 2);
    EACH_DIRECTION (region) {
        Cell centre = column_cell((Column){region, 0, -1}, 20);
        Cell floor = cell_step(centre, direction_opposite(region));
        sitting_say(sitting, "tp %d.5 %d.5 %d.5", centre.x, centre.y, centre.z);
        sitting_scenery(sitting);
        fill_around(sitting, centre, 2, "stone");
        fill_around(sitting, centre, 1, "air");
        assert_light(sitting, centre, 0, 0);
        fill_around(sitting, floor, 0, "torch");
        assert_light(sitting, centre, 0, 13);
        fill_around(sitting, floor, 0, "air");
        fill_around(sitting, cell_step(cell_step(centre, region), region), 0, "glass");
        assert_light(sitting, floor, LIGHT_MAX, 0);
    }
    assert_int_equal(count_mismatches(sitting), 0);
    sitting_destroy(sitting);
}

enum { GROUND = 40 };

static void run_above_ground(World *world, unsigned held, int ticks) {
    const Pose *pose = &lone_player(world)->motion.pose;
    for (int tick = 0; tick < ticks; tick++) {
        lone_tick(world, &(Command){.held = held});
        Bounds ground = {vec3_of(-GROUND, -GROUND, -GROUND), vec3_of(GROUND, GROUND, GROUND)};
        assert_false(bounds_overlap(pose_bounds(pose), ground));
    }
}

// With no chunk in memory, the player drops at top speed toward a face, an edge or a corner.
static void drop_on(Sitting *sitting, Cell side, bool flying, int first_frame) {
    sitting_close(sitting);
    sitting_open(sitting);
    World *world = sitting->world;
    world_defer_loading(world, true);
    Motion *motion = &lone_player(world)->motion;
    Vec3 soles = vec3_scale(cell_corner(side), 2 * GROUND);
    Volume *air = volume_create(lone_volume(world)->space, test_content(), NULL, NULL);
    motion->flying = flying;
    movement_teleport(motion, air, soles);
    volume_destroy(air);
    pose_look(&motion->pose, vec3_scale(soles, -1));
    motion->velocity = vec3_scale(vec3_unit(soles), -60);
    unsigned held = flying ? HOLD(SNEAK) | HOLD(SPRINT) : 0;
    run_above_ground(world, held, first_frame);
    assert_int_equal(lone_volume(world)->residents.count, 0);
    world_defer_loading(world, false);
    while (!motion->on_ground) {
        Error error;
        assert_true(loader_load_cells(lone_loader(world), movement_reach(motion), &error));
        run_above_ground(world, held, 30);
        assert_in_range(world->sim.tick, 0, 3000);
    }
    assert_near(vec3_dot(motion->pose.soles, direction_vector(motion->pose.region)), GROUND, 0);
}

static void late_chunks_never_let_the_player_through_the_ground(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(128, TERRAIN_EMPTY, 2);
    sitting_say(sitting, "fill %d %d %d %d %d %d stone", -GROUND, -GROUND, -GROUND, GROUND - 1,
                GROUND - 1, GROUND - 1);
    sitting_say(sitting, "save");
    Box sides = box_grow(box_of_cell(cell_at(0, 0, 0)), 1);
    EACH_CELL (side, sides) {
        if (cell_equal(side, cell_at(0, 0, 0))) continue;
        drop_on(sitting, side, false, 5 * TICKS_PER_SECOND);
        drop_on(sitting, side, true, 30);
    }
    sitting_destroy(sitting);
}

static void a_tick_that_waits_for_no_chunk_holds_a_falling_player_until_it_comes(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(128, TERRAIN_EMPTY, 2);
    sitting_say(sitting, "fill -8 0 -8 8 %d 8 stone", GROUND - 1);
    sitting_say(sitting, "tp 0 300 0");
    sitting_say(sitting, "fly off");
    sitting->interactive = true;
    sitting_reopen(sitting);
    const Motion *motions[] = {&sitting->player->motion, &client_player(sitting->client)->motion};
    while (!motions[0]->on_ground) {
        scenery_stream(client_scenery(sitting->client), 0.004);
        for (int tick = 0; tick < 30; tick++) {
            session_tick(sitting->session, &(Command){0});
            assert_true(motions[0]->pose.soles.y >= GROUND && motions[1]->pose.soles.y >= GROUND);
        }
    }
    assert_near(motions[0]->pose.soles.y, GROUND, 0);
    assert_near(motions[1]->pose.soles.y, GROUND, 0);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_on_a_planet_equal_a_rebuild),
        cmocka_unit_test(edits_on_the_flat_world_equal_a_rebuild),
        cmocka_unit_test(an_edit_in_reach_is_patched_at_once_across_a_border),
        cmocka_unit_test(a_sealed_room_is_dark_on_each_face_and_lit_by_a_torch),
        cmocka_unit_test(late_chunks_never_let_the_player_through_the_ground),
        cmocka_unit_test(a_tick_that_waits_for_no_chunk_holds_a_falling_player_until_it_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
