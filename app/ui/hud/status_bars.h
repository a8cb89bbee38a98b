// What a survival player sees during play: health, air and fuel over the hotbar, and the next goal.
#pragma once

#include "ui/toolkit/ui.h"

// Points over the hotbar that the bars take.
enum { STATUS_BARS_ROOM = 40 };

void status_bars_draw(Ui *ui, const Client *client);
void status_bars_draw_goal(Ui *ui, const Client *client, double top);

// A red rim, at a strength from 0 to 1.
void status_bars_draw_hurt(Canvas *canvas, double strength);
