// Glyphs of the system's sans-serif font, drawn on demand into one texture that stays on its unit.
#pragma once

#include "base/error.h"
#include "base/map.h"

// In pixels.
typedef struct Glyph {
    int x, y, width, height; // in the texture
    int left, top;           // of the picture, from the pen on the baseline; `top` is upward
    float advance;
} Glyph;

typedef struct Font Font;

Font *font_open(Error *error);
void font_close(Font *font);

// Valid until the next call.
const Glyph *font_glyph(Font *font, uint32_t character, int size);
