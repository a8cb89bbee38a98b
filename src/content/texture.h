// The PNG files that are textures.
#pragma once

#include <stdbool.h>

#include "base/assets.h"

enum { TEXTURE_PIXELS = 16 }; // a side

// Whether a file begins as a PNG of that size does.
bool texture_has_header(const Asset *file);

// Copies the chunks that say what the pixels are, and leaves out comments, profiles and the like,
// which may be large once unpacked. Returns the size of the copy; 0 if the file is no texture or
// the copy needs more than `room`.
size_t texture_strip(const Asset *file, char *copy, size_t room);
