// A world in play: a client, joined to a server in this process or, by session/remote.h, in
// another. One thread uses it.
//
// A game calls session_tick sixty times a second, and session_exchange after any other request and
// once a frame. A script only runs console lines (session/console.h).
#pragma once

#include "client/client.h"
#include "console/commands.h"
#include "script/mods.h"
#include "session/link_options.h"
#include "storage/storage.h"

typedef struct Session Session;

typedef struct SessionOptions {
    int threads;    // 0 for a worker for each processor but one
    bool read_only; // a file that cannot be written is opened so anyway

    // As in a window: the client draws, a tick waits for no chunk, and in survival the commands
    // that cheat need the world's leave.
    bool interactive;
    LinkOptions link;
} SessionOptions;

// Each joins as FIRST_PLAYER_NAME. The first loads the world's mods, as mods_open_world does; for
// the others, `content` must outlive the session. The last makes a world that has no file.
Session *session_open(const char *path, const ExtraMods *mods, SessionOptions options,
                      Error *error);
Session *session_open_with(const char *path, const Content *content, SessionOptions options,
                           Error *error);
Session *session_open_scratch(const Content *content, const WorldRecipe *recipe,
                              SessionOptions options, Error *error);

// Does not save.
void session_close(Session *session);

Client *session_client(const Session *session);

// NULL for a remote session, as is session_server.
Storage *session_storage(const Session *session);

static inline bool session_is_remote(const Session *session) {
    return session_storage(session) == NULL;
}

// Why the link to the server has ended, or NULL.
static inline const Error *session_ending(const Session *session) {
    return client_ending(session_client(session));
}

// All zero for a local session, but for corrections.
typedef struct LinkStats {
    double ping; // milliseconds
    int corrections;
    uint64_t received, sent; // bytes
    double silence;          // seconds since the server was last heard
} LinkStats;

LinkStats session_link_stats(const Session *session);

// For a remote session that a script drives, whose time is real. The first makes the moves, with no
// command, that are due since it was last called. The second makes so many, and waits until the
// server has had them; it is false if the link ends, or `patience` cancels it. Neither does
// anything to a local session.
void session_keep_up(Session *session);
bool session_pass_time(Session *session, int ticks, Progress patience, Error *error);

// What is asked while a remote session waits for its server. To cancel that ends the link.
void session_set_patience(Session *session, Progress patience);

// Has the server carry out the requests that need no tick, and the clients hear what is new.
void session_exchange(Session *session);

// One tick, with the player's command. The second is for a caller who has made the clients' moves.
void session_tick(Session *session, const Command *command);
void session_step(Session *session);

// Waits until the player can move, and until what is in their reach can be patched.
void session_load_surroundings(Session *session);

// For a world that is only looked at: sets its clock, and puts the player's soles somewhere at
// home.
void session_stage(Session *session, int64_t clock, Vec3 soles);

// Another player with a client of their own, who has the rights of their role. NULL after a
// failure.
Client *session_add_client(Session *session, const char *name, LinkOptions options, Error *error);

// They leave, and the client is destroyed.
void session_remove_client(Session *session, Client *client);

// For code that is built with the server.
struct Server *session_server(const Session *session);

// What the player may do in the console.
Rights session_rights(const Session *session);
