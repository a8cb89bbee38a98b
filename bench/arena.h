// A new world in a temporary file, served in real time as the dedicated server does it.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "bench.h"
#include "bots.h"
#include "hosting/host.h"

#define ARENA_PASSWORD "benchmark"

typedef struct Arena {
    char *path;
    Server *server;
    World *world;
    Bots bots;
    Figures ticks;          // the processor time of each, in milliseconds
    double longest_serving; // the same, between ticks
    double tick_due;

    Host *host; // while it has one, a thread of its own serves it
    pthread_t thread;
    pthread_mutex_t lock; // for all of the above
    atomic_bool stops;
} Arena;

// It is peaceful. Call arena_close whether or not it succeeds.
bool arena_open(Arena *arena, const WorldRecipe *recipe, Error *error);
void arena_close(Arena *arena);

// Dry ground somewhere on a face of a body.
Vec3 arena_spot(const Arena *arena, int body, Region region, Random *random);

// Bots: some together at the start, and some scattered over all faces of three bodies.
bool arena_populate(Arena *arena, int together, int scattered, Error *error);

// Waits until a tick is due, and runs it. It fails if a bot has.
bool arena_tick(Arena *arena, Error *error);

// Opens it on loopback, with the password, and starts its thread.
bool arena_host(Arena *arena, Error *error);

// Runs a console line that cannot fail, with every right. Any thread may.
void arena_say(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
