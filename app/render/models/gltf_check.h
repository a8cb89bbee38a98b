// Assimp trusts the counts in a glTF file, and reads or allocates whatever they say. So a file is
// checked here first: that its parts agree with each other, and keep to the limits in
// skinned_model.h.
#pragma once

#include <jansson.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

bool gltf_is_binary(const uint8_t *bytes, size_t size);
// Returns its document, which the caller releases with json_decref.
json_t *gltf_check(const uint8_t *bytes, size_t size, Error *error);
