// Names and distances over the bodies in the sky: all of them in flight, and on foot only one that
// the player looks straight at.
#pragma once

#include "render/renderer.h"
#include "ui/ui.h"

enum { BODY_TEXT_SIZE = 32 };

// The name that a body is shown under.
void body_title(const Ui *ui, const Body *body, char title[BODY_TEXT_SIZE]);

// From the player to its ground, a block being a metre.
void body_distance_text(const Ui *ui, World *world, int body, char text[BODY_TEXT_SIZE]);

// Each lost box, through whatever is in the way; at the edge of the picture if it is out of it.
void markers_draw_boxes(Ui *ui, World *world, const Picture *picture);

void markers_draw(Ui *ui, World *world, const Picture *picture);
