// The corrections that honest players get on a bad line. All four play at once, on a small home.
#include "guest.h"

enum { HOME_SIZE = 128, MOST_CORRECTIONS = 2, MOST_TICKS = 600 * TICKS_PER_SECOND };

typedef enum Errand { ERRAND_LAP, ERRAND_SLOW_LAP, ERRAND_MOON, ERRAND_BORDER, ERRANDS } Errand;

static const char *const NAMES[ERRANDS] = {"planet", "10-fps", "moon", "border"};

typedef struct Runner {
    Session *session;
    Errand errand;
    Habits habits;
    int ticks, stuck, crossings;
    unsigned regions; // a bit for each that they have been in
    bool is_done;
} Runner;

// Straight on, swimming where they must, and digging through what they cannot jump over.
static Command run_on(Runner *runner, const Motion *motion) {
    static const double pitches[] = {0, 0.9, -0.7, 1.5};
    Command command = {.held = HOLD(FORWARD) | HOLD(SPRINT), .auto_jump = true, .aims = true};
    runner->stuck = motion->against ? runner->stuck + 2 : max_int(runner->stuck - 1, 0);
    double pitch = pitches[runner->ticks / REPEAT_TICKS % (int)COUNT_OF(pitches)];
    if (runner->stuck < TICKS_PER_SECOND / 2) pitch = 0;
    runner->stuck = min_int(runner->stuck, 2 * TICKS_PER_SECOND);
    if (runner->stuck >= TICKS_PER_SECOND / 2) command.held |= HOLD(DIG);
    if (motion->wet > 0 || motion->against) command.held |= HOLD(JUMP);
    Vec3 heading = runner->errand == ERRAND_LAP ? vec3_of(1, 0, 0) : vec3_of(0, 0, 1);
    command.aim = (Aim){runner->ticks == 0 ? heading : motion->pose.aim.heading,
                        .level = cos(pitch), .rise = sin(pitch)};
    return command;
}

static bool has_arrived(const Runner *runner, const Player *player) {
    const StarSystem *system = client_system(session_client(runner->session));
    if (runner->errand == ERRAND_MOON)
        return system->bodies[player->motion.body].kind == BODY_MOON &&
               player->voyage.leg == LEG_NONE;
    if (runner->errand == ERRAND_BORDER) return runner->ticks >= 60 * TICKS_PER_SECOND;
    return (runner->regions >> MINUS_Y & 1) != 0 && player->motion.pose.region == PLUS_Y;
}

static void step(Runner *runner) {
    const Client *client = session_client(runner->session);
    const Player *player = client_player(client);
    Region before = player->motion.pose.region;
    Command command = {0};
    if (runner->errand == ERRAND_BORDER) command = habits_next(&runner->habits, &player->motion);
    if (runner->errand <= ERRAND_SLOW_LAP) command = run_on(runner, &player->motion);
    session_tick(runner->session, runner->is_done ? &(Command){0} : &command);
    runner->ticks++;
    runner->crossings += player->motion.pose.region != before;
    runner->regions |= 1U << player->motion.pose.region;
    runner->is_done |= has_arrived(runner, player);
}

static int first_moon(const StarSystem *system) {
    int body = 0;
    while (body + 1 < system->count && system->bodies[body].kind != BODY_MOON) body++;
    return body;
}

static bool enter(Arena *arena, Runner *runner, Error *error) {
    runner->session = guest_join(arena, NAMES[runner->errand], (Line){200, 5}, error);
    if (runner->session == NULL) return false;
    Client *client = session_client(runner->session);
    client_set_view_distance(client, 2 * VIEW_NEAREST);
    const Land *land = client_land(client, HOME);
    Column edge = column_of(PLUS_Y, cell_at(-land->sea, 0, -land->sea / 2));
    runner->habits = (Habits){
        cell_centre(column_cell(
            edge, land_ground(land, fmax(land_altitude(land, land_point(land, edge)), 0)) + 2)),
        .random = {1}};
    if (runner->errand == ERRAND_BORDER) guest_put(arena, runner->session, runner->habits.spot);
    client_load_surroundings(client);
    return true;
}

static bool run(const Bench *bench, Runner runners[ERRANDS], Error *error) {
    enum { SLOW_FRAME = TICKS_PER_SECOND / 10, LAST_TICKS = TICKS_PER_SECOND };
    Client *flier = session_client(runners[ERRAND_MOON].session);
    client_travel(flier, first_moon(client_system(flier)));
    double due = 0;
    for (int tick = 0, left = LAST_TICKS; left > 0; tick++, await_tick(&due)) {
        bool all_done = true;
        for (Runner *runner = runners; runner < runners + ERRANDS; runner++) {
            int frame = runner->errand == ERRAND_SLOW_LAP ? SLOW_FRAME : 1;
            all_done &= runner->is_done;
            if (tick % frame != 0) continue;
            for (int i = 0; i < frame; i++) step(runner);
            if (!guest_frame(runner->session, error)) return false;
            if (tick == MOST_TICKS && !runner->is_done)
                return FAIL(error, "the player called %s is stuck", NAMES[runner->errand]);
        }
        left -= all_done || bench->quick;
    }
    return bench->quick || runners[ERRAND_BORDER].crossings > 0 ||
           FAIL(error, "the digger never crossed the border");
}

bool bench_lap(const Bench *bench, Error *error) {
    Arena arena;
    Runner runners[ERRANDS] = {0};
    bool ok = arena_open(&arena, &(WorldRecipe){.size = HOME_SIZE, .seed = "bench"}, error) &&
              arena_host(&arena, error);
    for (Errand i = 0; ok && i < ERRANDS; i++) {
        runners[i].errand = i;
        ok = enter(&arena, &runners[i], error);
    }
    ok = ok && run(bench, runners, error);
    for (Errand i = 0; i < ERRANDS; i++) {
        if (ok)
            report(bench, (Result){"lap", NAMES[i], "limit",
                                   session_link_stats(runners[i].session).corrections,
                                   MOST_CORRECTIONS, "corrected"});
        session_close(runners[i].session);
    }
    arena_close(&arena);
    return ok;
}
