// The time until a new world can be played: joined at a round trip of 100 ms, and opened alone.
#include <stdio.h>

#include "guest.h"

enum { ROUNDS = 5 };

static const WorldRecipe RECIPE = {.size = SIZE_DEFAULT, .seed = "bench"};

// As the game does before its first picture. It closes the session, which may be NULL.
static bool finish_loading(Session *session, double start, Figures *seconds) {
    const double near = 8;
    if (session == NULL) return false;
    Scenery *scenery = client_scenery(session_client(session));
    session_load_surroundings(session);
    scenery_settle(scenery, (near + CHUNK_SIDE) * 3 / 2);
    scenery_settle_picture(scenery, near);
    ARRAY_PUSH(*seconds, system_seconds() - start);
    session_close(session);
    return true;
}

static bool time_opening(Figures *seconds, Error *error) {
    const ExtraMods mods = {.alone = true};
    char *path = temporary_world_path();
    bool ok = mods_create_world(path, &mods, NULL, &RECIPE, MODE_CREATIVE, error);
    double start = system_seconds();
    ok = ok &&
         finish_loading(session_open(path, &mods, (SessionOptions){.interactive = true}, error),
                        start, seconds);
    remove(path);
    free(path);
    return ok;
}

static bool time_joining(Figures *seconds, Error *error) {
    Arena arena;
    bool ok = arena_open(&arena, &RECIPE, error) && arena_host(&arena, error);
    double start = system_seconds();
    ok = ok && finish_loading(guest_join(&arena, "guest", (Line){100, 0}, error), start, seconds);
    arena_close(&arena);
    return ok;
}

bool bench_join(const Bench *bench, Error *error) {
    Figures joined = {0};
    Figures alone = {0};
    bool ok = true;
    for (int round = 0; ok && round < (bench->quick ? 1 : ROUNDS); round++)
        ok = time_opening(&alone, error) && time_joining(&joined, error);
    if (ok)
        report(bench, (Result){"join", "100-ms", "alone", percentile(&joined, 50),
                               percentile(&alone, 50), "s"});
    ARRAY_FREE(joined);
    ARRAY_FREE(alone);
    return ok;
}
