// The strip at the top of the picture. A cube has no one north, so its points are the faces that
// lie each way, and it names the one that the player is on. Over an edge the face ahead fades as it
// comes underfoot and the next one appears, while the two at the sides hold still.
#pragma once

#include "render/view/picture.h"
#include "ui/toolkit/ui.h"

// Points at the top of the screen that it takes.
enum { COMPASS_ROOM = 34 };

void compass_draw(Ui *ui, const Client *client, const Camera *camera);
