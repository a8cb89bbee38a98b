// The lines that mods put on the screen, down its right side, and their bar at the top.
#pragma once

#include "ui/toolkit/ui.h"

void mod_lines_draw(Ui *ui, const Client *client);
