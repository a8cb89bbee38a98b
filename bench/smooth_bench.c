// How evenly one player is drawn by another, both on bad lines, as the first walks round a cube.
// A jerk is the change in the figure's velocity from one tick to the next.
#include "guest.h"

enum { HALF_SIDE = 10, EDGE_WIDTH = 3 };
enum { FIRST_TICKS = 3 * TICKS_PER_SECOND, TIMED_TICKS = 60 * TICKS_PER_SECOND };
enum { ON_THE_FLAT, OVER_AN_EDGE, GROUNDS };

typedef struct Jerks {
    Figures by_ground[GROUNDS]; // blocks a second
    Vec3 place, stride;
} Jerks;

static void follow(Jerks *jerks, const Pose *pose, bool counts) {
    Vec3 place = vec3_add(pose_anchor(pose), pose->slack);
    Vec3 stride = vec3_sub(place, jerks->place);
    bool is_at_edge = fmin(fabs(place.x), fabs(place.y)) > HALF_SIDE - EDGE_WIDTH;
    if (counts)
        ARRAY_PUSH(jerks->by_ground[is_at_edge],
                   vec3_length(vec3_sub(stride, jerks->stride)) / TICK);
    jerks->place = place;
    jerks->stride = stride;
}

static bool walk(Session *walker, Session *watcher, int ticks, Jerks *own, Jerks *drawn,
                 Error *error) {
    double due = 0;
    for (int tick = 0; tick < FIRST_TICKS + ticks; tick++, await_tick(&due)) {
        session_tick(
            walker,
            &(Command){.held = HOLD(FORWARD), .aims = tick == 0, .aim = {{{1, 0, 0}}, .level = 1}});
        session_tick(watcher, &(Command){0});
        if (!guest_frame(walker, error) || !guest_frame(watcher, error)) return false;
        follow(own, &client_player(session_client(walker))->motion.pose, tick >= FIRST_TICKS);
        Crowd others = client_others(session_client(watcher));
        if (others.count > 0) follow(drawn, &others.players[0]->motion.pose, tick >= FIRST_TICKS);
    }
    return true;
}

static void report_jerks(const Bench *bench, Jerks *own, Jerks *drawn) {
    static const char *const grounds[GROUNDS] = {"flat", "edge"};
    for (int i = 0; i < GROUNDS; i++) {
        if (own->by_ground[i].count == 0 || drawn->by_ground[i].count == 0) continue;
        report(bench, (Result){"jerk", grounds[i], "own", percentile(&drawn->by_ground[i], 99),
                               percentile(&own->by_ground[i], 99), "blocks/s"});
        report(bench,
               (Result){"jerk-most", grounds[i], "own", percentile(&drawn->by_ground[i], 100),
                        percentile(&own->by_ground[i], 100), "blocks/s"});
    }
}

bool bench_smooth(const Bench *bench, Error *error) {
    const Line line = {200, 5};
    Arena arena;
    bool ok = arena_open(&arena, &(WorldRecipe){WORLD_PLANET, TERRAIN_EMPTY, 64, .seed = "bench"},
                         error) &&
              arena_host(&arena, error);
    Session *walker = ok ? guest_join(&arena, "walker", line, error) : NULL;
    Session *watcher = walker != NULL ? guest_join(&arena, "watcher", line, error) : NULL;
    Jerks own = {0};
    Jerks drawn = {0};
    if (watcher != NULL) {
        arena_say(&arena, "as walker fill %d %d %d %d %d %d stone", -HALF_SIDE, -HALF_SIDE,
                  -HALF_SIDE, HALF_SIDE - 1, HALF_SIDE - 1, HALF_SIDE - 1);
        arena_say(&arena, "as walker fly off");
        guest_put(&arena, watcher, vec3_of(0, 0, HALF_SIDE));
        guest_put(&arena, walker, vec3_of(0, HALF_SIDE, 0.5));
    }
    ok = watcher != NULL &&
         walk(walker, watcher, TIMED_TICKS / (bench->quick ? 60 : 1), &own, &drawn, error);
    if (ok) report_jerks(bench, &own, &drawn);
    for (int i = 0; i < GROUNDS; i++) {
        ARRAY_FREE(own.by_ground[i]);
        ARRAY_FREE(drawn.by_ground[i]);
    }
    session_close(watcher);
    session_close(walker);
    arena_close(&arena);
    return ok;
}
