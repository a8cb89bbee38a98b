// Rectangles, and cutting them up to lay out a screen. y runs down.
#pragma once

#include <stdbool.h>

typedef struct Rect {
    double x, y, width, height;
} Rect;

static inline double rect_right(Rect rect) { return rect.x + rect.width; }
static inline double rect_bottom(Rect rect) { return rect.y + rect.height; }

static inline bool rect_contains(Rect rect, double x, double y) {
    return x >= rect.x && x < rect_right(rect) && y >= rect.y && y < rect_bottom(rect);
}

static inline bool rects_overlap(Rect a, Rect b) {
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

// The part of one that is in the other. If there is none, its width or height is not positive.
static inline Rect rect_within(Rect a, Rect b) {
    double x = __builtin_fmax(a.x, b.x);
    double y = __builtin_fmax(a.y, b.y);
    return (Rect){x, y, __builtin_fmin(rect_right(a), rect_right(b)) - x,
                  __builtin_fmin(rect_bottom(a), rect_bottom(b)) - y};
}

static inline Rect rect_inset(Rect rect, double across, double down) {
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

static inline Rect rect_grow(Rect rect, double by) { return rect_inset(rect, -by, -by); }

static inline Rect rect_move(Rect rect, double across, double down) {
    return (Rect){rect.x + across, rect.y + down, rect.width, rect.height};
}

static inline Rect rect_centred(Rect in, double width, double height) {
    return rect_inset(in, (in.width - width) / 2, (in.height - height) / 2);
}

// Each takes a strip off one side, and then a gap, and returns the strip.
static inline Rect rect_cut_top(Rect *rect, double size, double gap) {
    Rect strip = {rect->x, rect->y, rect->width, size};
    rect->y += size + gap;
    rect->height -= size + gap;
    return strip;
}

static inline Rect rect_cut_bottom(Rect *rect, double size, double gap) {
    rect->height -= size + gap;
    return (Rect){rect->x, rect_bottom(*rect) + gap, rect->width, size};
}

static inline Rect rect_cut_left(Rect *rect, double size, double gap) {
    Rect strip = {rect->x, rect->y, size, rect->height};
    rect->x += size + gap;
    rect->width -= size + gap;
    return strip;
}

static inline Rect rect_cut_right(Rect *rect, double size, double gap) {
    rect->width -= size + gap;
    return (Rect){rect_right(*rect) + gap, rect->y, size, rect->height};
}

// One of `count` equal columns.
static inline Rect rect_column(Rect rect, int index, int count, double gap) {
    double step = (rect.width + gap) / count;
    return (Rect){rect.x + index * step, rect.y, step - gap, rect.height};
}

// A cell of a grid of squares that starts at the rectangle's corner.
static inline Rect rect_cell(Rect rect, int index, int columns, double side) {
    int row = index / columns;
    return (Rect){rect.x + index % columns * side, rect.y + row * side, side, side};
}
