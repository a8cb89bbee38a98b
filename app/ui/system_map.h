// The screen on which a player picks a destination: a chart of the orbits, and a list of the
// bodies.
#pragma once

#include "ui/canvas.h"
#include "world/world.h"

// The body under a point, in the chart or the list; else NO_BODY.
int system_map_body_at(const Canvas *canvas, World *world, double x, double y);

void system_map_draw(Canvas *canvas, World *world, double pointer_x, double pointer_y);
