// A real client that draws, joined to an arena over loopback.
#pragma once

#include "arena.h"
#include "session/session.h"

// Simulated: milliseconds added to the round trip, and the percentage of packets lost each way.
typedef struct Line {
    double lag, loss;
} Line;

// It has the password, and nothing in its cache. NULL after a failure.
Session *guest_join(const Arena *arena, const char *name, Line line, Error *error);

// Has the server put them somewhere at home, and waits until they can move there.
void guest_put(Arena *arena, Session *guest, Vec3 soles);

// What the game does each frame, after its ticks. It fails if the link has ended.
bool guest_frame(Session *guest, Error *error);

// Sleeps until the next tick. `due` is zero at first.
void await_tick(double *due);
