// A second player on a bad link that keeps no real time, so that a test always goes the same way.
// All travels as bytes and takes GUEST_DELAY ticks; what may be lost is also lost or overtaken.
#pragma once

#include "base/hash.h"
#include "protocol/codec.h"
#include "support/face_console.h"

// Each way: a round trip of 200 ms.
enum { GUEST_DELAY = 6 };

typedef struct Parcel {
    int64_t due;
    Packet packet;
} Parcel;

typedef ARRAY(Parcel) Parcels;

typedef struct FarGuest {
    const FaceConsole *face;
    Client *client;
    Player *player; // the server's
    double loss;    // the share of motions that never come
    bool is_choked; // the link has no room
    size_t creature_bytes;

    Connection *connection;
    Universe *universe;
    Parcels requests, messages;
    int64_t now;
    Random random;
} FarGuest;

// They are called "guest", play in survival, and stand at (0.5, 0, 3.5) of the face.
FarGuest *far_guest_join(const FaceConsole *face);
void far_guest_leave(FarGuest *guest);

// A tick of the guest and of the world.
void far_guest_tick(FarGuest *guest, const Command *command);
void far_guest_run(FarGuest *guest, unsigned held, int ticks);

// A command that looks at a point in the body's frame.
Command far_guest_aim(const FarGuest *guest, Vec3 point, unsigned held);
