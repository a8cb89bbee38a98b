// Other players' names, beyond their heads. The text is upright on the screen, whichever face they
// stand on. Where two would overlap, the nearer is drawn.
#pragma once

#include "render/view/picture.h"
#include "ui/toolkit/canvas.h"

void name_tags_draw(Canvas *canvas, const Picture *picture);
