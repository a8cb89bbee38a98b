// Text on a canvas: a line that is made to fit its box, and paragraphs.
#pragma once

#include "ui/toolkit/canvas.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    double size; // points
    Colour colour;
    Align align;
    bool shadow; // for text straight over the world
} TextStyle;

enum { TEXT_SMALL = 13, TEXT_PLAIN = 15, TEXT_LARGE = 17, TEXT_HEADING = 24 };

#define STYLE(size, colour, align) ((TextStyle){size, colour, align, false})
#define LINE_SPACING 1.4

double text_width(Canvas *canvas, const char *text, double size);

// Centred from top to bottom. What is too wide is set a little smaller, and then cut short.
void text_line(Canvas *canvas, Rect box, TextStyle style, const char *text);

// The width and height of text that is broken into lines no wider than `width`.
Rect text_measure(Canvas *canvas, const char *text, double size, double width);

// From the top of the box, for as many lines as it holds.
void text_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text);

// A paragraph on a panel of its own, which is aligned across `room` and rests on its bottom.
// Returns the panel.
Rect text_label(Canvas *canvas, Rect room, TextStyle style, const char *text);
