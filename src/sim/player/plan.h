// What a dig, placing or use would do. Making a plan changes nothing: the client predicts with the
// same plans that the server applies.
#pragma once

#include "sim/items/equipment.h"
#include "sim/player/placement.h"
#include "sim/player/player.h"

typedef enum PlanKind { PLAN_DIG, PLAN_PLACE, PLAN_SWING, PLAN_USE_BLOCK, PLAN_USE_ITEM } PlanKind;

typedef struct Plan {
    PlanKind kind;
    Cell cell;
    State state;      // the block that is dug, placed or used, or the item that is used
    Placement writes; // the cells that change
    Vec3 push;        // how far a door moves the player aside
    Cell face;        // the normal of the face that is aimed at, or zero
    bool repeated;    // by a button that is held
} Plan;

// The server's last word on a plan. It may change the world and the player, but allows only a plan
// that still holds. All zero allows everything.
typedef struct Veto {
    bool (*allows)(void *context, const Plan *plan);
    void *context;
} Veto;

// A script that answers an item's use takes the place of that.
static inline bool is_put_on_by_use(const Block *item) {
    return item_is_worn(&item->item) && !item->scripted;
}

// What scripts hear of a plan that has yet to be applied.
ScriptEvent plan_event(const Plan *plan, const Player *player, const Volume *volume);

// What scripts are asked about it: a door as it stands, and each cell that is placed or dug.
// Returns how many there are.
int plan_questions(const Plan *plan, const Player *player, const Volume *volume,
                   ScriptEvent questions[2]);

// Whether what is in hand can dig a block in survival; the message names a tool that can.
bool player_can_dig(const Player *player, const Content *content, const Block *block, Error *error);

// How many ticks that takes.
int player_dig_ticks(const Player *player, const Content *content, const Block *block);

bool plan_dig(const Player *player, const Volume *volume, Plan *plan, Error *error);

// Unless the player is sneaking, a block that can be used is; else food in hand is eaten, armour
// or gear is put on, or the block in hand is placed.
bool plan_place(const Player *player, const Volume *volume, Crowd crowd, bool sneaking, Plan *plan,
                Error *error);
