// Names and distances over the bodies in the sky: all of them in flight, and on foot only one that
// the player looks straight at.
#pragma once

#include "render/renderer.h"
#include "ui/canvas.h"

enum { BODY_TEXT_SIZE = 32 };

// The name that a body is shown under.
void body_title(const Body *body, char title[BODY_TEXT_SIZE]);

// From the player to its ground, a block being a metre.
void body_distance_text(World *world, int body, char text[BODY_TEXT_SIZE]);

void markers_draw(Canvas *canvas, World *world, const Picture *picture);
