// Flies in a line over a flat world at top speed, streaming as the game does but drawing nothing.
// Time stands still whenever the workers fall behind, so every chunk in view is really built.
#include <stdio.h>
#include <unistd.h>

#include "base/system.h"
#include "base/text.h"
#include "bench.h"
#include "world/world.h"

enum { DISTANCE = 10000, QUICK_DISTANCE = 40, MOST_BEHIND = 100 };

#define STREAM_BUDGET 0.003

typedef ARRAY(double) Times;

static double resident_mebibytes(void) {
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (file == NULL) return NAN;
    char *after_size = fgets(line, sizeof line, file);
    fclose(file);
    if (after_size == NULL) return NAN;
    strtol(line, &after_size, 10);
    return (double)strtol(after_size, NULL, 10) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

static double fly_to(World *world, double x, Times *frames) {
    const Command command = {.held = 1U << ACTION_FORWARD | 1U << ACTION_SPRINT};
    while (world_player(world)->motion.pose.soles.x < x) {
        double start = thread_microseconds();
        world_tick(world, &command);
        int behind = world_stream(world, STREAM_BUDGET);
        world_autosave(world);
        ARRAY_PUSH(*frames, thread_microseconds() - start);
        for (; behind > MOST_BEHIND; behind = world_stream(world, STREAM_BUDGET))
            system_sleep(0.01);
    }
    world_settle(world, INFINITY);
    return resident_mebibytes();
}

static int compare_times(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

static void measure(const Bench *bench, World *world) {
    Motion *motion = &world_player(world)->motion;
    motion->flying = true;
    movement_teleport(motion, world_volume(world), vec3_of(0, world_land(world)->peak + 20, 0));
    pose_look(&motion->pose, vec3_of(1, 0, 0));
    if (bench->quick) world_set_view_distance(world, VIEW_NEAREST);
    world_settle(world, INFINITY);
    Times frames = {0};
    double distance = bench->quick ? QUICK_DISTANCE : DISTANCE;
    double early = fly_to(world, distance / 10, &frames);
    double late = fly_to(world, distance, &frames);
    report(bench, (Result){"stream", "flat", "first-tenth", late, early, "MiB"});
    ARRAY_SORT(frames, compare_times);
    if (frames.count > 0) {
        report(bench,
               (Result){"hitch", "flat", "60-Hz-frame", frames.items[frames.count - 1] / 1000,
                        1000.0 / TICKS_PER_SECOND, "ms"});
    }
    ARRAY_FREE(frames);
}

bool bench_stream(const Bench *bench, Error *error) {
    const char *folder = getenv("TMPDIR");
    char *path = text_format("%s/sixfold-bench-%08x.sixfold", folder != NULL ? folder : P_tmpdir,
                             (unsigned)system_random());
    WorldRecipe recipe = {.kind = WORLD_FLAT, .seed = "bench"};
    World *world = world_create(path, bench->content, &recipe, MODE_CREATIVE, error)
                       ? world_open(path, bench->content, 0, error)
                       : NULL;
    if (world != NULL) measure(bench, world);
    bool ok = world != NULL;
    world_close(world);
    remove(path);
    free(path);
    return ok;
}
