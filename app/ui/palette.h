// The screen on which a player chooses a block: every block in creative, what they carry otherwise.
#pragma once

#include "sim/player.h"
#include "ui/canvas.h"

// The item under a point, or air.
State palette_item_at(const Canvas *canvas, const Content *content, const Player *player, double x,
                      double y);

void palette_draw(Canvas *canvas, const Content *content, const Player *player, double pointer_x,
                  double pointer_y);
