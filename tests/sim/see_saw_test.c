// Borders underground: one push across one turns the player at most once, and it can be passed.
#include "base/hash.h"
#include "sim/movement/border.h"
#include "sim/player/player_json.h"
#include "support/player_stage.h"

// Solid rock whose frame has `up` for +Y and `beyond` for -Z, so that their border is y = -z.
static Stage *create_rock(Region up, Region beyond) {
    Stage *stage = stage_create(space_cube(128));
    stage->axes[1] = direction_vector(up);
    stage->axes[2] = direction_vector(direction_opposite(beyond));
    stage->axes[0] = vec3_cross(stage->axes[1], stage->axes[2]);
    stage_fill(stage, -3, -4, -40, 3, 39, 3, "stone");
    return stage;
}

// Each of the 12 edges, from both sides.
static void at_each_border(void (*scene)(Stage *stage)) {
    EACH_DIRECTION (up) {
        EACH_DIRECTION (beyond) {
            if (direction_axis(up) == direction_axis(beyond)) continue;
            Stage *stage = create_rock(up, beyond);
            scene(stage);
            stage_destroy(stage);
        }
    }
}

#define BORDER_SCENE(name)                                                                         \
    static void play_##name(Stage *stage);                                                         \
    static void name(void **unused) {                                                              \
        (void)unused;                                                                              \
        at_each_border(play_##name);                                                               \
    }                                                                                              \
    static void play_##name(Stage *stage)

static int count_turns(Stage *stage, unsigned held, int ticks) {
    int turns = 0;
    for (int tick = 0; tick < ticks; tick++) {
        Region before = stage->pose->region;
        stage_run(stage, held, 1);
        turns += stage->pose->region != before;
    }
    return turns;
}

static void assert_up(const Stage *stage, Direction up) {
    assert_int_equal(stage->pose->region, stage_direction(stage, up));
}

static void assert_steady(Stage *stage, unsigned held) {
    Pose before = *stage->pose;
    for (int tick = 0; tick < 30; tick++) {
        stage_run(stage, held, 1);
        assert_int_equal(stage->pose->region, before.region);
        assert_near(vec3_length(vec3_sub(stage->pose->eye, before.eye)), 0, 1e-9);
    }
}

static void enter_tunnel(Stage *stage, int end, const char *filling) {
    stage_fill(stage, 0, 20, end, 0, 21, -10, filling);
    stage_teleport(stage, 0.5, 20, -14);
    stage_look(stage, 0, -0.05, -1);
}

static void give_pickaxe(Stage *stage) {
    stage->player->mode = MODE_SURVIVAL;
    const Block *pickaxe = content_find_block(test_content(), "iron_pickaxe", &(Error){0});
    stage->player->inventory.slots[0] = slot_of(test_content(), block_plain_state(pickaxe), 1);
}

BORDER_SCENE(a_level_tunnel_turns_once_and_can_be_walked_back) {
    enter_tunnel(stage, -36, "air");
    assert_int_equal(count_turns(stage, HOLD(FORWARD), 600), 1);
    assert_up(stage, MINUS_Z);
    assert_steady(stage, HOLD(FORWARD));
    assert_steady(stage, 0);
    assert_true(stage->motion->on_ground);
    assert_near(stage->pose->height, HEIGHT_STANDING, 0);
    assert_near(stage_soles(stage).z, -20, 1e-6);
    assert_int_equal(count_turns(stage, HOLD(JUMP), 90) + count_turns(stage, 0, 60), 0);

    stage_look(stage, 0, 1, 0);
    assert_int_equal(count_turns(stage, HOLD(FORWARD), 200), 1);
    assert_up(stage, PLUS_Y);
    assert_near(stage_soles(stage).z, -9.3, 1e-6);
}

BORDER_SCENE(every_gait_turns_once_in_a_tunnel_dry_or_flooded) {
    const unsigned gaits[] = {HOLD(SPRINT) | HOLD(JUMP), HOLD(SNEAK), HOLD(CRAWL), HOLD(LEFT)};
    for (size_t i = 0; i < 2 * COUNT_OF(gaits); i++) {
        enter_tunnel(stage, -36, i < COUNT_OF(gaits) ? "air" : "water");
        stage_teleport(stage, 0.5, 20, -19);
        int turns = count_turns(stage, HOLD(FORWARD) | gaits[i % COUNT_OF(gaits)], 150);
        assert_int_equal(turns + count_turns(stage, 0, 40), 1);
    }
}

// Digs at head height and then at the feet, as a miner does, and walks on.
static int mine_ahead(Stage *stage, int blocks) {
    int turns = 0;
    for (int i = 0; i < 2 * blocks; i++) {
        Vec3 up = direction_vector(stage->pose->region);
        pose_look(stage->pose, vec3_step(stage->pose->aim.heading, up, i % 2 == 0 ? 0 : -2.5));
        RayHit hit;
        if (player_target(stage->player, stage->volume, &hit) && hit.distance < 1.4)
            sim_dig(&stage->sim, stage->player, &(Plan){0}, &(Error){0});
        if (i % 2 == 1) turns += count_turns(stage, HOLD(FORWARD), 40);
    }
    return turns;
}

BORDER_SCENE(a_miner_with_only_a_pickaxe_goes_round_the_border_upright_and_comes_back) {
    enter_tunnel(stage, -18, "air");
    give_pickaxe(stage);
    stage_run(stage, HOLD(FORWARD), 80);
    assert_int_equal(mine_ahead(stage, 10), 1);
    assert_up(stage, MINUS_Z);
    assert_near(stage->pose->height, HEIGHT_STANDING, 0);
    assert_between(stage_soles(stage).y, 10, 16);

    stage_look(stage, 0, 1, 0);
    assert_int_equal(count_turns(stage, HOLD(FORWARD), 360), 1);
    assert_near(stage_soles(stage).z, -9.3, 1e-6);
    assert_int_equal(stage->player->vitals.wounds, 0);
}

// A miner who digs steps down through a border, and goes on, digs along it.
BORDER_SCENE(a_staircase_along_the_border_is_gone_down_and_up_without_a_turn) {
    for (int step = 10; step < 20; step++)
        stage_fill(stage, 0, step, -1 - step, 0, step + 2, -1 - step, "air");
    stage_teleport(stage, 0.5, 19, -18.8);
    stage_look(stage, 0, 0, 1);
    assert_int_equal(count_turns(stage, HOLD(FORWARD), 300), 0);
    assert_near(stage_soles(stage).y, 10, 0);
    stage_look(stage, 0, 0, -1);
    assert_int_equal(count_turns(stage, HOLD(FORWARD) | HOLD(JUMP), 400), 0);
    assert_between(stage_soles(stage).y, 19, 20.3);
}

static void start_shaft(Stage *stage) {
    stage_fill(stage, 0, 24, -21, 0, 25, -21, "air");
    stage_teleport(stage, 0.5, 24, -20.5);
    stage_look(stage, 0, -1, 0);
    give_pickaxe(stage);
}

// The turns made in digging until the soles are at a height, with no long pause in the digging.
static int dig_down_to(Stage *stage, double height) {
    int turns = 0;
    while (vec3_dot(stage->pose->soles, direction_vector(stage->pose->region)) > height) {
        uint64_t revision = stage->volume->revision;
        for (int tick = 0; stage->volume->revision == revision; tick++) {
            assert_in_range(tick, 0, 120);
            turns += count_turns(stage, HOLD(DIG), 1);
        }
    }
    return turns;
}

BORDER_SCENE(digging_straight_down_goes_on_and_turns_when_it_stops) {
    start_shaft(stage);
    assert_int_equal(dig_down_to(stage, 15), 0);
    assert_int_equal(count_turns(stage, 0, 200), 1);
    assert_up(stage, MINUS_Z);
    assert_steady(stage, 0);
    assert_int_equal(stage->player->vitals.wounds, 0);
}

static void digging_straight_down_reaches_the_middle_with_one_turn(void **unused) {
    (void)unused;
    Stage *stage = create_rock(MINUS_X, PLUS_Z);
    start_shaft(stage);
    assert_int_equal(dig_down_to(stage, 1), 0);
    assert_int_equal(count_turns(stage, HOLD(DIG), 120), 1);
    assert_int_equal(dig_down_to(stage, 6), 0);
    assert_up(stage, MINUS_Z);
    stage_destroy(stage);
}

BORDER_SCENE(a_fall_onto_the_border_in_a_cavern_turns_once_and_slides_to_rest) {
    stage_fill(stage, -2, 10, -30, 2, 30, -8, "air");
    stage_teleport(stage, 0.5, 28, -20.5);
    stage->player->mode = MODE_SURVIVAL;
    assert_int_equal(count_turns(stage, 0, 300), 1);
    assert_steady(stage, 0);
    assert_near(stage_soles(stage).y, 10.3, 1e-6);
    assert_int_equal(stage->player->vitals.wounds, 0);
}

BORDER_SCENE(a_ladder_on_the_floor_leads_up_the_shaft_that_a_tunnel_becomes) {
    enter_tunnel(stage, -30, "air");
    char ladder[64];
    snprintf(ladder, sizeof ladder, "ladder[facing=%s,up=%s]",
             DIRECTION_NAMES[stage_direction(stage, PLUS_Y)],
             DIRECTION_NAMES[stage_direction(stage, MINUS_Z)]);
    stage_fill(stage, 0, 20, -30, 0, 20, -21, ladder);
    assert_int_equal(count_turns(stage, HOLD(FORWARD), 330), 1);
    assert_between(stage_soles(stage).z, -29, -28);
    assert_int_equal(count_turns(stage, 0, 240), 0);
    assert_steady(stage, 0);
}

static void a_saved_player_is_still_held_and_a_record_without_that_loads(void **unused) {
    (void)unused;
    Stage *stage = create_rock(PLUS_Y, MINUS_Z);
    enter_tunnel(stage, -36, "air");
    stage_run(stage, HOLD(FORWARD), 200);
    json_t *record = player_to_json(stage->player, test_content());
    Error error;
    *stage->player = (Player){0};
    assert_true(
        player_from_json(stage->player, FIRST_PLAYER_NAME, record, test_content(), &stage->system));
    assert_steady(stage, 0);

    json_object_set_new(json_object_get(record, "crossing"), "left", json_integer(64));
    assert_false(
        player_from_json(&(Player){0}, FIRST_PLAYER_NAME, record, test_content(), &stage->system));
    json_object_del(record, "crossing");
    *stage->player = (Player){0};
    assert_true(
        player_from_json(stage->player, FIRST_PLAYER_NAME, record, test_content(), &stage->system));
    assert_int_equal(count_turns(stage, 0, 200), 1);
    json_decref(record);
    stage_destroy(stage);
}

typedef enum Mine { MINE_TUNNELS, MINE_STAIRS, MINE_CAVERN, MINE_RUBBLE, MINE_KINDS } Mine;

enum { MINE_RADIUS = 5, PUSH_TICKS = 240, MINES_A_SITE = 8 };

static bool is_dug(Mine mine, Cell at, int axis, Random *random) {
    int along = at.axis[axis];
    int u = at.axis[(axis + 1) % 3];
    int v = at.axis[(axis + 2) % 3];
    switch (mine) {
    case MINE_TUNNELS: return (u == 0 && (v == 0 || v == 1)) || (along == 0 && v == 0);
    case MINE_STAIRS: return along == 0 && (abs(u - v) <= 1 || abs(u + v) <= 1);
    case MINE_CAVERN: return true;
    default: return random_unit(random) < 0.7;
    }
}

// Rock round a cell, with a mine in it, and the player at that cell.
static void build_mine(Stage *stage, Cell centre, Mine mine, State filling, Random *random) {
    State stone = test_state("stone");
    int axis = random_int(random, 0, 2);
    Box room = box_grow(box_of_cell(centre), MINE_RADIUS);
    Box rock = box_grow(room, 2);
    EACH_CELL (cell, rock) {
        bool dug = box_contains(room, cell) && is_dug(mine, cell_sub(cell, centre), axis, random);
        volume_set(stage->volume, cell, dug ? filling : stone);
    }
    volume_set(stage->volume, centre, STATE_AIR);
    stage->volume->changes.count = 0;
    Region region = space_region_at(&stage->volume->space, cell_centre(centre));
    *stage->motion = (Motion){.pose = *stage->pose, .flying = random_int(random, 0, 7) == 0};
    pose_place(stage->pose, stage->volume,
               vec3_step(cell_centre(centre), direction_vector(region), -0.5), region);
}

// Any keys, and any view: a third of them along an axis, as those of miners and scripts are.
static unsigned choose_push(Stage *stage, Random *random) {
    Vec3 view = direction_vector((Direction)random_int(random, 0, 5));
    if (random_int(random, 0, 2) > 0) {
        for (int axis = 0; axis < 3; axis++) view.axis[axis] = 2 * random_unit(random) - 1;
    }
    if (random_int(random, 0, 5) == 0)
        view = direction_vector(direction_opposite(stage->pose->region));
    pose_look(stage->pose, view);
    unsigned held = random_int(random, 0, 1) == 0 ? HOLD(FORWARD) : 0;
    for (Action action = ACTION_BACK; action <= ACTION_DIG; action++)
        held |= (unsigned)(random_int(random, 0, 3) == 0) << action;
    return held;
}

typedef struct Push {
    Stage *stage;
    Box rock;         // a player who digs out of it is no longer watched
    unsigned visited; // a bit for each region
    int turns;
} Push;

static bool is_in_rock(const Push *push) {
    return box_contains(push->rock, cell_of(push->stage->pose->soles));
}

// Returns the length of the path. No region may be entered twice.
static double hold(Push *push, unsigned held, int ticks) {
    const Pose *pose = push->stage->pose;
    double path = 0;
    for (int tick = 0; tick < ticks && is_in_rock(push); tick++) {
        Vec3 from = pose_anchor(pose);
        bool turned = count_turns(push->stage, held, 1) > 0;
        path += vec3_length(vec3_sub(pose_anchor(pose), from));
        if (turned && (push->visited >> pose->region & 1) != 0)
            fail_msg("keys %#x see-saw at %g %g %g", held, from.x, from.y, from.z);
        push->visited |= 1U << pose->region;
        push->turns += turned;
    }
    return path;
}

// Holds the keys, lets go, and waits for the player to come to rest. Returns the number of turns.
static int push_and_let_go(Stage *stage, unsigned held, Cell centre, bool bare) {
    const Pose *pose = stage->pose;
    Push push = {stage, box_grow(box_of_cell(centre), MINE_RADIUS + 1), 1U << pose->region, 0};
    hold(&push, held, PUSH_TICKS);
    Vec3 from = pose_anchor(pose);
    double path = hold(&push, held, 40);
    // Whoever gets nowhere does not tremble, unless they jump, swim or climb.
    if (bare && (held & HOLD(JUMP)) == 0 && vec3_length(vec3_sub(pose_anchor(pose), from)) < 0.01)
        assert_between(path, 0, 0.05);
    // A dig straight down may have passed a border, whose turn comes now.
    if ((held & HOLD(DIG)) != 0) push.visited = 1U << pose->region;
    hold(&push, 0, SHAFT_TICKS);
    for (int waits = 0; hold(&push, 0, 10) > 0.05; waits++) assert_in_range(waits, 0, 100);
    if (is_in_rock(&push))
        assert_int_equal(
            space_region_after(&stage->volume->space, pose_anchor(pose), pose->region, 1.25),
            pose->region);
    return push.turns;
}

static void random_held_input_near_borders_never_see_saws(void **unused) {
    (void)unused;
    Random random = {14};
    const State fillings[] = {STATE_AIR, STATE_AIR, test_state("water"), test_state("ladder")};
    Box sides = box_grow(box_of_cell(cell_at(0, 0, 0)), 1);
    int turns = 0;
    EACH_CELL (side, sides) {
        if (abs(side.x) + abs(side.y) + abs(side.z) < 2) continue;
        Stage *stage = stage_create(space_cube(128));
        Cell centre = cell_of(vec3_scale(cell_corner(side), 16.5));
        for (int mine = 0; mine < MINES_A_SITE; mine++) {
            State filling = fillings[random_int(&random, 0, 3)];
            build_mine(stage, centre, (Mine)(mine % MINE_KINDS), filling, &random);
            for (int i = 0; i < 4; i++)
                turns += push_and_let_go(stage, choose_push(stage, &random), centre,
                                         filling == STATE_AIR);
        }
        stage_destroy(stage);
    }
    assert_in_range(turns, 20 * MINES_A_SITE, 20 * MINES_A_SITE * 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_tunnel_turns_once_and_can_be_walked_back),
        cmocka_unit_test(every_gait_turns_once_in_a_tunnel_dry_or_flooded),
        cmocka_unit_test(a_miner_with_only_a_pickaxe_goes_round_the_border_upright_and_comes_back),
        cmocka_unit_test(a_staircase_along_the_border_is_gone_down_and_up_without_a_turn),
        cmocka_unit_test(digging_straight_down_goes_on_and_turns_when_it_stops),
        cmocka_unit_test(digging_straight_down_reaches_the_middle_with_one_turn),
        cmocka_unit_test(a_fall_onto_the_border_in_a_cavern_turns_once_and_slides_to_rest),
        cmocka_unit_test(a_ladder_on_the_floor_leads_up_the_shaft_that_a_tunnel_becomes),
        cmocka_unit_test(a_saved_player_is_still_held_and_a_record_without_that_loads),
        cmocka_unit_test(random_held_input_near_borders_never_see_saws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
