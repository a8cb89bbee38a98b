// PNG pictures. Rows run from the top down.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct Image {
    int width, height;
    uint8_t *pixels; // RGBA; released with free()
} Image;

bool image_decode(Image *image, const void *bytes, size_t size, Error *error);

// To half its width and height, in place. Colours count by their alpha, so holes do not darken
// edges.
void image_halve(Image *image);

// Leaves out alpha. An existing file is replaced only once the new one is complete.
bool image_write(const Image *image, const char *path, Error *error);
