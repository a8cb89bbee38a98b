// Makes a star system with a home of each size, and draws the first picture with everything in it
// built, out to the other planets. Each size has a process of its own, so that its peak memory is
// its own too.
#include <sys/stat.h>

#include "base/system.h"
#include "bench.h"
#include "stage.h"

enum { SIZE_COUNT = 3, ROUNDS = 3, FILE_LIMIT_KB = 100 };

static const int SIZES[SIZE_COUNT] = {512, 4096, 65536};
static const char *const SIZE_NAMES[SIZE_COUNT] = {"512", "4096", "65536"};

typedef struct Costs {
    int size;
    double seconds, mebibytes, kilobytes;
} Costs;

static bool measure(const Bench *bench, void *figures, Error *error) {
    Costs *costs = figures;
    double start = system_seconds();
    WorldRecipe recipe = {.kind = WORLD_SYSTEM, .size = costs->size, .seed = "bench"};
    Stage stage;
    bool ok = stage_open(&stage, bench->content, &recipe, error);
    if (ok && bench->quick) client_set_view_distance(stage.client, VIEW_NEAREST);
    int height = bench->quick ? 90 : 720;
    ok = ok && stage_draw(&stage, height * 16 / 9, height, error);
    costs->seconds = system_seconds() - start;
    struct stat file;
    costs->kilobytes = stat(stage.path, &file) == 0 ? (double)file.st_size / 1000 : NAN;
    stage_close(&stage);
    costs->mebibytes = peak_mebibytes();
    return ok;
}

bool bench_scale(const Bench *bench, Error *error) {
    Costs best[SIZE_COUNT];
    for (int round = 0; round < (bench->quick ? 1 : ROUNDS); round++) {
        for (int i = 0; i < SIZE_COUNT; i++) {
            Costs costs = {.size = SIZES[i]};
            if (!run_apart(bench, measure, &costs, sizeof costs, error)) return false;
            if (round == 0) best[i] = costs;
            best[i].seconds = fmin(best[i].seconds, costs.seconds);
            best[i].mebibytes = fmax(best[i].mebibytes, costs.mebibytes);
        }
    }
    for (int i = 1; i < SIZE_COUNT; i++) {
        report(bench, (Result){"scale", SIZE_NAMES[i], SIZE_NAMES[i - 1], best[i].seconds,
                               best[i - 1].seconds, "s"});
        report(bench, (Result){"peak", SIZE_NAMES[i], SIZE_NAMES[i - 1], best[i].mebibytes,
                               best[i - 1].mebibytes, "MiB"});
    }
    report(bench, (Result){"file", SIZE_NAMES[SIZE_COUNT - 1], "limit",
                           best[SIZE_COUNT - 1].kilobytes, FILE_LIMIT_KB, "KB"});
    return true;
}
