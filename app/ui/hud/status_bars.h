// What a survival player sees during play: health, food, armour, air and fuel over the hotbar, and
// the next goal.
#pragma once

#include "render/view/picture.h"
#include "ui/toolkit/ui.h"

// Points over the hotbar that the bars take.
enum { STATUS_BARS_ROOM = 60 };

void status_bars_draw(Ui *ui, const Client *client);
void status_bars_draw_goal(Ui *ui, const Client *client, double top);

// Beside the crosshair, while a bow is drawn.
void status_bars_draw_bow(Ui *ui, const Client *client);

// An arc round the crosshair, toward where a hit came from: above it for ahead, below for behind.
void status_bars_draw_hit(Canvas *canvas, const Camera *camera, Vec3 from, double strength);

// A red rim, at a strength from 0 to 1.
void status_bars_draw_hurt(Canvas *canvas, double strength);
