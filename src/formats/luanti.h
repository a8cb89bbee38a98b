// From Luanti's nodes to our states. A file does not say what a node's param2 means, so it is
// taken as Minetest Game uses it for that shape.
#pragma once

#include "formats/model.h"

// The rest of param2 is colour.
enum { LUANTI_TURNS = 32 };

// Its state is air for an empty node.
bool luanti_material(const Content *content, const char *name, int param2, ModelMaterial *material,
                     Error *error);
