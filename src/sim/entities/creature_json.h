// A creature in the world file. Private to this module.
#pragma once

#include "sim/entities/creature.h"

json_t *creature_to_json(const Creature *creature);

// NULL if it is malformed. `anchor` is the entity's position.
Creature *creature_from_json(json_t *json, Vec3 anchor, const Content *content);
