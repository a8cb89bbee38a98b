// What holds for all of a content's textures and sounds together.
#pragma once

#include "content/content.h"

enum {
    MAX_ANIMATIONS = 128,
    MAX_ANIMATION_FRAMES = 1024,
    MAX_ALL_SOUNDS_MIB = 256, // decoded
};

bool content_check_media(const Content *content, Error *error);

// How many ticks each frame of a texture is shown.
int content_frame_ticks(const Content *content, int texture);
