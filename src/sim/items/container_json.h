// A container as a world file keeps it. Its site is its row's.
#pragma once

#include "sim/items/container.h"

json_t *container_to_json(const Container *container, const Content *content);
bool container_from_json(Container *container, json_t *json, const Content *content);
