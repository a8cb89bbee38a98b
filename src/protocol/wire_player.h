// Players and their items on the wire. Private to this module.
#pragma once

#include "protocol/wire.h"
#include "sim/movement/mount.h"

// In blocks along any axis of any frame, and in blocks a second.
#define FARTHEST_POSITION 2e9
#define GREATEST_SPEED 1e6

#define LATEST_CLOCK (INT64_MAX / 4 * 3)

void wire_player_id(Wire *wire, int *id);
void wire_colours(Wire *wire, uint32_t colours[PLAYER_COLOURS]);
void wire_profile(Wire *wire, Profile *profile);
void wire_slot(Wire *wire, Slot *slot);
void wire_aim(Wire *wire, Aim *aim);
void wire_mount(Wire *wire, Mount *mount);
void wire_digging(Wire *wire, Digging *digging);
void wire_container(Wire *wire, Container *container);

// Some parts of a status. They are bit for bit, so that a client's prediction is exact.
void wire_player(Wire *wire, Player *player, unsigned parts);
