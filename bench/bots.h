// Players who walk, dig and place, on remote connections that have no socket. What they send and
// are sent passes through the protocol's bytes. They keep no replica, but they ask for chunks and
// digests as a client that draws does.
#pragma once

#include "base/hash.h"
#include "server/server.h"

#define HOLD(action) (1U << ACTION_##action)

// Of one who is busy near a spot. Set the first two.
typedef struct Habits {
    Vec3 spot;
    Random random;
    unsigned held;
    int ticks_left;
    double yaw, turning, pitch;
} Habits;

Command habits_next(Habits *habits, const Motion *motion);

typedef struct Bots {
    Server *server;
    ARRAY(struct Bot *) all;
    int digs, placings; // that the server has carried out
    bool has_failed;    // one was dropped, or something could not be decoded
    Error failure;
} Bots;

// Every other one plays in survival.
bool bots_add(Bots *bots, int body, Vec3 soles, Error *error);

// After the server has been destroyed.
void bots_free(Bots *bots);

// The bots' part of a tick: they decode what has come, and encode their requests.
void bots_play(Bots *bots);

// The server's part: it decodes those.
void bots_deliver(Bots *bots);
