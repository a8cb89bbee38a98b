// Vectors, cells and sites as JSON lists.
#pragma once

#include <jansson.h>

#include "space/star_system.h"

json_t *vec3_to_json(Vec3 vector);
json_t *cell_to_json(Cell cell);

json_t *site_to_json(Site site);
bool site_from_json(Site *site, json_t *json, const StarSystem *system);

// False if it is no vector, or is longer than that.
bool vec3_from_json(json_t *json, double longest, Vec3 *vector);
