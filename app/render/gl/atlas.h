// What blocks are drawn with: their textures, and the look table's faces as
// a buffer. Both stay bound to their units.
#pragma once

#include "mesh/appearances.h"
#include "render/gl/layers.h"

typedef struct Atlas {
    Layers layers;
    GLuint faces, face_buffer;
} Atlas;

bool atlas_init(Atlas *atlas, const Content *content, const AppearanceTable *appearances,
                Error *error);
void atlas_free(Atlas *atlas);
