// Fragments, splashes and thrust, under each gravity.
#include "render/effects/emitters.h"
#include "support/player_stage.h"

// Also loads the chunks around the stage, where particles would otherwise end.
static Particles *pool_on(Stage *stage) {
    EACH_CELL (place, chunk_places(box_grow(box_of_cell(stage_cell(stage, 0, 0, 0)), 20)))
        volume_require(stage->volume, place);
    return NEW(Particles);
}

static void burst(Particles *pool, Stage *stage, EventKind kind, double height, const char *block,
                  double speed) {
    Event event = {kind, HOME, stage_point(stage, 0.5, height, 0.5), test_state(block), speed};
    emit_for_event(pool, stage->volume, &event);
}

static void advance(Particles *pool, Stage *stage, double seconds) {
    particles_advance(pool, stage->volume, &stage->system.bodies[HOME], seconds);
}

static double height_of(const Stage *stage, const Particles *pool, int index) {
    Vec3 at = particle_position(pool, &pool->items[index]);
    return vec3_dot(vec3_sub(at, stage->origin), stage->axes[1]);
}

static int count_of(const Particles *pool, ParticleKind kind) {
    int count = 0;
    for (int i = 0; i < pool->count; i++) count += pool->items[i].kind == kind;
    return count;
}

SCENE(a_fragment_falls_straight_down_bounces_lower_and_comes_to_rest) {
    Particles *pool = pool_on(stage);
    const Particle *fragment = pool->items;
    particles_add(pool, stage->volume,
                  (Particle){.position = stage_point(stage, 0.5, 3, 0.5),
                             .turn = rotation_none(),
                             .life = 100,
                             .size = 0.1});
    int bounces = 0;
    double rebound = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        bool fell = vec3_dot(fragment->velocity, stage->axes[1]) < 0;
        advance(pool, stage, TICK);
        bounces += fell && vec3_dot(fragment->velocity, stage->axes[1]) > 0;
        if (bounces > 0) rebound = fmax(rebound, height_of(stage, pool, 0));
    }
    assert_between(bounces, 2, 6);
    assert_between(rebound, 0.3, 1);
    Vec3 below = stage_point(stage, 0.5, 0.05, 0.5);
    assert_near(vec3_length(vec3_sub(fragment->position, below)), 0, 0.01);
    assert_near(vec3_length(fragment->velocity), 0, 1e-6);
    free(pool);
}

SCENE(a_dug_block_breaks_into_its_own_texture_and_the_pieces_land_and_go) {
    Particles *pool = pool_on(stage);
    const Block *bricks = content_block(test_content(), test_state("bricks"));
    burst(pool, stage, EVENT_DIG, 0.5, "bricks", 0);
    assert_between(pool->count, 20, 100);
    for (const Particle *piece = pool->items; piece < pool->items + pool->count; piece++) {
        assert_int_equal(piece->texture, bricks->guises->textures[TEXTURE_SIDE]);
        assert_between(piece->uv[0], 0, 1.001 - piece->span);
        assert_between(piece->uv[1], 0, 1.001 - piece->span);
    }
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        advance(pool, stage, TICK);
        for (int i = 0; i < pool->count; i++)
            assert_between(height_of(stage, pool, i), 0, tick < 60 ? 2 : 0.5);
    }
    assert_int_equal(pool->count, 0);
    free(pool);
}

static void fragments_on_either_side_of_an_edge_fall_their_own_ways(void **state) {
    (void)state;
    Stage *stage = stage_create(space_cube(512));
    stage->origin = vec3_of(64, 64, 0);
    Particles *pool = pool_on(stage);
    Particle fragment = {.turn = rotation_none(), .life = 9, .size = 0.1};
    for (int axis = 0; axis < 2; axis++) {
        fragment.position = vec3_step(stage->origin, stage->axes[axis], 8);
        particles_add(pool, stage->volume, fragment);
    }
    advance(pool, stage, 0.2);
    for (int axis = 0; axis < 2; axis++)
        assert_near(vec3_unit(pool->items[axis].velocity).axis[axis], -1, 1e-9);
    free(pool);
    stage_destroy(stage);
}

SCENE(a_harder_splash_throws_more_drops_and_bubbles_stay_under_water) {
    Particles *pool = pool_on(stage);
    stage_fill(stage, -6, 0, -6, 6, 2, 6, "water");
    burst(pool, stage, EVENT_SPLASH, 2.8, "water", 3);
    int gentle = count_of(pool, PARTICLE_DROP);
    pool->count = 0;
    burst(pool, stage, EVENT_SPLASH, 2.8, "water", 15);
    assert_true(gentle > 0 && count_of(pool, PARTICLE_DROP) > 2 * gentle);
    assert_true(count_of(pool, PARTICLE_BUBBLE) > 0);
    double highest = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        advance(pool, stage, TICK);
        for (int i = 0; i < pool->count; i++) {
            double height = height_of(stage, pool, i);
            highest = fmax(highest, height);
            if (pool->items[i].kind == PARTICLE_BUBBLE) assert_between(height, 0, 3.2);
        }
    }
    assert_between(highest, 4, 7);
    assert_int_equal(pool->count, 0);
    free(pool);
}

static void fire(Particles *pool, Stage *stage, int frames_a_second, bool smokes) {
    pool->count = 0;
    pool->carrier = stage_point(stage, 0.5, 5, 0.5);
    Thrust thrust = {.nozzle = pool->carrier,
                     .along = vec3_scale(stage->axes[1], -1),
                     .seconds = 1.0 / frames_a_second,
                     .smokes = smokes};
    for (int frame = 0; frame < frames_a_second; frame++) {
        advance(pool, stage, thrust.seconds);
        emit_for_thrust(pool, stage->volume, &thrust);
    }
}

SCENE(a_jet_blows_the_same_flame_at_any_frame_rate_and_smokes_only_in_air) {
    Particles *pool = pool_on(stage);
    for (int rate = 15; rate <= 240; rate *= 4) {
        fire(pool, stage, rate, false);
        assert_int_equal(count_of(pool, PARTICLE_FLAME), pool->count);
        assert_between(pool->count, 22, 44);
        for (int i = 0; i < pool->count; i++) assert_between(height_of(stage, pool, i), 3.8, 5.001);
    }
    fire(pool, stage, 60, true);
    assert_true(count_of(pool, PARTICLE_PUFF) > 0);
    free(pool);
}

SCENE(a_full_pool_makes_room_for_the_newest) {
    Particles *pool = pool_on(stage);
    for (int i = 0; i < 200; i++) burst(pool, stage, EVENT_DIG, 2.5, "stone", 0);
    assert_int_equal(pool->count, MAX_PARTICLES);
    burst(pool, stage, EVENT_DIG, 9.5, "stone", 0);
    assert_int_equal(pool->count, MAX_PARTICLES);
    int newest = 0;
    for (int i = 0; i < pool->count; i++) newest += height_of(stage, pool, i) > 8;
    assert_between(newest, 20, 100);
    free(pool);
}

SCENE(particles_end_in_blocks_and_where_nothing_is_loaded) {
    Particles *pool = pool_on(stage);
    burst(pool, stage, EVENT_DIG, 150.5, "stone", 0);
    assert_int_equal(pool->count, 0);
    burst(pool, stage, EVENT_DIG, 3.5, "stone", 0);
    assert_true(pool->count > 0);
    stage_set(stage, 0, 3, 0, "stone");
    advance(pool, stage, TICK);
    assert_int_equal(pool->count, 0);
    free(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fragment_falls_straight_down_bounces_lower_and_comes_to_rest),
        cmocka_unit_test(a_dug_block_breaks_into_its_own_texture_and_the_pieces_land_and_go),
        cmocka_unit_test(fragments_on_either_side_of_an_edge_fall_their_own_ways),
        cmocka_unit_test(a_harder_splash_throws_more_drops_and_bubbles_stay_under_water),
        cmocka_unit_test(a_jet_blows_the_same_flame_at_any_frame_rate_and_smokes_only_in_air),
        cmocka_unit_test(a_full_pool_makes_room_for_the_newest),
        cmocka_unit_test(particles_end_in_blocks_and_where_nothing_is_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
