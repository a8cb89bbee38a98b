// What blocks are drawn with: their textures as one mipmapped array, and the look table's faces as
// a buffer. Both stay bound to their units.
#pragma once

#include "mesh/appearances.h"
#include "render/gl/program.h"

typedef struct Atlas {
    GLuint textures, faces, face_buffer;
} Atlas;

bool atlas_init(Atlas *atlas, const Content *content, const AppearanceTable *appearances,
                Error *error);
void atlas_free(Atlas *atlas);

// Fine filtering blends between mipmap levels.
void atlas_set_filtering(const Atlas *atlas, bool fine);
