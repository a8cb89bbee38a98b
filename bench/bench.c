#include "bench.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/system.h"
#include "base/text.h"

enum { ROUNDS = 40 };

// Runs are repeated until a timing lasts this many microseconds.
#define SHORTEST_TIMING 1500.0

double thread_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
}

double peak_mebibytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static int compare_figures(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

double percentile(Figures *figures, int percent) {
    ARRAY_SORT(*figures, compare_figures);
    return figures->items[((figures->count - 1) * (size_t)percent + 99) / 100];
}

char *temporary_world_path(void) {
    const char *folder = getenv("TMPDIR");
    return text_format("%s/sixfold-bench-%08x.sixfold", folder != NULL ? folder : P_tmpdir,
                       (unsigned)system_random());
}

bool run_apart(const Bench *bench, bool (*measure)(const Bench *, void *figures, Error *),
               void *figures, size_t size, Error *error) {
    struct {
        bool ok;
        Error error;
        char figures[];
    } *shared = mmap(NULL, sizeof *shared + size, PROT_READ | PROT_WRITE,
                     MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) return FAIL(error, "cannot share memory: %s", strerror(errno));
    error_set(&shared->error, "a process that measures did not finish");
    pid_t child = fork();
    if (child == 0) {
        shared->ok = measure(bench, figures, &shared->error);
        memcpy(shared->figures, figures, size);
        _exit(0);
    }
    if (child > 0) waitpid(child, NULL, 0);
    memcpy(figures, shared->figures, size);
    bool ok = shared->ok || FAIL_WITH(error, &shared->error);
    munmap(shared, sizeof *shared + size);
    return ok;
}

static double time_runs(const Contender *contender, int runs) {
    double start = thread_microseconds();
    for (int i = 0; i < runs; i++) contender->run(contender->context);
    return (thread_microseconds() - start) / runs;
}

void race(const Bench *bench, Contender *contenders, int count) {
    for (int i = 0; i < count; i++) contenders[i].microseconds = time_runs(&contenders[i], 1);
    for (int round = 0; round < (bench->quick ? 0 : ROUNDS); round++) {
        for (Contender *contender = contenders; contender < contenders + count; contender++) {
            int runs = 1 + (int)(SHORTEST_TIMING / fmax(contender->microseconds, 1));
            contender->microseconds = fmin(contender->microseconds, time_runs(contender, runs));
        }
    }
}

void report(const Bench *bench, Result result) {
    double ratio = result.theirs / result.ours;
    if (bench->json) {
        json_t *line =
            json_pack("{s:s, s:s, s:s, s:f, s:f, s:s, s:o?}", "name", result.name, "scene",
                      result.scene, "against", result.against, "ours", result.ours, "theirs",
                      result.theirs, "unit", result.unit, "ratio", json_real(ratio));
        json_dumpf(line, stdout, JSON_COMPACT | JSON_REAL_PRECISION(5));
        putchar('\n');
        json_decref(line);
    } else {
        printf("%-9s %-8s %-17s %10.2f %10.2f  %-9s %8.2f\n", result.name, result.scene,
               result.against, result.ours, result.theirs, result.unit, ratio);
    }
    fflush(stdout);
}
