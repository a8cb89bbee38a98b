// The other players as they are shown: who is in the picture, how they move and the light on them.
// Only those in the picture cost more than a test; no OpenGL.
#pragma once

#include "render/models/model_drawer.h"
#include "render/view/picture.h"

// Blocks.
#define PLAYER_SIGHT 160.0

// What lasts from one picture to the next.
typedef struct RemoteState {
    Animator animator;
    double ticks;    // when it was last brought up to date
    uint64_t cursor; // in their events
    Vec3 eye;        // where they were shown
    Lighting lighting, probed;
    Cell probed_from;
    double probed_at; // ticks
} RemoteState;

typedef struct ShownPlayer {
    int id;
    const char *name;
    const Motion *motion;
    const Digging *digging;
    State held;
    const Inventory *inventory; // for their armour
    double drawn;               // the share by which their bow is
    const uint32_t *colours;
    bool lying;
    Berth berth;     // if so
    Vec3 head;       // from the eye
    double distance; // to that
    Bounds bounds;   // from the eye
    bool in_view;    // else they are only near enough for their shadow to be
} ShownPlayer;

// All zero is ready for use.
typedef struct RemotePlayers {
    ARRAY(RemoteState) by_id;
    ARRAY(ShownPlayer) shown; // nearest first; valid until the world is next used
} RemotePlayers;

void remote_players_free(RemotePlayers *players);

// Chooses those whom a picture shows, and brings them up to its time. A `still` is one of no
// series, so nothing in it is eased from the last.
void remote_players_update(RemotePlayers *players, const Frame *frame, double early, bool still);
