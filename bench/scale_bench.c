// Makes a star system with a home of each size, and draws the first picture with everything in it
// built, out to the other planets. Each size has a process of its own, so that its peak memory is
// its own too.
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "bench.h"
#include "stage.h"

enum { SIZE_COUNT = 3, ROUNDS = 3, FILE_LIMIT_KB = 100 };

static const int SIZES[SIZE_COUNT] = {512, 4096, 65536};
static const char *const SIZE_NAMES[SIZE_COUNT] = {"512", "4096", "65536"};

typedef struct Costs {
    double seconds, mebibytes, kilobytes;
    bool ok;
    Error error;
} Costs;

static void measure(const Bench *bench, int size, Costs *costs) {
    double start = system_seconds();
    WorldRecipe recipe = {.kind = WORLD_SYSTEM, .size = size, .seed = "bench"};
    Stage stage;
    costs->ok = stage_open(&stage, bench->content, &recipe, &costs->error);
    if (costs->ok && bench->quick) client_set_view_distance(stage.client, VIEW_NEAREST);
    int height = bench->quick ? 90 : 720;
    costs->ok = costs->ok && stage_draw(&stage, height * 16 / 9, height, &costs->error);
    costs->seconds = system_seconds() - start;
    struct stat file;
    costs->kilobytes = stat(stage.path, &file) == 0 ? (double)file.st_size / 1000 : NAN;
    stage_close(&stage);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    costs->mebibytes = (double)usage.ru_maxrss / 1024;
}

static bool measure_apart(const Bench *bench, int size, Costs *costs, Error *error) {
    Costs *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) return FAIL(error, "cannot share memory: %s", strerror(errno));
    error_set(&shared->error, "the process for size %d did not finish", size);
    pid_t child = fork();
    if (child == 0) {
        Costs own;
        measure(bench, size, &own);
        *shared = own;
        _exit(0);
    }
    if (child > 0) waitpid(child, NULL, 0);
    *costs = *shared;
    munmap(shared, sizeof *shared);
    if (!costs->ok) *error = costs->error;
    return costs->ok;
}

bool bench_scale(const Bench *bench, Error *error) {
    Costs best[SIZE_COUNT];
    for (int round = 0; round < (bench->quick ? 1 : ROUNDS); round++) {
        for (int i = 0; i < SIZE_COUNT; i++) {
            Costs costs;
            if (!measure_apart(bench, SIZES[i], &costs, error)) return false;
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
