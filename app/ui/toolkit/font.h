// Lines of text in any script: shaped by Raqm, each character from the first of the system's fonts
// that has it, and drawn on demand into one texture that stays on its unit.
#pragma once

#include "base/error.h"
#include "base/map.h"

// Lengths are in pixels.
typedef struct PlacedGlyph {
    int face, index;
    float x, y; // from the left end of the baseline
} PlacedGlyph;

typedef struct Shaped {
    float width;
    int lacking; // characters that no font has
    size_t count;
    PlacedGlyph glyphs[];
} Shaped;

typedef struct Glyph {
    int x, y, width, height; // in the texture
    int left, top;           // of the picture, from the pen on the baseline; `top` is upward
} Glyph;

typedef struct Font Font;

Font *font_open(Error *error);
void font_close(Font *font);

// Makes room, if little is left, before anything of a picture is drawn.
// `scale` is the pixels to a unit of the canvas.
void font_tidy(Font *font, double scale);

// Both results last until font_tidy.
const Shaped *font_shape(Font *font, const char *text, int size);

// As it looks with the pen at the fraction of a pixel in `placed->x`.
const Glyph *font_glyph(Font *font, const PlacedGlyph *placed, int size);
