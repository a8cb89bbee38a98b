// Joins a server over the network, a step at a time, so that a window can show how it goes.
//
//     Joining *joining = joining_start(&options, error);
//     while (joining_advance(joining, 0.01, error) < JOINING_READY) ...
//     Session *session = joining_finish(joining);
#pragma once

#include "net/invitation.h"
#include "protocol/greeting.h"
#include "session/session.h"

typedef struct Joining Joining;

typedef struct JoinOptions {
    Invitation server; // with the password, if it needs one
    KeyPair identity;
    Profile profile;

    // The file of servers' keys, as in net/known_servers.h, and the folder of their content. Either
    // may be NULL.
    const char *known_servers, *cache;

    int threads;                 // as in SessionOptions
    bool interactive;            // the client draws from the start
    double lag_ms, loss_percent; // simulated, as in ConnectOptions
} JoinOptions;

// Fills in `identity`, `known_servers` and `cache` from this user's folders; the key is made on
// first use. The texts last until joining_options_free.
bool joining_options_fill(JoinOptions *options, Error *error);
void joining_options_free(JoinOptions *options);

typedef enum JoiningStage {
    JOINING_CONNECTING,
    JOINING_DOWNLOADING,
    JOINING_ENTERING,
    JOINING_READY,
    JOINING_FAILED
} JoiningStage;

// The options are not kept.
Joining *joining_start(const JoinOptions *options, Error *error);

// Waits for at most `seconds`. With JOINING_FAILED there is a message; beside the codes of
// endpoint_connect it may have banned, name_owned, name_reserved or other_terrain.
JoiningStage joining_advance(Joining *joining, double seconds, Error *error);

// Of the download, from 0 to 1.
double joining_share(const Joining *joining);

// The key that the server showed; after wrong_key, the one that the player may agree to.
PublicKey joining_server_key(const Joining *joining);

// Ends it at any stage. It gives the session if that was JOINING_READY, and else NULL.
Session *joining_finish(Joining *joining);

// All three steps at once. `progress` may cancel.
Session *session_join(const JoinOptions *options, Progress progress, Error *error);

// Whether a session that ended for this reason is worth joining again without being asked.
bool joining_may_retry(const Error *reason);
