// Dropped items: entities that fall along local gravity, lie where they land, and are picked up.
#pragma once

#include "sim/entities/entities.h"

// One tick of a drop that is awake. It may join others, and so be removed.
void drop_tick(Entities *entities, Entity *entity, const Volume *volume, double gravity);

// Puts it where and as another copy of it was. Its stack stays.
void drop_restore(Entities *entities, Entity *entity, const Entity *was);

// Call it after its stack has changed. An emptied drop is removed.
void drop_recount(Entities *entities, Entity *entity);

// Whether one that is resting would now move.
bool drop_is_unsettled(const Entity *entity, const Volume *volume);

// From now until it is released, a step may be the `holder` of drops.
void drops_hold(Entities *entities, StepId holder);
void drops_release(Entities *entities, StepId holder);

// The id of whoever picked up a drop that a step made, or NO_PLAYER.
int drop_gatherer(const Entities *entities, EntityId id);

// Moves what is near a box into an inventory. Returns the last item that was taken, or air.
State drops_gather(Entities *entities, int body, Bounds near, Inventory *inventory, int player);
