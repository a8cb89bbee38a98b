// An entity as a world file keeps it. Its body is its row's.
#pragma once

#include "sim/entities/entity.h"

json_t *entity_to_json(const Entity *entity, const Content *content);
bool entity_from_json(Entity *entity, json_t *json, const Content *content);
