// The sounds of events and of the interface, as they come out of the mixer.
#include "booth.h"

// Longer than any effect.
#define WHOLE 0.7

static const char *const BLOCKS[SOUND_COUNT] = {"stone",  "planks",     "dirt",  "grass",
                                                "gravel", "sand",       "snow",  "leaves",
                                                "glass",  "iron_block", "water", "lava"};

// An empty world, with the wind turned off. Size 0 is flat.
static Booth quiet_booth(int size) {
    Booth booth = booth_open(sitting_create(size, TERRAIN_EMPTY, 1));
    audio_set_volumes(booth.audio, (Volumes){1, 1, 0, 1, 0});
    booth_stand(&booth, HOME, vec3_of(0.5, 40, 0.5));
    assert_between(booth_record(&booth, 0.1).peak, 0, SILENT);
    return booth;
}

static Recording hear(Booth *booth, EventKind kind, const char *block, double speed) {
    booth_happen(booth, kind, block, booth_beside(booth, 0, 2), speed);
    return booth_record(booth, WHOLE);
}

// Of several, as no two are alike.
static Recording hear_mean(Booth *booth, EventKind kind, const char *block, double speed) {
    enum { TIMES = 8 };
    Recording mean = {0};
    for (int i = 0; i < TIMES; i++) {
        Recording one = hear(booth, kind, block, speed);
        mean.level += one.level / TIMES;
        mean.brightness += one.brightness / TIMES;
    }
    return mean;
}

static void every_event_on_every_material_is_heard_and_then_ends(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        assert_int_equal(content_block(test_content(), test_state(BLOCKS[sound]))->sound, sound);
        for (EventKind kind = EVENT_DIG; kind <= EVENT_STROKE; kind++) {
            Recording heard = hear(&booth, kind, BLOCKS[sound], 8);
            assert_between(heard.level, HEARD, 0.1);
            assert_between(heard.peak, 0.03, 0.7);
            assert_between(booth_record(&booth, 0.1).peak, 0, SILENT);
        }
    }
    booth_close(&booth);
}

static void another_player_is_heard_from_nearby(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    sitting_say(booth.sitting, "join Ann");
    sitting_say(booth.sitting, "fill -30 39 0 30 39 0 planks");
    for (int x = 3; x < 30; x += 22) {
        sitting_say(booth.sitting, "as Ann tp %d.5 40 0.5", x);
        sitting_say(booth.sitting, "as Ann look 0 -1 0");
        booth_record(&booth, 0.1);
        sitting_say(booth.sitting, "as Ann dig");
        assert_between(booth_record(&booth, WHOLE).level, x == 3 ? HEARD : 0, x == 3 ? 1 : SILENT);
    }
    booth_close(&booth);
}

static void playing_is_heard(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    sitting_say(booth.sitting, "fill -9 39 -9 9 39 9 planks");
    sitting_say(booth.sitting, "fly off");
    sitting_say(booth.sitting, "tp 0.5 40 0.5");
    booth.ticking = true;
    assert_between(booth_record(&booth, 1).peak, 0, SILENT);
    booth.command.held = HOLD(FORWARD);
    assert_between(booth_record(&booth, 1).level, HEARD, 1);
    booth.command.held = 0;
    booth_record(&booth, 1);
    sitting_say(booth.sitting, "look 1 -1 0");
    sitting_say(booth.sitting, "select stone");
    for (int i = 0; i < 2; i++) {
        assert_between(booth_record(&booth, 0.1).peak, 0, SILENT);
        sitting_say(booth.sitting, i == 0 ? "place" : "dig");
        assert_between(booth_record(&booth, WHOLE).level, HEARD, 1);
    }
    booth_close(&booth);
}

static void check_sides(Booth *booth) {
    for (int side = -1; side <= 1; side++) {
        booth_happen(booth, EVENT_DIG, "stone", booth_beside(booth, 3 * side, 1), 0);
        Recording heard = booth_record(booth, WHOLE);
        assert_between(heard.level, HEARD, 1);
        if (side < 0) assert_between(heard.right / heard.left, 0, 0.4);
        if (side == 0) assert_near(heard.right / heard.left, 1, 0.02);
        if (side > 0) assert_between(heard.left / heard.right, 0, 0.4);
    }
}

static void a_sound_is_on_its_side_whichever_way_is_up(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    EACH_DIRECTION (up) {
        booth_stand(&booth, HOME, vec3_scale(direction_vector(up), 40));
        assert_near(vec3_dot(booth_listener(&booth).up, direction_vector(up)), 1, 1e-9);
        EACH_DIRECTION (ahead) {
            if (direction_axis(ahead) == direction_axis(up)) continue;
            pose_look(&booth_player(&booth)->motion.pose,
                      vec3_step(direction_vector(ahead), direction_vector(up), -0.5));
            check_sides(&booth);
        }
    }
    booth_close(&booth);
}

// The other tests find the right by a cross product. This one asks the key that walks there.
static void the_right_ear_is_where_the_right_key_leads(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    EACH_DIRECTION (up) {
        Vec3 start = vec3_scale(direction_vector(up), 40);
        booth_stand(&booth, HOME, start);
        for (int i = 0; i < 20; i++)
            session_tick(booth.sitting->session, &(Command){.held = HOLD(RIGHT)});
        Vec3 there = booth_listener(&booth).position;
        booth_stand(&booth, HOME, start);
        booth_happen(&booth, EVENT_DIG, "stone", there, 0);
        Recording heard = booth_record(&booth, WHOLE);
        assert_between(heard.left / heard.right, 0, 0.4);
    }
    booth_close(&booth);
}

static void a_sound_is_on_its_side_a_billion_blocks_out(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(0);
    booth_stand(&booth, HOME, vec3_of(1e9 + 0.5, 40, -1e9 + 0.5));
    check_sides(&booth);
    booth_close(&booth);
}

static void a_sound_stays_where_it_is_as_the_head_turns(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    booth_happen(&booth, EVENT_SPLASH, "water", booth_beside(&booth, 3, 0), 20);
    Recording before = booth_record(&booth, 0.1);
    pose_look(&booth_player(&booth)->motion.pose, vec3_scale(booth_listener(&booth).forward, -1));
    booth_record(&booth, 0.05);
    Recording after = booth_record(&booth, 0.2);
    assert_between(before.left / before.right, 0, 0.4);
    assert_between(after.right / after.left, 0, 0.4);
    booth_close(&booth);
}

static void far_and_gentle_things_are_fainter(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    double near = hear(&booth, EVENT_DIG, "stone", 0).level;
    booth_happen(&booth, EVENT_DIG, "stone", booth_beside(&booth, 0, 24), 0);
    assert_between(booth_record(&booth, WHOLE).level / near, 0.05, 0.25);
    double sneak = hear_mean(&booth, EVENT_STEP, "stone", 1.7).level;
    double sprint = hear_mean(&booth, EVENT_STEP, "stone", 6.4).level;
    assert_between(sprint / sneak, 2, 4);
    assert_between(hear_mean(&booth, EVENT_LAND, "stone", 30).level / sprint, 1.7, 3);
    booth_close(&booth);
}

static void materials_differ_as_they_should(void **unused) {
    (void)unused;
    static const char *const dull_to_bright[] = {"lava", "dirt", "planks", "gravel", "glass"};
    Booth booth = quiet_booth(128);
    double last = 0;
    for (size_t i = 0; i < COUNT_OF(dull_to_bright); i++) {
        double brightness = hear_mean(&booth, EVENT_DIG, dull_to_bright[i], 0).brightness;
        assert_between(brightness, 1.15 * last, 8000);
        last = brightness;
    }
    // A creak, and a thud.
    assert_between(hear_mean(&booth, EVENT_SWING, "door[open=true]", 0).brightness /
                       hear_mean(&booth, EVENT_SWING, "door[open=false]", 0).brightness,
                   1.5, 10);
    booth_close(&booth);
}

static void no_step_is_like_the_one_before(void **unused) {
    (void)unused;
    enum { FRAMES = 15, LENGTH = FRAMES * 2 * FRAME_SAMPLES };
    Booth booth = quiet_booth(128);
    float *steps[2] = {NEW_ARRAY(float, LENGTH), NEW_ARRAY(float, LENGTH)};
    for (int step = 0; step < 20; step++) {
        float *now = steps[step % 2];
        const float *before = steps[1 - step % 2];
        booth_happen(&booth, EVENT_STEP, "gravel", booth_beside(&booth, 0, 1), 4.3);
        for (int i = 0; i < FRAMES; i++) booth_frame(&booth, now + i * 2 * FRAME_SAMPLES);
        double shared = 0;
        double powers[2] = {0};
        for (int i = 0; i < LENGTH; i++) {
            shared += now[i] * before[i];
            powers[0] += now[i] * now[i];
            powers[1] += before[i] * before[i];
        }
        if (step > 0) assert_between(shared / sqrt(powers[0] * powers[1]), -0.6, 0.6);
    }
    free(steps[0]);
    free(steps[1]);
    booth_close(&booth);
}

static void everything_at_once_does_not_clip(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    audio_set_volumes(booth.audio, (Volumes){1, 1, 1, 1, 0});
    sitting_say(booth.sitting, "fill -9 39 -9 9 39 9 lava");
    booth_player(&booth)->motion.velocity = vec3_of(60, 0, 0);
    booth_record(&booth, 1);
    double peak = 0;
    for (int frame = 0; frame < 240; frame++) {
        for (int i = 0; i < (frame % 60 < 30 ? EVENTS_KEPT : 1); i++) {
            booth_happen(&booth, frame < 120 ? EVENT_DIG : EVENT_LAND, BLOCKS[frame / 20],
                         booth_beside(&booth, 2, 0), 60);
            audio_cue(booth.audio, CUE_REFUSE);
        }
        peak = fmax(peak, booth_record(&booth, TICK).peak);
    }
    // Short of full scale, where the limiter would have had to act.
    assert_between(peak, 0.5, 0.98);
    booth_close(&booth);
}

static void every_cue_is_heard_in_the_middle_with_no_world(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    booth.paused = true;
    double brightness[CUE_COUNT];
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        audio_cue(booth.audio, cue);
        Recording heard = booth_record(&booth, WHOLE);
        assert_between(heard.peak, 0.03, 0.3);
        assert_near(heard.left / heard.right, 1, 0.02);
        brightness[cue] = heard.brightness;
    }
    assert_true(brightness[CUE_REFUSE] < brightness[CUE_BACK]);
    assert_true(brightness[CUE_BACK] < brightness[CUE_CLICK]);
    assert_true(brightness[CUE_PUT] < brightness[CUE_TAKE]);
    booth_close(&booth);
}

// Of the effects, the ambience and the interface, in a new mixer.
static void levels_at(Volumes volumes, double levels[3]) {
    Booth booth = quiet_booth(128);
    audio_set_volumes(booth.audio, volumes);
    booth_record(&booth, 2);
    levels[1] = booth_record(&booth, 1).level;
    volumes.ambience = 0;
    audio_set_volumes(booth.audio, volumes);
    booth_record(&booth, 0.1);
    levels[0] = hear_mean(&booth, EVENT_DIG, "stone", 0).level;
    audio_cue(booth.audio, CUE_DONE);
    levels[2] = booth_record(&booth, WHOLE).level;
    booth_close(&booth);
}

static void each_volume_governs_its_own_sounds(void **unused) {
    (void)unused;
    static const struct {
        Volumes volumes;
        double shares[3];
    } cases[] = {{{0.5, 1, 1, 1}, {0.25, 0.25, 0.25}},
                 {{1, 0.5, 1, 0}, {0.25, 1, 0}},
                 {{1, 0, 0.5, 1}, {0, 0.25, 1}},
                 {{1, 1, 0, 0.5}, {1, 0, 0.25}},
                 {{0, 1, 1, 1}, {0, 0, 0}},
                 {{9, -1, NAN, 9}, {0, 0, 1}}};
    double full[3];
    levels_at((Volumes){1, 1, 1, 1, 0}, full);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double levels[3];
        levels_at(cases[i].volumes, levels);
        for (int kind = 0; kind < 3; kind++) {
            double share = cases[i].shares[kind];
            assert_near(levels[kind] / full[kind], share, 0.15 * share + 0.001);
        }
    }
}

static void what_was_missed_is_not_played_later(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    booth.paused = true;
    assert_between(hear(&booth, EVENT_DIG, "stone", 0).peak, 0, SILENT);
    booth.paused = false;
    assert_between(booth_record(&booth, WHOLE).peak, 0, SILENT);
    assert_between(hear(&booth, EVENT_DIG, "stone", 0).level, HEARD, 1);

    // Another world has a count of its own, be it less or more.
    for (int earlier = 0; earlier <= 10; earlier += 10) {
        Sitting *old = booth.sitting;
        booth.sitting = sitting_create(128, TERRAIN_EMPTY, 1);
        assert_true(client_start_drawing(booth.sitting->client, &(Error){0}));
        sitting_destroy(old);
        for (int i = 0; i < earlier; i++)
            booth_happen(&booth, EVENT_DIG, "stone", booth_beside(&booth, 0, 2), 0);
        assert_between(booth_record(&booth, WHOLE).peak, 0, SILENT);
        assert_between(hear(&booth, EVENT_DIG, "stone", 0).level, HEARD, 1);
    }
    booth_close(&booth);
}

static void an_event_on_another_body_is_not_heard(void **unused) {
    (void)unused;
    Booth booth = quiet_booth(128);
    events_add(&booth_player(&booth)->events,
               (Event){EVENT_DIG, HOME + 1, booth_beside(&booth, 0, 2), test_state("stone"), 0});
    assert_between(booth_record(&booth, WHOLE).peak, 0, SILENT);
    booth_close(&booth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_on_every_material_is_heard_and_then_ends),
        cmocka_unit_test(playing_is_heard),
        cmocka_unit_test(another_player_is_heard_from_nearby),
        cmocka_unit_test(a_sound_is_on_its_side_whichever_way_is_up),
        cmocka_unit_test(the_right_ear_is_where_the_right_key_leads),
        cmocka_unit_test(a_sound_is_on_its_side_a_billion_blocks_out),
        cmocka_unit_test(a_sound_stays_where_it_is_as_the_head_turns),
        cmocka_unit_test(far_and_gentle_things_are_fainter),
        cmocka_unit_test(materials_differ_as_they_should),
        cmocka_unit_test(no_step_is_like_the_one_before),
        cmocka_unit_test(everything_at_once_does_not_clip),
        cmocka_unit_test(every_cue_is_heard_in_the_middle_with_no_world),
        cmocka_unit_test(each_volume_governs_its_own_sounds),
        cmocka_unit_test(what_was_missed_is_not_played_later),
        cmocka_unit_test(an_event_on_another_body_is_not_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
