// The bytes that a server sends to one client that draws, as whole UDP payloads.
#include "guest.h"

// Seconds. What is timed holds one of the lists that a server sends most seldom.
enum { FIRST_SECONDS = 5, TIMED_SECONDS = 30 };

typedef struct Company {
    const char *name;
    int home_size, together, scattered;
    bool explores; // flies over the face that is opposite the start; else they are busy there
    double limit;  // KB a second
} Company;

static const Company COMPANIES[] = {{"alone", 4096, 0, 0, true, 4},
                                    {"far", 4096, 50, 149, true, 4},
                                    {"ten", SIZE_DEFAULT, 10, 0, false, 16},
                                    {"crowd", SIZE_DEFAULT, 49, 150, false, 64}};

static int64_t tick_of(Arena *arena) {
    pthread_mutex_lock(&arena->lock);
    int64_t tick = arena->world->sim.tick;
    pthread_mutex_unlock(&arena->lock);
    return tick;
}

static Command explore(const Motion *motion) {
    return (Command){.held = HOLD(FORWARD) | HOLD(SPRINT) | (motion->against ? HOLD(JUMP) : 0)};
}

// Seconds are the server's, so that a machine that falls behind does not lower the rate.
static bool play(Arena *arena, Session *guest, const Company *company, int ticks, double *rate,
                 Error *error) {
    const Client *client = session_client(guest);
    Habits habits = {client_player(client)->motion.pose.soles, .random = {2}};
    uint64_t before = session_link_stats(guest).received;
    int64_t first = tick_of(arena);
    for (double due = 0; tick_of(arena) < first + ticks; await_tick(&due)) {
        const Motion *motion = &client_player(client)->motion;
        Command command = company->explores ? explore(motion) : habits_next(&habits, motion);
        session_tick(guest, &command);
        if (!guest_frame(guest, error)) return false;
    }
    *rate = (double)(session_link_stats(guest).received - before) / 1000 /
            ((double)(tick_of(arena) - first) * TICK);
    return true;
}

static bool measure(const Bench *bench, const Company *company, Error *error) {
    int share = bench->quick ? 60 : 1;
    Arena arena;
    bool ok =
        arena_open(&arena, &(WorldRecipe){.size = company->home_size, .seed = "bench"}, error) &&
        arena_populate(&arena, company->together / share, company->scattered / share, error) &&
        arena_host(&arena, error);
    Session *guest = ok ? guest_join(&arena, "guest", (Line){0}, error) : NULL;
    if (guest != NULL && company->explores) {
        guest_put(&arena, guest, arena_spot(&arena, HOME, MINUS_Y, &(Random){3}));
        client_act(session_client(guest), (Act){ACT_FLY, .on = true}, error);
    }
    double rate = 0;
    ok = guest != NULL &&
         play(&arena, guest, company, FIRST_SECONDS * TICKS_PER_SECOND / share, &rate, error) &&
         play(&arena, guest, company, TIMED_SECONDS * TICKS_PER_SECOND / share, &rate, error);
    if (ok)
        report(bench, (Result){"traffic", company->name, "limit", rate, company->limit, "KB/s"});
    session_close(guest);
    arena_close(&arena);
    return ok;
}

bool bench_traffic(const Bench *bench, Error *error) {
    for (size_t i = 0; i < COUNT_OF(COMPANIES); i++) {
        if (!measure(bench, &COMPANIES[i], error)) return false;
    }
    return true;
}
