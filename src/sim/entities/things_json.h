// Containers and drops in the "play" document.
#pragma once

#include "sim/entities/things.h"

// They are members of `play`.
void things_to_json(json_t *play, const Things *things, const Content *content);
bool things_from_json(Things *things, json_t *play, const Content *content,
                      const StarSystem *system, Error *error);
