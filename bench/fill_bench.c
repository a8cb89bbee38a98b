// How long a builder's fills of a million cells hold up the motion of a crowd round them.
#include "client/state.h"
#include "console/reply.h"
#include "guest.h"

enum { CROWD = 49, SIDE = 100, DEPTH = 12, WATCHED_TICKS = 4 * TICKS_PER_SECOND };

// Of the latest state of a player that has come.
typedef struct Arrival {
    int64_t clock;
    double seconds;
} Arrival;

// Milliseconds.
typedef struct Delays {
    double gap, tick;
} Delays;

static double longest_gap(const Client *client, Arrival arrivals[CROWD + 1]) {
    double longest = 0;
    for (size_t id = 0; id < client->roster.known.count && id <= CROWD; id++) {
        const Track *track = client->roster.known.items[id]->track;
        if (track == NULL || track->states[track->count - 1].clock == arrivals[id].clock) continue;
        if (arrivals[id].seconds > 0)
            longest = fmax(longest, system_seconds() - arrivals[id].seconds);
        arrivals[id] = (Arrival){track->states[track->count - 1].clock, system_seconds()};
    }
    return longest;
}

// Posts a line after half a second, and watches for as long as it takes and a while more.
static bool watch(Arena *arena, Session *guest, const char *line, int ticks, Delays *delays,
                  Error *error) {
    enum { LOOKS_A_TICK = 8 };
    Client *client = session_client(guest);
    Arrival arrivals[CROWD + 1] = {0};
    json_t *reply = NULL;
    bool ok = true;
    pthread_mutex_lock(&arena->lock);
    arena->ticks.count = 0;
    arena->longest_serving = 0;
    pthread_mutex_unlock(&arena->lock);
    double due = system_seconds();
    for (int tick = 0; ok && (tick < ticks || reply == NULL); tick++) {
        if (tick == ticks / 8) client_post_line(client, line);
        session_tick(guest, &(Command){0});
        ok = session_ending(guest) == NULL || FAIL_WITH(error, session_ending(guest));
        due += TICK;
        do {
            system_sleep(TICK / LOOKS_A_TICK);
            session_exchange(guest);
            delays->gap = fmax(delays->gap, 1000 * longest_gap(client, arrivals));
        } while (system_seconds() < due);
        if (reply == NULL) reply = client_take_reply(client);
    }
    pthread_mutex_lock(&arena->lock);
    delays->tick = fmax(delays->tick, fmax(arena->longest_serving, percentile(&arena->ticks, 100)));
    pthread_mutex_unlock(&arena->lock);
    ok = ok && reply_is_ok(reply, error);
    json_decref(reply);
    return ok;
}

// The first fill is of chunks that nobody holds, and the second of chunks that all do.
static bool measure(const Bench *bench, Arena *arena, Session *guest, Error *error) {
    static const char *const blocks[] = {"planks", "glass"};
    scenery_settle(client_scenery(session_client(guest)), SIDE + DEPTH);
    int ticks = WATCHED_TICKS / (bench->quick ? 10 : 1);
    arena_say(arena, "role builder builder");
    Cell start = cell_of(universe_start(arena->world->universe).soles);
    Delays usual = {0};
    Delays filling = {0};
    bool ok = watch(arena, guest, "status", ticks, &(Delays){0}, error) &&
              watch(arena, guest, "status", 2 * ticks, &usual, error);
    for (size_t i = 0; ok && i < COUNT_OF(blocks); i++) {
        char line[128];
        snprintf(line, sizeof line, "fill %d %d %d %d %d %d %s", start.x - SIDE / 2,
                 start.y - DEPTH - SIDE + 1, start.z - SIDE / 2, start.x + SIDE / 2 - 1,
                 start.y - DEPTH, start.z + SIDE / 2 - 1, blocks[i]);
        ok = watch(arena, guest, line, ticks, &filling, error);
    }
    if (!ok) return false;
    report(bench, (Result){"fill-gap", "crowd", "no-fill", filling.gap, usual.gap, "ms"});
    report(bench, (Result){"fill-tick", "crowd", "no-fill", filling.tick, usual.tick, "ms"});
    return true;
}

bool bench_fill(const Bench *bench, Error *error) {
    Arena arena;
    bool ok = arena_open(&arena, &(WorldRecipe){.size = SIZE_DEFAULT, .seed = "bench"}, error) &&
              arena_populate(&arena, bench->quick ? 2 : CROWD, 0, error) &&
              arena_host(&arena, error);
    Session *guest = ok ? guest_join(&arena, "builder", (Line){0}, error) : NULL;
    ok = guest != NULL && measure(bench, &arena, guest, error);
    session_close(guest);
    arena_close(&arena);
    return ok;
}
