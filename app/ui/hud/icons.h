// Items as small pictures, made from the faces that their blocks have in the world.
#pragma once

#include "ui/toolkit/canvas.h"
#include "world/world.h"

void icon_draw(Canvas *canvas, World *world, Rect rect, State item);
