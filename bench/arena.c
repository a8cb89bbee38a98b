#include "arena.h"

#include <stdio.h>

#include "console/reply.h"
#include "script/mods.h"
#include "server/commands/run.h"
#include "server/world/residency.h"

// Seconds: of ticks that are made up for, and between two servings.
#define MOST_BEHIND 0.25
#define SERVING_PERIOD 0.002

bool arena_open(Arena *arena, const WorldRecipe *recipe, Error *error) {
    const ExtraMods mods = {.alone = true};
    *arena = (Arena){.path = temporary_world_path(), .lock = PTHREAD_MUTEX_INITIALIZER};
    if (mods_create_world(arena->path, &mods, NULL, recipe, MODE_CREATIVE, error))
        arena->world = mods_open_world(arena->path, &mods, 0, false, error);
    if (arena->world == NULL) return false;
    world_defer_loading(arena->world, true);
    arena->world->sim.peaceful = true;
    arena->bots.server = arena->server = server_create(arena->world);
    return true;
}

void arena_close(Arena *arena) {
    arena->stops = true;
    if (arena->host != NULL) pthread_join(arena->thread, NULL);
    host_close(arena->host);
    server_destroy(arena->server);
    bots_free(&arena->bots);
    ARRAY_FREE(arena->ticks);
    remove(arena->path);
    free(arena->path);
}

Vec3 arena_spot(const Arena *arena, int body, Region region, Random *random) {
    enum { TRIES = 100, DROP = 3 };
    const Land *land = universe_land(arena->world->universe, body);
    int reach = land->sea * 3 / 4;
    Column column = {.region = region};
    double altitude = -1;
    for (int i = 0; i < TRIES && altitude < 1; i++) {
        column.u = random_int(random, -reach, reach);
        column.v = random_int(random, -reach, reach);
        altitude = land_altitude(land, land_point(land, column));
    }
    return cell_centre(column_cell(column, land_ground(land, fmax(altitude, 0)) + DROP));
}

bool arena_populate(Arena *arena, int together, int scattered, Error *error) {
    enum { BODIES = 3, CROWD_REACH = 12 };
    const Universe *universe = arena->world->universe;
    Random random = {1};
    bool ok = true;
    for (int i = 0; ok && i < together; i++) {
        Vec3 apart = vec3_of(random_int(&random, -CROWD_REACH, CROWD_REACH), 4,
                             random_int(&random, -CROWD_REACH, CROWD_REACH));
        ok = bots_add(&arena->bots, HOME, vec3_add(universe_start(universe).soles, apart), error);
    }
    for (int i = 0; ok && i < scattered; i++) {
        int body = i % BODIES + (i % BODIES >= universe->system.star);
        Vec3 spot = arena_spot(arena, body, (Region)(i / BODIES % DIRECTION_COUNT), &random);
        ok = bots_add(&arena->bots, body, spot, error);
    }
    return ok;
}

// Returns its processor time, in milliseconds.
static double serve(Arena *arena, bool ticks) {
    double start = thread_microseconds();
    while (workers_finish(&arena->world->workers, false)) {}
    if (ticks && !server_is_idle(arena->server)) {
        bots_deliver(&arena->bots);
        server_tick(arena->server);
    } else {
        server_serve(arena->server);
    }
    storage_autosave(arena->world->storage, AUTOSAVE_PERIOD);
    storage_catch_up(arena->world->storage);
    return (thread_microseconds() - start) / 1000;
}

static void tick(Arena *arena) {
    bots_play(&arena->bots);
    double milliseconds = serve(arena, true);
    ARRAY_PUSH(arena->ticks, milliseconds);
    arena->tick_due = fmax(arena->tick_due + TICK, system_seconds() - MOST_BEHIND);
}

bool arena_tick(Arena *arena, Error *error) {
    system_sleep(fmax(arena->tick_due - system_seconds(), 0));
    tick(arena);
    return !arena->bots.has_failed || FAIL_WITH(error, &arena->bots.failure);
}

static void *keep_serving(void *context) {
    Arena *arena = context;
    for (arena->tick_due = system_seconds(); !arena->stops;) {
        pthread_mutex_lock(&arena->lock);
        if (system_seconds() >= arena->tick_due) {
            tick(arena);
        } else {
            arena->longest_serving = fmax(arena->longest_serving, serve(arena, false));
        }
        pthread_mutex_unlock(&arena->lock);
        system_sleep(
            clamp(arena->tick_due - system_seconds(), SERVING_PERIOD / 20, SERVING_PERIOD));
    }
    return NULL;
}

bool arena_host(Arena *arena, Error *error) {
    arena->host = host_open(
        arena->server,
        &(HostOptions){{"127.0.0.1", 0}, key_pair_make(), .password = ARENA_PASSWORD}, error);
    if (arena->host == NULL) return false;
    if (pthread_create(&arena->thread, NULL, keep_serving, arena) != 0) abort();
    return true;
}

void arena_say(Arena *arena, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    pthread_mutex_lock(&arena->lock);
    Player *owner = arena->world->sim.players.items[0];
    json_t *reply = commands_run(
        arena->world, &(Order){line, .player = owner, .rights = rights_of(owner, true, false, true),
                               .host = &(ServerHost){0}});
    server_note_change(arena->server);
    pthread_mutex_unlock(&arena->lock);
    Error error;
    if (!reply_is_ok(reply, &error)) {
        fprintf(stderr, "%s: %s\n", line, error.message);
        abort();
    }
    json_decref(reply);
}
