// Stacks, containers and drops in the "play" document. Private to this module.
#pragma once

#include "sim/things.h"

json_t *slots_to_json(const Slot *slots, int count, const Content *content);
bool slots_from_json(Slot *slots, int count, json_t *json, const Content *content, Error *error);

json_t *site_to_json(Site site);
bool site_from_json(Site *site, json_t *json, const StarSystem *system);

// False if it is no vector, or is longer than that.
bool vec3_from_json(json_t *json, double longest, Vec3 *vector);

// They are members of `play`.
void things_to_json(json_t *play, const Things *things, const Content *content);
bool things_from_json(Things *things, json_t *play, const Content *content,
                      const StarSystem *system, Error *error);
