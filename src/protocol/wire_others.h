// What is seen and heard of others, on the wire. It is rounded, as most of the bytes that a server
// sends are these. Private to this module.
#pragma once

#include "protocol/wire_player.h"

// Of places in blocks, and of speeds in blocks a second.
#define PLACE_STEP (1.0 / 128)
#define SPEED_STEP (1.0 / 8)

// Its clock is counted from `clock`.
void wire_other_player(Wire *wire, OtherPlayer *other, int64_t clock);

void wire_event(Wire *wire, Event *event);
void wire_drop(Wire *wire, DroppedItem *drop);
