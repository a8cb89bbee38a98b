// The PNG files that are textures. One is a square, or a column of squares that are the frames of
// an animation.
#pragma once

#include "base/assets.h"
#include "base/error.h"

enum { LEAST_TEXTURE_SIDE = 16, MOST_TEXTURE_SIDE = 128, MAX_TEXTURE_FRAMES = 64 };

typedef struct TextureSize {
    int side, frames;
} TextureSize;

// By its header alone. The message names the file.
bool texture_check(const Asset *file, Error *error);

// All zero if it fails that check.
TextureSize texture_size(const Asset *file);

// A copy of the chunks that say what the pixels are, without comments, profiles and the like, which
// may be large once unpacked. The caller frees it. NULL if the file is no texture, or if those
// chunks are larger than its pixels can need.
char *texture_strip(const Asset *file, size_t *size, Error *error);
