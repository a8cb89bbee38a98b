// An open world as its server has it: the simulation, the chunks round its players, and its
// storage. It knows nothing of clients, light or meshes. One thread uses it.
#pragma once

#include "protocol/chat.h"
#include "server/world/body_light.h"
#include "server/world/changes.h"
#include "server/world/screen.h"
#include "server/world/toolkit.h"
#include "sim/places/landing.h"
#include "sim/tick/tick.h"
#include "storage/loading.h"

typedef struct Letter {
    int player; // NO_PLAYER for all
    Notice notice;
} Letter;

typedef struct PlayedEffect {
    int player; // NO_PLAYER for all who are near
    Effect effect;
} PlayedEffect;

// How a player is connected to the world. It is not saved.
typedef struct Presence {
    bool connected, local; // by a client; and by one at the program that has the world's file
    unsigned revision;     // the roster's, when their entry last changed
    int64_t moved_at;      // the clock of their last move
    int ping;              // in milliseconds, as the network has measured it
    int busy_ticks;        // for which their requests must wait
    int64_t chat_paid_at;  // the tick by which they will have waited for all that they have said
    Notice *expulsion;     // why the server is to drop their client, or NULL
    PlayerScreen screen;
    struct PlayerMap *map; // NULL until it is read from the saved values
} Presence;

// Hears what is said and told as it happens, for a log. Either function may be NULL.
typedef struct WorldListener {
    void *context;
    void (*chat)(void *context, const ChatLine *line);
    void (*letter)(void *context, const Letter *letter);
} WorldListener;

typedef struct World {
    Universe *universe;
    Content *own_content; // the universe's, if it goes with the world
    Storage *storage;
    Workers workers;
    Loader *loaders[MAX_BODIES]; // both are NULL past the last body
    Volume *volumes[MAX_BODIES];
    BodyLight lights[MAX_BODIES];
    Sim sim;
    ARRAY(Toolkit *) toolkits;   // by player
    ARRAY(Presence *) presences; // likewise
    unsigned roster_revision;    // counts the changes to names, colours, roles and who is online
    ChatLog chat;

    // Stands for the server's own console: in creative, at the start, and never online or saved.
    Player console;
    Toolkit *console_toolkit;
    WorldListener listener;

    // Whoever passes these on empties them.
    ChangedChunks changed;
    ARRAY(Letter) letters; // the oldest first
    ARRAY(PlayedEffect) effects;

    size_t kept_chunks; // after the last trim
} World;

// `content` must outlive the world. With 0 threads there is a worker for each processor but one.
// Nobody is online at first.
World *world_open(const char *path, const Content *content, int threads, bool read_only,
                  Error *error);

// A new world that has no file, and is gone when it is closed.
World *world_open_scratch(const Content *content, const WorldRecipe *recipe, int threads,
                          Error *error);

// Does not save.
void world_close(World *world);

static inline Chart world_chart(const World *world) {
    return (Chart){world->universe, world->volumes, world->sim.clock};
}

// Leaves a notice for a player, or with NO_PLAYER for all. Only the latest few are kept.
void world_tell(World *world, int player, Notice notice);

// Adds a line to the chat, unless chat_check refuses it.
bool world_say(World *world, const char *from, const char *text, Error *error);
