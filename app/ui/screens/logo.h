// The game's name, built of blocks.
#pragma once

#include "content/content.h"
#include "ui/toolkit/canvas.h"

// As wide as the box, from its top left. Returns its height.
double logo_draw(Canvas *canvas, const Content *content, Rect box);
