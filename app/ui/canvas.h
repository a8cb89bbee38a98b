// Flat drawing over the game: rectangles, text and block icons, gathered into one draw call.
// Lengths are in points, of which the window is at least 640 by 480; y runs down.
#pragma once

#include "mesh/looks.h"

typedef struct Rect {
    double x, y, width, height;
} Rect;

static inline bool rect_contains(Rect rect, double x, double y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline Rect rect_grow(Rect rect, double by) {
    return (Rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

// 0xRRGGBBAA.
typedef uint32_t Colour;

#define COLOUR_TEXT 0xf4f1e8ffU
#define COLOUR_QUIET 0xb4bac8ffU
#define COLOUR_ACCENT 0xffd479ffU
#define COLOUR_ALARM 0xff9c8affU
#define COLOUR_PANEL 0x141824c8U

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct Canvas Canvas;

// A renderer must have loaded the block textures.
Canvas *canvas_create(const Content *content, const LookTable *looks, Error *error);
void canvas_destroy(Canvas *canvas);

// Starts a picture of that many pixels.
void canvas_begin(Canvas *canvas, int width, int height);
void canvas_end(Canvas *canvas);

Rect canvas_screen(const Canvas *canvas);

// Pixels to a point.
double canvas_scale(const Canvas *canvas);

void canvas_fill(Canvas *canvas, Rect rect, Colour colour);

// A border just inside the rectangle.
void canvas_frame(Canvas *canvas, Rect rect, double thickness, Colour colour);

double canvas_text_width(Canvas *canvas, const char *text, double size);

// `y` is the top of the line.
void canvas_text(Canvas *canvas, double x, double y, Align align, double size, Colour colour,
                 const char *text);

// Text on a panel of its own, broken into lines that fit the screen, and growing up from `bottom`.
// Returns its top.
double canvas_label(Canvas *canvas, double x, double bottom, Align align, double size,
                    Colour colour, const char *text);

void canvas_icon(Canvas *canvas, Rect rect, State item);
