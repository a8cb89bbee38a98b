// Reads a PNG of any depth, colour type, gamma or interlacing as 8-bit sRGB with alpha.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Four bytes a pixel, in rows from the top down. The caller frees them.
uint8_t *png_file_decode(const void *bytes, size_t size, int *width, int *height, Error *error);

// The other way. The caller frees the bytes.
void *png_file_encode(const uint8_t *pixels, int width, int height, size_t *size);
