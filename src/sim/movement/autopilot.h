// Flies a player to a place on any body. It only makes commands, so it is bound by the same
// physics.
#pragma once

#include "sim/movement/flight.h"

typedef struct Landing {
    int body;
    Vec3 soles;   // in that body's frame, with nothing above them
    Vec3 outlook; // the view to arrive with
    bool hops;    // it is near, and is flown to straight across the face,
    double level; // at this height along its up
} Landing;

typedef enum Leg {
    LEG_NONE,
    LEG_WAY_OUT,
    LEG_CLIMB,
    LEG_CRUISE,
    LEG_DESCENT,
    LEG_HOP,
    LEG_COUNT
} Leg;

// All zero is no voyage.
typedef struct Voyage {
    Leg leg;
    Landing landing;
    Vec3 waypoint;   // for the anchor, on the way out and up
    bool turns_view; // until the player looks round
    int stalled;     // ticks in which it got nowhere, up to LONGEST_STALL
} Voyage;

enum { LONGEST_STALL = 400 };

// Fails, and changes nothing, if the player is shut in.
bool autopilot_start(Voyage *voyage, Motion *motion, const Volume *volume, Landing landing,
                     Error *error);

// A point at least as high as any of a voyage from `from` to a landing on the same body.
Vec3 autopilot_peak(Vec3 from, Landing landing, const StarSystem *system);

// The command for this tick, in place of the player's own. Moving by hand ends the voyage, and so
// does arriving.
Command autopilot_command(Voyage *voyage, Motion *motion, const Command *own, const Volume *volume,
                          const StarSystem *system, double clock);
