// The ticks of a server with 200 busy players, and its memory.
#include "arena.h"

enum { TOGETHER = 50, SCATTERED = 150, MEMORY_LIMIT = 600 };

// The first are for the players' chunks to load, and are not timed.
enum { FIRST_TICKS = 2 * TICKS_PER_SECOND, TIMED_TICKS = 60 * TICKS_PER_SECOND };

typedef struct Load {
    double median, slow, slowest; // milliseconds
    double mebibytes;
} Load;

static bool play(Arena *arena, int ticks, Error *error) {
    arena->ticks.count = 0;
    for (int i = 0; i < ticks; i++) {
        if (!arena_tick(arena, error)) return false;
    }
    return true;
}

static bool measure(const Bench *bench, void *figures, Error *error) {
    int share = bench->quick ? 25 : 1;
    Arena arena;
    bool ok = arena_open(&arena, &(WorldRecipe){.size = SIZE_DEFAULT, .seed = "bench"}, error) &&
              arena_populate(&arena, TOGETHER / share, SCATTERED / share, error) &&
              play(&arena, FIRST_TICKS / share, error);
    if (ok) workers_finish_all(&arena.world->workers);
    ok = ok && play(&arena, TIMED_TICKS / share, error);
    // In a whole run, each must dig and place once in ten seconds on average.
    int least = bench->quick ? 1 : (TOGETHER + SCATTERED) * TIMED_TICKS / (10 * TICKS_PER_SECOND);
    ok = ok && (min_int(arena.bots.digs, arena.bots.placings) >= least ||
                FAIL(error, "the bots dug only %d blocks and placed %d", arena.bots.digs,
                     arena.bots.placings));
    if (ok)
        *(Load *)figures = (Load){percentile(&arena.ticks, 50), percentile(&arena.ticks, 99),
                                  percentile(&arena.ticks, 100), peak_mebibytes()};
    arena_close(&arena);
    return ok;
}

bool bench_server(const Bench *bench, Error *error) {
    Load load;
    if (!run_apart(bench, measure, &load, sizeof load, error)) return false;
    report(bench, (Result){"server", "200", "real-time", load.slow, 1000 * TICK, "ms"});
    report(bench, (Result){"median", "200", "tick", load.median, 1000 * TICK, "ms"});
    report(bench, (Result){"slowest", "200", "tick", load.slowest, 1000 * TICK, "ms"});
    report(bench, (Result){"memory", "200", "limit", load.mebibytes, MEMORY_LIMIT, "MiB"});
    return true;
}
