// Players and their items on the wire. Private to this module.
#pragma once

#include "protocol/wire.h"

// In blocks, along any axis of any frame.
#define FARTHEST_POSITION 2e9

void wire_player_id(Wire *wire, int *id);
void wire_slot(Wire *wire, Slot *slot);
void wire_aim(Wire *wire, Aim *aim);
void wire_event(Wire *wire, Event *event);
void wire_other_player(Wire *wire, OtherPlayer *other);
void wire_container(Wire *wire, Container *container);

// All that a tick reads, bit for bit, so that a client's prediction is exact.
void wire_player(Wire *wire, Player *player);
