// JPEG pictures: those of a glTF file, and a world's thumbnail, which as a PNG would be larger than
// the world.
#pragma once

#include "platform/image.h"

// It fails for one that is more than `longest` pixels a side.
bool jpeg_decode(Image *image, const void *bytes, size_t size, int longest, Error *error);

// The caller frees the bytes. NULL if it fails.
void *jpeg_encode(const Image *image, size_t *size);
