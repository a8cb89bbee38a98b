// A player, and the rules under which one digs, places and uses things.
#pragma once

#include "sim/autopilot.h"
#include "sim/events.h"
#include "sim/movement.h"
#include "sim/things.h"
#include "voxel/ray.h"

#define PLAYER_REACH 5.0

// While a button is held, its action repeats this often.
enum { REPEAT_TICKS = TICKS_PER_SECOND / 4 };

typedef enum Mode { MODE_CREATIVE, MODE_SURVIVAL, MODE_COUNT } Mode;

extern const char *const MODE_NAMES[MODE_COUNT];

typedef enum Harm { HARM_NONE, HARM_FALL, HARM_HEAT, HARM_DROWNING, HARM_VACUUM, HARM_COUNT } Harm;

// All zero is whole. Times are in ticks.
typedef struct Vitals {
    int wounds; // out of FULL_HEALTH
    int air_used;
    int smarting, grace; // until heat or lack of air can hurt again, and until anything can
    int rested;
    Harm harm;                  // the last
    const char *why_not_in_bed; // for a player who has just woken at the start; or NULL
} Vitals;

typedef struct Digging {
    Cell cell;
    int done, needed; // ticks; `done` is 0 while nothing is being dug
} Digging;

typedef struct Player {
    Motion motion;
    Voyage voyage;
    Inventory inventory;
    Mode mode;
    int dig_wait, place_wait, throw_wait; // ticks until a held button acts again
    Events events;

    Vitals vitals;
    Digging digging;
    bool on_jetpack; // else any flight is free, as in creative or by the console
    int fuel;        // ticks of thrust in its tank
    bool has_bed, has_footing;
    Site bed, footing; // the second is where the player last stood dry
    uint64_t goals;    // a bit for each of the content's that has been reached
} Player;

// What an action did: the block that was dug, placed or used, and where.
typedef struct Deed {
    Cell cell;
    State state;
} Deed;

// The cells that a player's next tick or action may read.
Box player_surroundings(const Player *player);

bool player_target(const Player *player, Volume *volume, RayHit *hit);

// The same, with a message.
bool player_require_target(const Player *player, Volume *volume, RayHit *hit, Error *error);

void player_announce(Player *player, EventKind kind, Vec3 position, State state);

// Announces a deed, and leaves word of it for the scripts.
void player_report(Player *player, Things *things, EventKind kind, HappeningKind happening,
                   const Deed *deed);

// Into the backpack or, for what does not fit, onto the ground at `cell`.
void player_receive(Player *player, Things *things, Cell cell, Slot stack);

// Each of the next three does one whole action or, with a message, nothing.

bool player_dig(Player *player, Things *things, Volume *volume, Deed *deed, Error *error);

// Unless the player is sneaking, a block that can be used is; else food in hand is eaten, or the
// block in hand is placed.
bool player_place(Player *player, Things *things, Volume *volume, bool sneaking, Deed *deed,
                  Error *error);

// `from` is a slot of the inventory, or what is lifted.
bool player_throw(Player *player, Things *things, const Volume *volume, Slot *from, int count,
                  Error *error);

// Whether what is in hand can dig a block in survival; the message names a tool that can.
bool player_can_dig(const Player *player, const Content *content, const Block *block, Error *error);

// A tick with the button held, in survival. True when the block is dug.
bool player_keep_digging(Player *player, Things *things, Volume *volume);

// Moves and acts. False if the surroundings are not loaded, and so nothing happened.
bool player_tick(Player *player, Things *things, const Command *command, Volume *volume,
                 const Airspace *air);
