// The graph over which creatures find their way. Its nodes are standing places, so an edge of the
// world, a wall and a ceiling need no case of their own. A walker's steps are tried with the very
// box that it moves, so what a step allows it can do.
#pragma once

#include "sim/entities/creature.h"

// A step reads no cell that is farther than this from where it starts.
enum { STEP_REACH = 7, MOST_STEPS = 8 };

typedef struct Traveller {
    const Volume *volume;
    const Physique *physique;
    bool climbs, fireproof;
    bool wades;     // it is in a liquid already, and may cross more of it
    double drop;    // the most that it steps down, in blocks
    bool met_fence; // is set when one has been in its way
} Traveller;

typedef struct Stride {
    RouteStep to;
    double cost; // in blocks of level walking
} Stride;

Traveller traveller_of(const Creature *creature, const Volume *volume, double drop);

Vec3 place_soles(Place place);

// That of a creature as it stands.
Place place_of(const Creature *creature, const Volume *volume);

// The places that are one step from another. Returns how many.
int places_after(Traveller *traveller, Place from, Stride strides[MOST_STEPS]);

// Where something that is let go in the middle of a cell comes to stand; false if that is too far
// down, or unsafe, or if it has no room.
bool place_below(Traveller *traveller, Cell cell, Place *place);

// Whether there is something to cling to under a climber's place.
bool place_has_hold(const Volume *volume, Place place);
