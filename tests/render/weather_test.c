// Where rain is drawn, and what weather does to the picture.
#include "render/view/affine.h"
#include "render/weather/precipitation.h"
#include "server/world/weather.h"
#include "support/player_stage.h"
#include "support/studio.h"

enum { GROUND = 24 };

// A bare cube of stone.
static Studio open_studio(const char *name) {
    Studio studio = studio_open(
        name, &(WorldRecipe){.kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 256});
    run(&studio, "view 64");
    run(&studio, "fill -24 -24 -24 23 23 23 stone");
    return studio;
}

static void set_everywhere(Studio *studio, const char *name) {
    int kind = 0;
    assert_true(content_find_weather(client_content(studio->client), name, &kind, &(Error){0}));
    EACH_DIRECTION (face)
        assert_true(
            world_set_weather(studio->world, HOME, face, kind, OVERRIDE_TICKS, &(Error){0}));
    studio_sync(studio);
}

static Frame frame_of(const Studio *studio, double seconds) {
    return (Frame){.client = studio->client,
                   .camera = studio->picture.camera,
                   .width = WIDTH,
                   .height = HEIGHT,
                   .field_of_view = FIELD_OF_VIEW,
                   .seconds = seconds};
}

// Over some seconds. Each has six vertices, from its head to its tail.
static Streaks streaks_in(const Studio *studio) {
    Streaks streaks = {0};
    for (int i = 0; i < 10; i++) {
        Frame frame = frame_of(studio, 0.37 * i);
        ShownWeather shown = {0};
        shown_weather_follow(&shown, &frame, true, true);
        precipitation_add(&streaks, &shown, &frame);
    }
    return streaks;
}

static Vec3 place_of(const Studio *studio, const StreakVertex *vertex) {
    return vec3_add(studio->picture.camera.eye, vec3_from_floats(vertex->position));
}

static void nothing_falls_in_a_glass_house_on_any_face(void **unused) {
    (void)unused;
    Studio studio = open_studio("house");
    EACH_DIRECTION (face) {
        Cell middle = column_cell((Column){face, 0, 0}, GROUND + 3);
        for (int radius = 4; radius >= 3; radius--) {
            Box box = box_grow(box_of_cell(middle), radius);
            run(&studio, "fill %d %d %d %d %d %d %s", box.low.x, box.low.y, box.low.z, box.high.x,
                box.high.y, box.high.z, radius == 4 ? "glass" : "air");
        }
        shoot(&studio, cell_centre(middle), weather_wind_direction(face));
        for (int windy = 0; windy < 2; windy++) {
            set_everywhere(&studio, windy ? "dust" : "rain");
            Streaks streaks = streaks_in(&studio);
            assert_true(streaks.count / 6 > 300);
            for (size_t i = 0; i < streaks.count; i++) {
                Cell cell = cell_of(place_of(&studio, &streaks.items[i]));
                assert_false(box_contains(box_grow(box_of_cell(middle), 3), cell));
            }
            ARRAY_FREE(streaks);
        }
    }
    studio_close(&studio);
}

static void at_an_edge_rain_falls_toward_each_face(void **unused) {
    (void)unused;
    Studio studio = open_studio("edge");
    set_everywhere(&studio, "rain");
    shoot(&studio, vec3_of(GROUND + 2, GROUND + 2.5, 0), vec3_of(0, 0, 1));
    Streaks streaks = streaks_in(&studio);
    int counts[DIRECTION_COUNT] = {0};
    for (size_t i = 0; i < streaks.count; i += 6) {
        Vec3 head = place_of(&studio, &streaks.items[i]);
        Vec3 trail = vec3_sub(place_of(&studio, &streaks.items[i + 5]), head);
        if (vec3_length(trail) < 0.4 || fabs(head.x - head.y) < 0.3) continue;
        Region face = head.y > head.x ? PLUS_Y : PLUS_X;
        assert_true(vec3_dot(vec3_unit(trail), direction_vector(face)) > 0.9);
        counts[face]++;
    }
    assert_true(counts[PLUS_X] > 200 && counts[PLUS_Y] > 200);
    ARRAY_FREE(streaks);
    studio_close(&studio);
}

static void it_greys_the_sky_eases_in_and_leaves_no_trace(void **unused) {
    (void)unused;
    Studio studio = open_studio("grey");
    run(&studio, "time noon");
    shoot(&studio, vec3_of(0, GROUND + 2, 0), vec3_of(0.8, 0.6, 0));
    Vec3 clear = middle_colour(&studio);
    int calls = studio.picture.draw_calls;
    ShownWeather shown = {0};
    Frame frame = frame_of(&studio, 0);
    shown_weather_follow(&shown, &frame, false, true);
    set_everywhere(&studio, "fog");
    frame = frame_of(&studio, 0.1);
    shown_weather_follow(&shown, &frame, false, true);
    assert_between(frame.weather.at_eye.cover, 0.01, 0.15);
    studio_shoot(&studio);
    Vec3 grey = middle_colour(&studio);
    assert_true(clear.z / clear.x > 1.5 && grey.z / grey.x < 1.15);
    set_everywhere(&studio, "rain");
    studio_shoot(&studio);
    assert_int_equal(studio.picture.draw_calls, calls + 1);
    set_everywhere(&studio, "clear");
    studio_shoot(&studio);
    assert_near(vec3_length(vec3_sub(middle_colour(&studio), clear)), 0, 0);
    assert_int_equal(studio.picture.draw_calls, calls);
    studio_close(&studio);
}

static void lightning_flashes_unless_that_is_switched_off(void **unused) {
    (void)unused;
    Studio studio = open_studio("flash");
    studio_aim(&studio, vec3_of(0, GROUND + 2, 0), vec3_of(1, 0, 0));
    set_everywhere(&studio, "thunder");
    double brightest[2] = {0};
    for (int i = 0; i < 300; i++) {
        run(&studio, "wait 6");
        Frame frame = frame_of(&studio, 0);
        shown_weather_follow(&(ShownWeather){0}, &frame, true, i % 2 == 1);
        brightest[i % 2] = fmax(brightest[i % 2], frame.weather.flash);
    }
    assert_true(brightest[0] == 0 && brightest[1] > 0.15);
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_falls_in_a_glass_house_on_any_face),
        cmocka_unit_test(at_an_edge_rain_falls_toward_each_face),
        cmocka_unit_test(it_greys_the_sky_eases_in_and_leaves_no_trace),
        cmocka_unit_test(lightning_flashes_unless_that_is_switched_off),
    };
    return RUN_PICTURE_TESTS(tests);
}
