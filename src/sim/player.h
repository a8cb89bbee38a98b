// A player, and the rules under which one digs, places and opens things.
#pragma once

#include "sim/autopilot.h"
#include "sim/events.h"
#include "sim/inventory.h"
#include "sim/movement.h"
#include "voxel/ray.h"

#define PLAYER_REACH 5.0

// While a button is held, its action repeats this often.
enum { REPEAT_TICKS = TICKS_PER_SECOND / 4 };

typedef enum Mode { MODE_CREATIVE, MODE_SURVIVAL, MODE_COUNT } Mode;

extern const char *const MODE_NAMES[MODE_COUNT];

typedef struct Player {
    Motion motion;
    Voyage voyage;
    Inventory inventory;
    Mode mode;
    int dig_wait, place_wait; // ticks until a held button acts again
    Events events;
} Player;

// What an action did: the block that was dug, placed or swung, and where.
typedef struct Deed {
    Cell cell;
    State state;
} Deed;

// The cells that a player's next tick or action may read.
Box player_surroundings(const Player *player);

bool player_target(const Player *player, Volume *volume, RayHit *hit);

// Each does one whole action or, with a message, nothing.
bool player_dig(Player *player, Volume *volume, Deed *deed, Error *error);

// Aimed at a door or trapdoor it swings that instead, unless the player is sneaking.
bool player_place(Player *player, Volume *volume, bool sneaking, Deed *deed, Error *error);

void player_tick(Player *player, const Command *command, Volume *volume, const Airspace *air);
