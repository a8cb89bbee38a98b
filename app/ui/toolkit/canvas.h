// Flat drawing over the game, gathered into one draw call. Lengths are in points, of which the
// window has at least LEAST_WIDTH by LEAST_HEIGHT; edges fall on whole pixels.
#pragma once

#include "base/memory.h"
#include "platform/image.h"
#include "render/gl/program.h"
#include "ui/toolkit/font.h"
#include "ui/toolkit/rect.h"

enum { LEAST_WIDTH = 760, LEAST_HEIGHT = 520 };
enum { THUMBNAIL_WIDTH = 384, THUMBNAIL_HEIGHT = 216, THUMBNAIL_SLOTS = 8 };

// 0xRRGGBBAA.
typedef uint32_t Colour;

#define COLOUR_TEXT 0xf4f1e8ffU
#define COLOUR_QUIET 0xa3adc8ffU
#define COLOUR_ACCENT 0xffc94fffU
#define COLOUR_ALARM 0xff9c8affU
#define COLOUR_PANEL 0x151a2df6U
#define COLOUR_GLASS 0x10142398U // a panel over the world in play
#define COLOUR_WELL 0x0a0d19c0U

static inline Colour colour_faded(Colour colour, double opacity) {
    return (colour & ~255U) | (Colour)((colour & 255) * opacity);
}

// From 0xRRGGBB, darkened.
Colour colour_shaded(uint32_t tint, double shade);

// What a vertex is textured with, if not a block's texture. Below LAYER_THUMBNAIL are its mipmaps.
typedef enum Layer { LAYER_GLYPH = -1, LAYER_NONE = -2, LAYER_THUMBNAIL = -3 } Layer;

typedef struct Corner {
    double x, y, u, v;
    Colour colour;
} Corner;

typedef struct Canvas {
    Rect screen;
    double scale; // pixels to a point
    Font *font;
    int flaws; // texts in this picture that were cut short or lack a glyph

    GLuint program, thumbnails;
    VertexStream stream;
    ARRAY(float) floats;
} Canvas;

Canvas *canvas_create(Error *error);
void canvas_destroy(Canvas *canvas);

// Starts a picture of that many pixels. `zoom` is the player's wish, followed as far as there is
// room.
void canvas_begin(Canvas *canvas, int width, int height, double zoom);

// A renderer must have loaded the block textures, if any were used.
void canvas_end(Canvas *canvas);

// The nearest length that is whole pixels.
static inline double canvas_snap(const Canvas *canvas, double length) {
    return __builtin_round(length * canvas->scale) / canvas->scale;
}

void canvas_quad(Canvas *canvas, const Corner corners[4], int layer);
void canvas_tile(Canvas *canvas, Rect rect, Rect uv, int layer, Colour colour);
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);

// From left to right.
void canvas_gradient(Canvas *canvas, Rect rect, Colour left, Colour right);

// A rectangle with its corners stepped off, and a border just inside one.
void canvas_box(Canvas *canvas, Rect rect, Colour colour);
void canvas_frame(Canvas *canvas, Rect rect, double thickness, Colour colour);

// A small stepped arrow in the middle of a rectangle; `way` is -1 for left or 1 for right.
void canvas_arrow(Canvas *canvas, Rect rect, int way, Colour colour);

// The picture has the size of a thumbnail.
void canvas_keep_thumbnail(Canvas *canvas, int slot, const Image *image);
void canvas_thumbnail(Canvas *canvas, Rect rect, int slot);
