#include "bench.h"

#include <stdio.h>
#include <time.h>

enum { ROUNDS = 40 };

// Runs are repeated until a timing lasts this many microseconds.
#define SHORTEST_TIMING 1500.0

double thread_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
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
            json_pack("{s:s, s:s, s:s, s:f, s:f, s:s, s:f}", "name", result.name, "scene",
                      result.scene, "against", result.against, "ours", result.ours, "theirs",
                      result.theirs, "unit", result.unit, "ratio", ratio);
        json_dumpf(line, stdout, JSON_COMPACT | JSON_REAL_PRECISION(5));
        putchar('\n');
        json_decref(line);
    } else {
        printf("%-9s %-8s %-17s %10.2f %10.2f  %-9s %8.2f\n", result.name, result.scene,
               result.against, result.ours, result.theirs, result.unit, ratio);
    }
    fflush(stdout);
}
