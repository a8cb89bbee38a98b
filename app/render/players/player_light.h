// The light on someone who stands anywhere in view. Light is kept cell by cell only near the eye;
// further off it is read from the mesh of the floor under them.
#pragma once

#include "render/models/model_drawer.h"

// `up` is theirs. Over no floor, they are in the open.
Lighting light_on_player(const Client *client, Vec3 soles, Direction up);
