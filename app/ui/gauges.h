// What a survival player sees during play: health, air and fuel over the hotbar, and the next goal.
#pragma once

#include "ui/ui.h"

// Points over the hotbar that the gauges take.
enum { GAUGES_ROOM = 40 };

void gauges_draw(Ui *ui, World *world);
void gauges_draw_goal(Ui *ui, World *world, double top);

// A red rim, at a strength from 0 to 1.
void gauges_draw_hurt(Canvas *canvas, double strength);
