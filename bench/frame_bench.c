// A fixed flight over open hilly land, in the flat world.
//
// `frame` is the processor time of all threads for one 1280 x 720 picture, drawn with all of it
// built, and `frame-wall` the time that passes; on a graphics card the second is the one that
// matters, and `frame-high` is added. `worst` is the main thread's slowest frame, drawing aside,
// while the player flies at top speed and edits, against its median one. `frame-creatures` is the
// processor time of a picture with fifty creatures in it, against the same with none, and
// `frame-rain` that of one in a thunderstorm, against clear weather.
#include <epoxy/gl.h>
#include <time.h>

#include "base/system.h"
#include "bench.h"
#include "stage.h"

enum { VIEW = 128, HORIZON = 4096, STOPS = 12, FRAMES_A_STOP = 3, FLIGHT_FRAMES = 1800 };
enum { CROWD = 50, RAIN_ROUNDS = 8, CROWD_ROUNDS = 60 };

#define STRIDE 24.0

static double process_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

// On a spiral from the start, at eye height or just over the trees, turning as it goes.
static void go_to_stop(const Stage *stage, int stop) {
    const Land *land = client_land(stage->client, HOME);
    Vec3 ahead = vec3_of(cos(stop * 0.9), -0.05, sin(stop * 0.9));
    Cell at = cell_of(
        vec3_step(universe_start(client_universe(stage->client)).soles, ahead, STRIDE * stop));
    at.y = land_ground(land, fmax(land_altitude(land, land_point(land, column_of(PLUS_Y, at))), 0));
    stage_hover(stage, vec3_add(cell_centre(at), vec3_of(0, stop % 2 == 0 ? 0.5 : 14, 0)),
                vec3_of(-ahead.z, ahead.y, ahead.x));
}

typedef struct Cost {
    double processor, wall; // milliseconds
} Cost;

static bool add_cost(const Bench *bench, Stage *stage, int horizon, Cost *sum, Error *error) {
    client_set_horizon(stage->client, horizon);
    session_load_surroundings(stage->session);
    scenery_settle_picture(stage->scenery, INFINITY);
    Cost least = {INFINITY, INFINITY};
    for (int i = 0; i < (bench->quick ? 1 : FRAMES_A_STOP); i++) {
        Cost start = {process_milliseconds(), system_seconds() * 1e3};
        stage_stream(stage);
        if (!stage_draw_now(stage, bench->quick ? 160 : 1280, bench->quick ? 90 : 720, error))
            return false;
        glFinish();
        least.processor = fmin(least.processor, process_milliseconds() - start.processor);
        least.wall = fmin(least.wall, system_seconds() * 1e3 - start.wall);
    }
    sum->processor += least.processor;
    sum->wall += least.wall;
    return true;
}

static bool measure_pictures(const Bench *bench, Stage *stage, Error *error) {
    int stops = bench->quick ? 1 : STOPS;
    Cost near = {0};
    Cost far = {0};
    for (int stop = 0; stop < stops; stop++) {
        go_to_stop(stage, stop);
        if (!add_cost(bench, stage, VIEW, &near, error) ||
            !add_cost(bench, stage, bench->quick ? 2 * VIEW : HORIZON, &far, error))
            return false;
    }
    report(bench, (Result){"frame", "horizon", "view-128", far.processor / stops,
                           near.processor / stops, "ms"});
    report(bench, (Result){"frame-wall", "horizon", "view-128", far.wall / stops, near.wall / stops,
                           "ms"});
    return true;
}

// What a graphics card is given by default, against the low preset at the same view.
static bool measure_presets(const Bench *bench, Stage *stage, Error *error) {
    int stops = bench->quick ? 1 : STOPS;
    Cost high = {0};
    Cost low = {0};
    client_set_view_distance(stage->client, 2 * VIEW);
    for (int stop = 0; stop < stops; stop++) {
        go_to_stop(stage, stop);
        stage->graphics = GRAPHICS_HIGH;
        if (!add_cost(bench, stage, HORIZON, &high, error)) return false;
        stage->graphics = GRAPHICS_LOW;
        if (!add_cost(bench, stage, HORIZON, &low, error)) return false;
    }
    report(bench, (Result){"frame-high", "horizon", "low-preset", high.wall / stops,
                           low.wall / stops, "ms"});
    return true;
}

// Some of every kind, walking on a lawn from 4 to 24 blocks before the eye.
static void gather_crowd(const Stage *stage, Sighting crowd[CROWD]) {
    const Content *content = client_content(stage->client);
    go_to_stop(stage, 0);
    Cell at = cell_of(client_player(stage->client)->motion.pose.eye);
    session_load_surroundings(stage->session);
    for (int layer = 0; layer < 2; layer++)
        stage_say(stage, "fill %d %d %d %d %d %d %s", at.x - 20, at.y - 3 + layer, at.z, at.x + 20,
                  at.y - 3 + 30 * layer, at.z + 28, layer == 0 ? "grass" : "air");
    stage_hover(stage, cell_centre(at), vec3_of(0, -0.2, 1));
    for (int i = 0; i < CROWD; i++) {
        double ahead = 4 + 20.0 * i / CROWD;
        Vec3 heading = vec3_of(cos(i), 0, sin(i));
        crowd[i] =
            (Sighting){.id = (uint64_t)i + 1,
                       .species = content->species.items[(size_t)i % content->species.count],
                       .soles = vec3_of(at.x + 0.75 * ahead * sin(2.4 * i), at.y - 2, at.z + ahead),
                       .up = vec3_of(0, 1, 0),
                       .heading = heading,
                       .velocity = heading,
                       .on_ground = true};
    }
}

// The two take turns frame by frame, so that whatever else the machine does falls on both.
static bool measure_crowd(const Bench *bench, Stage *stage, Error *error) {
    Sighting crowd[CROWD];
    gather_crowd(stage, crowd);
    const Sightings sightings[2] = {{0}, {crowd, CROWD, CROWD}};
    double costs[2] = {0};
    int rounds = bench->quick ? 1 : CROWD_ROUNDS;
    bool ok = add_cost(bench, stage, VIEW, &(Cost){0}, error);
    // The first round builds shaders. Of two like frames the second is timed, as in the first the
    // creatures have only just appeared.
    for (int i = -4; ok && i < 4 * rounds; i++) {
        int crowded = i >> 1 & 1;
        stage->creatures = &sightings[crowded];
        session_tick(stage->session, &(Command){0});
        double start = process_milliseconds();
        ok = stage_draw_now(stage, bench->quick ? 160 : 1280, bench->quick ? 90 : 720, error);
        glFinish();
        if (i >= 0 && i % 2 == 1) costs[crowded] += (process_milliseconds() - start) / rounds;
    }
    stage->creatures = NULL;
    if (ok) report(bench, (Result){"frame-creatures", "fifty", "none", costs[1], costs[0], "ms"});
    return ok;
}

// The heaviest rain, by turns with none. The wait lets the picture's weather ease in.
static bool measure_rain(const Bench *bench, Stage *stage, Error *error) {
    double costs[2] = {0};
    int rounds = bench->quick ? 1 : RAIN_ROUNDS;
    bool ok = true;
    go_to_stop(stage, 0);
    for (int i = 0; ok && i < 2 * rounds; i++) {
        stage_say(stage, "weather %s", i % 2 == 1 ? "thunder" : "clear");
        stage_say(stage, "wait %d", 3 * TICKS_PER_SECOND);
        Cost cost = {0};
        ok = add_cost(bench, stage, bench->quick ? 2 * VIEW : HORIZON, &cost, error);
        costs[i % 2] += cost.processor / rounds;
    }
    stage_say(stage, "weather clear");
    stage_say(stage, "wait %d", 3 * TICKS_PER_SECOND);
    if (ok) report(bench, (Result){"frame-rain", "thunder", "clear", costs[1], costs[0], "ms"});
    return ok;
}

// Six times a second, a torch or a block in the open air near the player.
static void edit(const Stage *stage, int frame) {
    if (frame % 10 == 0) stage_say(stage, "set ~2 ~-2 ~2 %s", frame % 20 == 0 ? "lamp" : "stone");
}

static void measure_flight(const Bench *bench, const Stage *stage) {
    const Command command = {.held = 1U << ACTION_FORWARD | 1U << ACTION_SPRINT};
    size_t count = bench->quick ? 20 : FLIGHT_FRAMES;
    Figures frames = {0};
    Vec3 start = universe_start(client_universe(stage->client)).soles;
    stage_hover(stage, vec3_add(start, vec3_of(0, 40, 0)), vec3_of(1, 0, 0.3));
    scenery_settle_picture(stage->scenery, INFINITY);
    for (size_t i = 0; i < count; i++) {
        double began = system_seconds();
        double used = thread_microseconds();
        if (volume_has(client_volume(stage->client),
                       player_surroundings(client_player(stage->client))))
            edit(stage, (int)i);
        session_tick(stage->session, &command);
        stage_stream(stage);
        double milliseconds = (thread_microseconds() - used) / 1000;
        ARRAY_PUSH(frames, milliseconds);
        system_sleep(fmax(began + 1.0 / TICKS_PER_SECOND - system_seconds(), 0));
    }
    report(bench, (Result){"worst", "flight", "median-frame", percentile(&frames, 100),
                           percentile(&frames, 50), "ms"});
    ARRAY_FREE(frames);
}

bool bench_frame(const Bench *bench, Error *error) {
    Stage stage;
    bool ok = stage_open(&stage, bench->content,
                         &(WorldRecipe){.kind = WORLD_FLAT, .seed = "bench"}, error);
    if (ok) client_set_view_distance(stage.client, bench->quick ? VIEW_NEAREST : VIEW);
    ok = ok && measure_pictures(bench, &stage, error);
    ok = ok && measure_rain(bench, &stage, error);
    if (ok) measure_flight(bench, &stage);
    ok = ok && measure_crowd(bench, &stage, error);
    ok = ok && (window_draws_in_software() || measure_presets(bench, &stage, error));
    stage_close(&stage);
    return ok;
}
