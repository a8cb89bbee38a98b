// Says under the crosshair what using the creature there would do, and tells a new rider how to get
// down.
#pragma once

#include "ui/toolkit/ui.h"

// `ridden` is the seconds since the player got onto their mount.
void use_prompt_draw(Ui *ui, const Client *client, double ridden);
