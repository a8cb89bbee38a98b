// Generator versions, and the part of the packs' tables that each is given. What a released version
// makes never changes, so whatever is added later says which versions it is for:
//
// - An entry of a list with `from_generator` or `to_generator` is only in those versions.
// - The fields of `generator_2` replace those beside it from version 2 on. Tables of named fields
//   are merged, and lists are replaced whole.
#pragma once

#include <jansson.h>

#include "base/error.h"

// The newest, which new worlds get.
enum { GENERATOR_VERSION = 2 };

// A new reference to the tables, or to any part of them, as that version has them. NULL for an
// entry that it does not have. Doing it twice changes nothing.
json_t *terrain_for_version(json_t *json, int version);

// Whether those fields make sense wherever they occur.
bool terrain_check_versions(json_t *json, Error *error);
