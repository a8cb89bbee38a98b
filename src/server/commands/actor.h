// What the server's commands work on; it is their calls' context. Private to this folder.
#pragma once

#include "console/call.h"
#include "server/commands/run.h"
#include "server/world/players.h"
#include "server/world/residency.h"

typedef struct Actor {
    World *world;
    Player *player;
    const Order *order;
} Actor;

extern const Handler PLAYER_HANDLERS[], TRAVEL_HANDLERS[], BUILDING_HANDLERS[], SURVIVAL_HANDLERS[],
    WORLD_HANDLERS[], ROSTER_HANDLERS[], FORM_HANDLERS[], CREATURE_HANDLERS[], STRUCTURE_HANDLERS[];

static inline const Order *order_of(const Call *call) { return ((Actor *)call->context)->order; }
static inline World *world_of(const Call *call) { return ((Actor *)call->context)->world; }
static inline Player *player_of(const Call *call) { return ((Actor *)call->context)->player; }
static inline Sim *sim_of(const Call *call) { return &world_of(call)->sim; }
static inline Volume *volume_of(const Call *call) { return sim_volume(sim_of(call), call->player); }

static inline const StarSystem *system_of(const Call *call) {
    return &world_of(call)->universe->system;
}
static inline Toolkit *toolkit_of(const Call *call) {
    return world_toolkit(world_of(call), call->player);
}

// Of the player's body.
Edit actor_edit(Call *call);

Progress actor_saving_progress(const Call *call);

// As player_can_fly, but one who may cheat flies anyway. `earned` tells which it is.
bool actor_may_fly(Call *call, int body, bool *earned);

// The simulation lets no visitor act, but a command for one has the rights of whoever typed it.
// This raises their role, and returns the one to put back.
Role actor_borrow_rights(Call *call);
