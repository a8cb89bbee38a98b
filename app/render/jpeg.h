// JPEG pictures, which a glTF file may have in place of PNG ones.
#pragma once

#include "platform/image.h"

// It fails for one that is more than `longest` pixels a side.
bool jpeg_decode(Image *image, const void *bytes, size_t size, int longest, Error *error);
