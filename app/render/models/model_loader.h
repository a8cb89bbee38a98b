// Loads a player's model from a glTF file.
#pragma once

#include "render/models/skinned_model.h"

// NULL or "" is the built-in one.
SkinnedModel *skinned_model_load(const char *path, Error *error);
