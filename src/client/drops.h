// The dropped items near a client's player. Private to this module.
#pragma once

#include "protocol/message.h"

// Both are by id. All zero is none.
typedef struct NearbyDrops {
    DroppedItems told;
    DroppedItems shown; // each trails the same one there, so that it moves smoothly
} NearbyDrops;

void nearby_drops_free(NearbyDrops *drops);

// Applies a MESSAGE_DROPS. Unless it `smooths`, they are shown as they are told.
void nearby_drops_apply(NearbyDrops *drops, const Message *message, bool smooths);

// A tick of that trailing.
void nearby_drops_advance(NearbyDrops *drops);
