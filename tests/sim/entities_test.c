// The pool of entities, the box movement that they share with players, and what a tick visits.
#include "support/player_stage.h"
#include "support/scenery.h"

static Entity drop_at(int body, Vec3 position) {
    return (Entity){.body = body, .position = position, .drop.stack = {test_state("stone"), 1}};
}

static void assert_search_is_plain(const Entities *entities, int body, Box box) {
    EntityList found = {0};
    entities_within(entities, body, box, &found);
    size_t count = 0;
    for (EntityId id = 1; id <= entities->last_id; id++) {
        const Entity *entity = entities_find(entities, id);
        if (entity == NULL || entity->body != body || !box_contains(box, cell_of(entity->position)))
            continue;
        assert_true(count < found.count && found.items[count++] == entity);
    }
    assert_int_equal(count, found.count);
    ARRAY_FREE(found);
}

static void searches_agree_with_a_plain_list_and_ids_are_never_reused(void **unused) {
    (void)unused;
    Entities entities = {0};
    Random random = {1};
    Box room = {{{-70, -40, -5}}, {{70, 40, 5}}};
    EntityId made = 0;
    for (int i = 0; i < 4000; i++) {
        Entity *some = entities_find(&entities, (EntityId)random_int(&random, 0, (int)made));
        Vec3 place = cell_centre(random_cell(&random, room));
        if (some == NULL || i % 4 == 0) {
            assert_int_equal(entities_add(&entities, drop_at(i % 2, place))->id, ++made);
        } else if (i % 4 == 1) {
            entities_remove(&entities, some);
        } else {
            some->position = place;
            some->body = i / 4 % 2;
            entities_touch(&entities, some);
        }
        int longest = i % 30 == 0 ? 100000 : i % 20 == 0 ? 90 : 12;
        if (i % 10 == 0)
            assert_search_is_plain(&entities, i / 10 % 2,
                                   random_box(&random, box_grow(room, longest / 2), longest));
    }
    assert_search_is_plain(&entities, 1, box_grow(box_of_cell(cell_at(0, 0, 0)), INT32_MAX));
    entities_free(&entities);
}

static size_t count_awake(const Stage *stage) {
    return stage->sim.entities.awake.count +
           sim_grid(&stage->sim, HOME)->containers.awake.sites.count;
}

static Container *open_at(Stage *stage, int x, int y, int z) {
    return grid_open_container(sim_grid(&stage->sim, HOME), stage_cell(stage, x, y, z));
}

SCENE(a_tick_visits_only_what_is_active) {
    stage_fill(stage, 4, 0, -10, 4, 0, 10, "chest");
    stage_fill(stage, 5, 0, -10, 5, 0, 10, "furnace");
    Slot fuel = slot_of(test_content(), test_state("log"), 5);
    for (int z = -10; z <= 10; z++) {
        open_at(stage, 4, 0, z)->slots[0] = open_at(stage, 5, 0, z)->slots[FURNACE_FUEL] = fuel;
        entities_add(&stage->sim.entities, drop_at(HOME, stage_point(stage, -8.5, 2, z + 0.5)));
    }
    stage_run(stage, 0, 60);
    assert_int_equal(count_awake(stage), 0);

    open_at(stage, 5, 0, 3)->slots[FURNACE_INPUT] = slot_of(test_content(), test_state("sand"), 1);
    stage_set(stage, -9, -3, 7, "stone");
    stage_set(stage, -9, -1, 7, "air");
    stage_run(stage, 0, 5);
    assert_int_equal(count_awake(stage), 2);
    stage_run(stage, 0, 600);
    assert_int_equal(count_awake(stage), 0);
    assert_int_equal(open_at(stage, 5, 0, 3)->slots[FURNACE_OUTPUT].count, 1);
    Vec3 fallen = entities_find(&stage->sim.entities, 18)->position;
    assert_near(vec3_length(vec3_sub(fallen, stage_point(stage, -8.5, DROP_RADIUS - 2, 7.5))), 0,
                0);
}

SCENE(drops_float_and_rise_out_of_blocks) {
    stage_fill(stage, 3, 0, 3, 7, 3, 7, "stone");
    stage_fill(stage, 4, 0, 4, 4, 3, 4, "water");
    const Entity *sunk =
        entities_add(&stage->sim.entities, drop_at(HOME, stage_point(stage, 4.5, 0.5, 4.5)));
    const Entity *buried =
        entities_add(&stage->sim.entities, drop_at(HOME, stage_point(stage, 6.5, 0.5, 6.5)));
    stage_run(stage, 0, 300);
    assert_true(sunk->resting && buried->resting);
    assert_between(vec3_dot(vec3_sub(sunk->position, stage->origin), stage->axes[1]), 3.85, 4);
    assert_near(vec3_dot(vec3_sub(buried->position, stage->origin), stage->axes[1]),
                4 + DROP_RADIUS, 0);
}

// Returns how far it has walked in two seconds, toward a gap that is one block high.
static double walk_to_gap(Stage *stage, const Physique *physique) {
    stage->pose->physique = physique;
    stage_teleport(stage, 0.5, 0, 0.5);
    stage_run(stage, HOLD(FORWARD), 2 * TICKS_PER_SECOND);
    return stage_soles(stage).z - 0.5;
}

SCENE(sizes_and_speeds_are_data) {
    stage_fill(stage, -2, 1, 2, 2, 3, 2, "stone");
    Physique hen = {.half_width = 0.25,
                    .heights = {0.75, 0.75, 0.5},
                    .eye_below_top = 0.125,
                    .walk_speed = 1.5};
    assert_near(walk_to_gap(stage, &hen), 3, 0.1);
    Physique ox = {
        .half_width = 0.75, .heights = {1.75, 1.75, 1.5}, .eye_below_top = 0.25, .walk_speed = 3};
    assert_near(walk_to_gap(stage, &ox), 0.75, 0);
    assert_near(walk_to_gap(stage, NULL), 1.5 - PLAYER_HALF_WIDTH, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_agree_with_a_plain_list_and_ids_are_never_reused),
        cmocka_unit_test(a_tick_visits_only_what_is_active),
        cmocka_unit_test(drops_float_and_rise_out_of_blocks),
        cmocka_unit_test(sizes_and_speeds_are_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
