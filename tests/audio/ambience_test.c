// Wind, water, lava and thrust, as they come out of the mixer.
#include "booth.h"

#define ONLY_AMBIENCE ((Volumes){1, 0, 1, 0, 0})
#define ONLY_EFFECTS ((Volumes){1, 1, 0, 0, 0})

static Booth system_booth(void) {
    WorldRecipe recipe = {.kind = WORLD_SYSTEM, .terrain = TERRAIN_EMPTY, .size = 256, .seed = "1"};
    return booth_open(sitting_create_from(&recipe, 1));
}

static int airless_body(Booth *booth) {
    Client *client = booth->sitting->client;
    for (int body = 0; body < client_system(client)->count; body++) {
        const Land *land = client_land(client, body);
        if (land != NULL && land->tables.traits.air == 0) return body;
    }
    fail_msg("the system has no airless body");
    return NO_BODY;
}

static const Body *body_of(Booth *booth, int body) {
    return &client_system(booth->sitting->client)->bodies[body];
}

// Once the loops have glided to where they belong.
static Recording settled(Booth *booth) {
    booth_record(booth, 3);
    return booth_record(booth, 2);
}

// In a new mixer, so that the gusts are the same each time.
static Recording afresh(Booth *booth, Volumes volumes) {
    audio_close(booth->audio);
    booth->audio = audio_open_loopback();
    audio_set_volumes(booth->audio, volumes);
    scenery_settle(client_scenery(booth->sitting->client), 16);
    return settled(booth);
}

static void fill_around(Booth *booth, Vec3 point, int radius, const char *block) {
    Box box = box_grow(box_of_cell(cell_of(point)), radius);
    sitting_say(booth->sitting, "fill %d %d %d %d %d %d %s", box.low.x, box.low.y, box.low.z,
                box.high.x, box.high.y, box.high.z, block);
}

static void wind_grows_with_height_and_speed_on_every_face(void **unused) {
    (void)unused;
    Booth booth = system_booth();
    const Body *home = body_of(&booth, HOME);
    EACH_DIRECTION (up) {
        booth_stand(&booth, HOME, vec3_scale(direction_vector(up), home->ground));
        Recording low = afresh(&booth, ONLY_AMBIENCE);
        booth_stand(&booth, HOME, vec3_scale(direction_vector(up), home->summit));
        Recording high = afresh(&booth, ONLY_AMBIENCE);
        booth_player(&booth)->motion.velocity = vec3_scale(direction_vector(up), -60);
        Recording fast = afresh(&booth, ONLY_AMBIENCE);
        assert_between(low.level, HEARD, 0.02);
        assert_between(high.level / low.level, 2, 5);
        assert_between(fast.level / high.level, 1.3, 4);
        assert_between(fast.brightness / high.brightness, 1.2, 2);
    }
    booth_close(&booth);
}

static void walls_keep_the_wind_out(void **unused) {
    (void)unused;
    Booth booth = system_booth();
    booth_stand(&booth, HOME, vec3_of(-body_of(&booth, HOME)->ground, 0.5, 0.5));
    Vec3 eye = booth_listener(&booth).position;
    double open = afresh(&booth, ONLY_AMBIENCE).level;
    fill_around(&booth, eye, 4, "glass");
    fill_around(&booth, eye, 3, "air");
    assert_between(afresh(&booth, ONLY_AMBIENCE).level / open, 0.1, 0.4);
    fill_around(&booth, eye, 4, "stone");
    fill_around(&booth, eye, 3, "air");
    assert_between(afresh(&booth, ONLY_AMBIENCE).peak, 0, SILENT);
    booth_close(&booth);
}

static void there_is_no_wind_without_air_but_there_is_thrust(void **unused) {
    (void)unused;
    Booth booth = system_booth();
    const Body *home = body_of(&booth, HOME);
    const StarSystem *system = client_system(booth.sitting->client);
    int moon = airless_body(&booth);
    const struct {
        int body;
        double height;
    } places[] = {{HOME, home->summit + home->sky + 1},
                  {system->star, system->radius},
                  {moon, body_of(&booth, moon)->summit}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        audio_set_volumes(booth.audio, ONLY_AMBIENCE);
        booth_stand(&booth, HOME, vec3_of(0, home->summit, 0));
        assert_between(settled(&booth).level, HEARD, 1);
        booth_stand(&booth, places[i].body, vec3_of(0, places[i].height, 0));
        booth_player(&booth)->motion.velocity = vec3_of(500, 0, 0);
        assert_between(settled(&booth).peak, 0, SILENT);
        audio_set_volumes(booth.audio, ONLY_EFFECTS);
        assert_between(settled(&booth).level, HEARD, 1);
    }
    booth_close(&booth);
}

static void thrust_follows_the_speed_of_flight(void **unused) {
    (void)unused;
    Booth booth = booth_open(sitting_create(0, TERRAIN_EMPTY, 1));
    audio_set_volumes(booth.audio, ONLY_EFFECTS);
    booth_stand(&booth, HOME, vec3_of(0.5, 40, 0.5));
    booth.ticking = true;
    assert_between(settled(&booth).peak, 0, SILENT);
    booth.command.held = HOLD(FORWARD);
    Recording cruise = settled(&booth);
    booth.command.held |= HOLD(SPRINT);
    Recording sprint = settled(&booth);
    assert_between(cruise.level, HEARD, 1);
    assert_between(sprint.level / cruise.level, 1.4, 3);
    assert_between(sprint.brightness / cruise.brightness, 1.1, 2);
    booth.command.held = 0;
    assert_between(settled(&booth).peak, 0, SILENT);
    // A fall is no flight.
    booth.ticking = booth_player(&booth)->motion.flying = false;
    booth_player(&booth)->motion.velocity = vec3_of(0, -40, 0);
    assert_between(settled(&booth).peak, 0, SILENT);
    booth_close(&booth);
}

// On an airless body, where no wind gets in the way. The tick does not run, so nothing flows.
static Booth still_booth(Direction up) {
    Booth booth = system_booth();
    int moon = airless_body(&booth);
    booth_stand(&booth, moon, vec3_scale(direction_vector(up), body_of(&booth, moon)->ground));
    return booth;
}

static Vec3 pond_at(Booth *booth, double right) {
    return vec3_step(booth_beside(booth, right, 0), booth_listener(booth).up, -3);
}

static void water_is_heard_from_its_side_whichever_way_is_up(void **unused) {
    (void)unused;
    EACH_DIRECTION (up) {
        Booth booth = still_booth(up);
        for (int side = -1; side <= 1; side += 2) {
            fill_around(&booth, pond_at(&booth, 5 * side), 1, "water");
            Recording heard = settled(&booth);
            assert_between(heard.level, HEARD, 1);
            assert_between(side < 0 ? heard.right / heard.left : heard.left / heard.right, 0, 0.5);
            fill_around(&booth, pond_at(&booth, 5 * side), 1, "air");
        }
        assert_between(settled(&booth).peak, 0, SILENT);
        booth_close(&booth);
    }
}

static void a_pool_is_fainter_far_off_or_behind_rock_and_lava_is_deeper(void **unused) {
    (void)unused;
    Booth booth = still_booth(PLUS_Y);
    fill_around(&booth, pond_at(&booth, 10), 1, "water");
    Recording far = settled(&booth);
    fill_around(&booth, pond_at(&booth, 10), 1, "air");
    Vec3 pond = pond_at(&booth, 6);
    fill_around(&booth, pond, 1, "water");
    Recording near = settled(&booth);
    assert_between(far.level / near.level, 0.1, 0.6);
    fill_around(&booth, pond, 1, "lava");
    Recording lava = settled(&booth);
    assert_between(lava.level, HEARD, 1);
    assert_between(lava.brightness / near.brightness, 0.05, 0.5);
    fill_around(&booth, pond, 4, "stone");
    fill_around(&booth, pond, 2, "air");
    fill_around(&booth, pond, 1, "lava");
    assert_between(settled(&booth).level / lava.level, 0.02, 0.35);
    booth_close(&booth);
}

static void under_water_there_is_a_drone_and_the_rest_is_muffled(void **unused) {
    (void)unused;
    Booth booth = still_booth(MINUS_Z);
    Recording digs[2];
    Recording cues[2];
    for (int under = 0; under < 2; under++) {
        if (under) fill_around(&booth, booth_listener(&booth).position, 14, "water");
        assert_between(afresh(&booth, ONLY_AMBIENCE).level, under ? HEARD : 0, under ? 1 : SILENT);
        afresh(&booth, (Volumes){1, 1, 0, 1, 0});
        booth_happen(&booth, EVENT_DIG, "gravel", booth_beside(&booth, 0, 2), 0);
        digs[under] = booth_record(&booth, 0.7);
        audio_cue(booth.audio, CUE_CLICK);
        cues[under] = booth_record(&booth, 0.7);
    }
    assert_between(digs[1].level / digs[0].level, 0.15, 0.7);
    assert_between(digs[1].brightness / digs[0].brightness, 0.1, 0.6);
    assert_near(cues[1].level / cues[0].level, 1, 0.01);
    booth_close(&booth);
}

static void listening_loads_no_chunks(void **unused) {
    (void)unused;
    Booth booth = booth_open(sitting_create(0, TERRAIN_NATURAL, 1));
    Client *client = booth.sitting->client;
    client_load_surroundings(client);
    size_t loaded = client_volume(client)->residents.count;
    Listener listener = booth_listener(&booth);
    // Out past the edge of what is in memory, and at last to where there are no cells.
    for (int i = 0; i < 60; i++) {
        listener.position.x += i < 50 ? 4 : 1e9;
        audio_follow(booth.audio, client, listener, 1);
    }
    assert_int_equal(client_volume(client)->residents.count, loaded);
    booth_close(&booth);
}

static void a_pause_fades_out_and_then_idles(void **unused) {
    (void)unused;
    Booth booth = system_booth();
    assert_true(audio_is_idle(booth.audio));
    booth_stand(&booth, HOME, vec3_of(0, body_of(&booth, HOME)->summit, 0));
    for (int round = 0; round < 2; round++) {
        booth.paused = false;
        double playing = settled(&booth).level;
        assert_between(playing, HEARD, 1);
        booth.paused = true;
        assert_between(booth_record(&booth, 0.1).level / playing, 0.2, 0.9);
        booth_record(&booth, 0.6);
        assert_between(booth_record(&booth, 1).peak, 0, SILENT);
        assert_false(audio_is_idle(booth.audio));
        booth_record(&booth, 3);
        assert_true(audio_is_idle(booth.audio));
    }
    audio_cue(booth.audio, CUE_DONE);
    assert_false(audio_is_idle(booth.audio));
    assert_between(booth_record(&booth, 0.5).level, HEARD, 1);
    booth_close(&booth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_grows_with_height_and_speed_on_every_face),
        cmocka_unit_test(walls_keep_the_wind_out),
        cmocka_unit_test(there_is_no_wind_without_air_but_there_is_thrust),
        cmocka_unit_test(thrust_follows_the_speed_of_flight),
        cmocka_unit_test(water_is_heard_from_its_side_whichever_way_is_up),
        cmocka_unit_test(a_pool_is_fainter_far_off_or_behind_rock_and_lava_is_deeper),
        cmocka_unit_test(under_water_there_is_a_drone_and_the_rest_is_muffled),
        cmocka_unit_test(listening_loads_no_chunks),
        cmocka_unit_test(a_pause_fades_out_and_then_idles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
