// How creatures are posed from one frame to the next.
#include "render/creatures/creature_animator.h"

#include "space/star_system.h"
#include "support/player_stage.h"
#include "support/testing.h"

typedef struct Actor {
    Sighting seen;
    CreatureRig rig;
    CreatureAnimator animator;
    CreaturePose pose;
    double seconds;
} Actor;

static void play(Actor *actor, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        actor->seconds += 1.0 / TICKS_PER_SECOND;
        actor->seen.activity_ticks++;
        actor->seen.soles =
            vec3_step(actor->seen.soles, actor->seen.velocity, 1.0 / TICKS_PER_SECOND);
        creature_animator_update(&actor->animator, &actor->rig, &actor->seen, false,
                                 actor->seconds);
        creature_pose(&actor->pose, &actor->rig, &actor->animator.posture);
    }
}

static void stage(Actor *actor, const Species *species, Direction up) {
    *actor = (Actor){.seen = {.id = 7,
                              .species = species,
                              .soles = vec3_scale(direction_vector(up), 500),
                              .up = direction_vector(up),
                              .heading = direction_vector((up + 2) % DIRECTION_COUNT),
                              .on_ground = true,
                              .health = 10}};
    creature_rig_init(&actor->rig, species->model);
    play(actor, 1);
}

static const Species *kind(const char *name) {
    return content_find_species(test_content(), name, &(Error){0});
}

static Affine place_of(const Actor *actor, int part) {
    return affine_then(actor->pose.parts[part], actor->animator.place);
}

static Vec3 foot_of(const Actor *actor, int leg) {
    return affine_point(place_of(actor, leg), part_foot(&actor->rig.model->parts[leg]));
}

static void check_leg(Actor *actor, int leg) {
    enum { TICKS = 180 };
    int down = 0;
    Vec3 last = foot_of(actor, leg);
    for (int tick = 0; tick < TICKS; tick++) {
        play(actor, 1);
        Vec3 foot = foot_of(actor, leg);
        double height = vec3_dot(foot, actor->seen.up) - 500;
        bool stays = fabs(height) < 1e-4 && fabs(vec3_dot(last, actor->seen.up) - 500) < 1e-4;
        if (height < -0.02 || (stays && vec3_length(vec3_sub(foot, last)) > 0.004))
            fail_msg("part %d of %s sinks or slides at %g blocks a second", leg,
                     actor->seen.species->name, vec3_length(actor->seen.velocity));
        down += stays;
        last = foot;
    }
    if (down < TICKS / 20 || down > TICKS * 9 / 10)
        fail_msg("part %d of %s is down for %d ticks", leg, actor->seen.species->name, down);
}

static void a_foot_that_is_down_stays_where_it_is(void **unused) {
    (void)unused;
    const Content *content = test_content();
    int legs = 0;
    for (size_t i = 0; i < 4 * content->species.count; i++) {
        const Species *species = content->species.items[i / 4];
        if (species->moves == FLIES) continue;
        Actor actor;
        stage(&actor, species, (Direction)(i % DIRECTION_COUNT));
        actor.seen.marks = i % 4 == 2 ? 1 << MARK_YOUNG : 0;
        int speed = i % 4 == 1 ? species->run_speed : species->walk_speed;
        actor.seen.velocity =
            vec3_scale(actor.seen.heading, (i % 4 == 3 ? -1.0 : 1.0) * speed / SIXTEENTHS);
        play(&actor, 90);
        for (int part = 0; part < species->model->part_count; part++) {
            if (species->model->parts[part].leg == NOT_A_LEG) continue;
            check_leg(&actor, part);
            legs++;
        }
    }
    assert_true(legs > 150);
}

static void the_head_turns_to_what_it_has_noticed_on_every_face(void **unused) {
    (void)unused;
    EACH_DIRECTION (up) {
        Actor actor;
        stage(&actor, kind("tuffet"), up);
        Vec3 left = vec3_cross(actor.seen.up, actor.seen.heading);
        actor.seen.gaze =
            vec3_unit(vec3_step(vec3_add(actor.seen.heading, left), actor.seen.up, 0.5));
        play(&actor, 60);
        Vec3 nose = vec3_unit(place_of(&actor, actor.rig.model->head).axes[2]);
        assert_near(vec3_dot(nose, actor.seen.gaze), 1, 0.002);
        assert_near(vec3_dot(vec3_unit(place_of(&actor, 0).axes[1]), actor.seen.up), 1, 1e-6);
    }
}

static void one_activity_fades_into_the_next(void **unused) {
    (void)unused;
    Actor actor;
    stage(&actor, kind("loper"), PLUS_Y);
    double first = foot_of(&actor, actor.rig.model->head).y;
    double last = first;
    actor.seen.activity = ACTIVITY_SLEEP;
    for (int tick = 0; tick < 90; tick++) {
        play(&actor, 1);
        double height = foot_of(&actor, actor.rig.model->head).y;
        assert_near(height, last, 0.15);
        last = height;
    }
    assert_true(last < first - 0.6 && actor.animator.eyes_closed);
}

static void the_young_are_smaller_with_larger_heads(void **unused) {
    (void)unused;
    Actor actor;
    stage(&actor, kind("tuffet"), PLUS_Y);
    actor.seen.marks = 1 << MARK_YOUNG;
    play(&actor, 1);
    assert_near(vec3_length(place_of(&actor, 0).axes[2]), YOUNG_SCALE / SIXTEENTHS, 1e-6);
    assert_true(vec3_length(place_of(&actor, actor.rig.model->head).axes[2]) >
                1.3 * YOUNG_SCALE / SIXTEENTHS);
}

static void it_flashes_when_hurt_and_lies_on_its_side_when_dead(void **unused) {
    (void)unused;
    Actor actor;
    stage(&actor, kind("snuffler"), PLUS_Y);
    actor.seen.health++;
    play(&actor, 3);
    assert_near(actor.animator.hurt, 0, 0);
    actor.seen.health--;
    play(&actor, 3);
    assert_near(actor.animator.hurt, 1, 0);
    play(&actor, 30);
    assert_near(actor.animator.hurt, 0, 0);
    actor.seen.activity = ACTIVITY_DIE;
    actor.seen.activity_ticks = 0;
    play(&actor, PUFF_TICKS);
    assert_near(vec3_unit(actor.animator.place.axes[1]).y, 0, 0.02);
}

static void a_mark_shows_or_hides_a_part_and_all_that_hangs_on_it(void **unused) {
    (void)unused;
    CreatureRig rig;
    creature_rig_init(&rig, kind("loper")->model);
    uint64_t wild = creature_shown_parts(&rig, 0);
    assert_int_equal(__builtin_popcountll(creature_shown_parts(&rig, 1 << MARK_TAME) & ~wild), 4);
    creature_rig_init(&rig, kind("tuffet")->model);
    uint64_t bare = creature_shown_parts(&rig, 1 << MARK_BARE);
    assert_int_equal(__builtin_popcountll(creature_shown_parts(&rig, 0) & ~bare), 5);
}

static void a_mount_lowers_its_head_for_its_rider(void **unused) {
    (void)unused;
    Actor actor;
    stage(&actor, kind("loper"), PLUS_Y);
    double unridden = foot_of(&actor, actor.rig.model->head).y;
    actor.seen.marks = 1 << MARK_RIDDEN;
    play(&actor, 60);
    assert_true(foot_of(&actor, actor.rig.model->head).y < unridden - 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_foot_that_is_down_stays_where_it_is),
        cmocka_unit_test(the_head_turns_to_what_it_has_noticed_on_every_face),
        cmocka_unit_test(one_activity_fades_into_the_next),
        cmocka_unit_test(the_young_are_smaller_with_larger_heads),
        cmocka_unit_test(it_flashes_when_hurt_and_lies_on_its_side_when_dead),
        cmocka_unit_test(a_mount_lowers_its_head_for_its_rider),
        cmocka_unit_test(a_mark_shows_or_hides_a_part_and_all_that_hangs_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
