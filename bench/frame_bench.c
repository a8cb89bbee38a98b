// A fixed flight over open hilly land, in the flat world.
//
// `frame` is the processor time of all threads for one 1280 x 720 picture, drawn with all of it
// built, and `frame-wall` the time that passes; on a graphics card the second is the one that
// matters, and `frame-high` is added. `worst` is the main thread's slowest frame, drawing aside,
// while the player flies at top speed and edits, against its median one.
#include <epoxy/gl.h>
#include <time.h>

#include "base/system.h"
#include "bench.h"
#include "stage.h"

enum { VIEW = 128, HORIZON = 4096, STOPS = 12, FRAMES_A_STOP = 3, FLIGHT_FRAMES = 1800 };

#define STRIDE 24.0

static double process_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

// On a spiral from the start, at eye height or just over the trees, turning as it goes.
static void go_to_stop(World *world, int stop) {
    const Land *land = world_land(world, HOME);
    Vec3 ahead = vec3_of(cos(stop * 0.9), -0.05, sin(stop * 0.9));
    Cell at = cell_of(vec3_step(world_start(world).soles, ahead, STRIDE * stop));
    at.y = land_ground(land, fmax(land_altitude(land, land_point(land, column_of(PLUS_Y, at))), 0));
    world_player(world)->motion.flying = true;
    world_teleport(world, HOME, vec3_add(cell_centre(at), vec3_of(0, stop % 2 == 0 ? 0.5 : 14, 0)));
    pose_look(&world_player(world)->motion.pose, vec3_of(-ahead.z, ahead.y, ahead.x));
}

typedef struct Cost {
    double processor, wall; // milliseconds
} Cost;

static bool add_cost(const Bench *bench, Stage *stage, int horizon, Cost *sum, Error *error) {
    world_set_horizon(stage->world, horizon);
    world_load_surroundings(stage->world);
    world_settle_picture(stage->world, INFINITY);
    Cost least = {INFINITY, INFINITY};
    for (int i = 0; i < (bench->quick ? 1 : FRAMES_A_STOP); i++) {
        Cost start = {process_milliseconds(), system_seconds() * 1e3};
        world_stream(stage->world, STREAM_BUDGET);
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
        go_to_stop(stage->world, stop);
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
    world_set_view_distance(stage->world, 2 * VIEW);
    for (int stop = 0; stop < stops; stop++) {
        go_to_stop(stage->world, stop);
        stage->graphics = GRAPHICS_HIGH;
        if (!add_cost(bench, stage, HORIZON, &high, error)) return false;
        stage->graphics = GRAPHICS_LOW;
        if (!add_cost(bench, stage, HORIZON, &low, error)) return false;
    }
    report(bench, (Result){"frame-high", "horizon", "low-preset", high.wall / stops,
                           low.wall / stops, "ms"});
    return true;
}

static int compare_doubles(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

// Six times a second, a torch or a block in the open air near the player.
static void edit(World *world, int frame) {
    Cell cell = cell_add(cell_of(world_player(world)->motion.pose.soles), cell_at(2, -2, 2));
    const Content *content = world_volume(world)->content;
    const Block *block =
        content_find_block(content, frame % 20 == 0 ? "lamp" : "stone", &(Error){0});
    if (frame % 10 != 0 || !volume_has(world_volume(world), box_of_cell(cell))) return;
    volume_set(world_volume(world), cell, block_plain_state(block));
}

static void measure_flight(const Bench *bench, World *world) {
    const Command command = {.held = 1U << ACTION_FORWARD | 1U << ACTION_SPRINT};
    size_t count = bench->quick ? 20 : FLIGHT_FRAMES;
    double *frames = NEW_ARRAY(double, count);
    world_teleport(world, HOME, vec3_add(world_start(world).soles, vec3_of(0, 40, 0)));
    pose_look(&world_player(world)->motion.pose, vec3_of(1, 0, 0.3));
    world_settle_picture(world, INFINITY);
    for (size_t i = 0; i < count; i++) {
        double began = system_seconds();
        double start = thread_microseconds();
        if (volume_has(world_volume(world), player_surroundings(world_player(world)))) {
            edit(world, (int)i);
            world_tick(world, &command);
        }
        world_stream(world, STREAM_BUDGET);
        world_autosave(world, AUTOSAVE_PERIOD);
        frames[i] = (thread_microseconds() - start) / 1000;
        system_sleep(fmax(began + 1.0 / TICKS_PER_SECOND - system_seconds(), 0));
    }
    qsort(frames, count, sizeof *frames, compare_doubles);
    report(bench,
           (Result){"worst", "flight", "median-frame", frames[count - 1], frames[count / 2], "ms"});
    free(frames);
}

bool bench_frame(const Bench *bench, Error *error) {
    Stage stage;
    bool ok = stage_open(&stage, bench->content,
                         &(WorldRecipe){.kind = WORLD_FLAT, .seed = "bench"}, error);
    if (ok) world_set_view_distance(stage.world, bench->quick ? VIEW_NEAREST : VIEW);
    ok = ok && measure_pictures(bench, &stage, error);
    if (ok) measure_flight(bench, stage.world);
    ok = ok && (window_draws_in_software() || measure_presets(bench, &stage, error));
    stage_close(&stage);
    return ok;
}
