// The creatures near a client's player, and how they are shown: moving smoothly between the states
// that arrive, and turning gradually at an edge. Private to this module.
#pragma once

#include "client/playhead.h"
#include "protocol/message.h"

// All zero is none.
typedef struct NearbyCreatures {
    int body;
    ARRAY(struct CreatureTrack *) tracks; // by id
    Sightings shown;                      // the same
    Playhead playhead;                    // by the server's ticks
} NearbyCreatures;

void nearby_creatures_free(NearbyCreatures *creatures);

// Applies a MESSAGE_CREATURES or a MESSAGE_CREATURE_MOTIONS. Only the first makes one known.
void nearby_creatures_apply(NearbyCreatures *creatures, const Message *message, bool smooths);

// For a link that smooths: lets a tick pass, and shows them a little in the past.
void nearby_creatures_advance(NearbyCreatures *creatures, Vec3 eye);

// For one that does not: shows them as they are at the server's tick.
void nearby_creatures_catch_up(NearbyCreatures *creatures, int64_t tick);

// Shows a rider's mount under them, if they have one.
void nearby_creatures_carry(NearbyCreatures *creatures, const Motion *rider);

// The server's tick as of which one that is known is shown.
int64_t nearby_creatures_moment(const NearbyCreatures *creatures, uint64_t id);
