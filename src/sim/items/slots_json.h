// Stacks as a world file keeps them.
#pragma once

#include "sim/items/inventory.h"

json_t *slots_to_json(const Slot *slots, int count, const Content *content);
bool slots_from_json(Slot *slots, int count, json_t *json, const Content *content, Error *error);

bool item_from_stored_text(const Content *content, const char *name, State *item, Error *error);
