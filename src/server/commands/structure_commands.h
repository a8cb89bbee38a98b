// What other commands need of structures.
#pragma once

#include "server/commands/actor.h"
#include "terrain/structures/atlas.h"

// To the player, on their body: a reference, or NULL and an error.
Structure *call_nearest_structure(Call *call, const StructureKind *kind);
