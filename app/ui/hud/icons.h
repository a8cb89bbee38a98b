// Items as small pictures, made from the faces that their blocks have in the world.
#pragma once

#include "client/client.h"
#include "ui/toolkit/canvas.h"

void icon_draw(Canvas *canvas, const Client *client, Rect rect, State item);
