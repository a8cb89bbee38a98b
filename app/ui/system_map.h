// The screen on which a player picks a destination: a chart of the orbits, and a list of the
// bodies.
#pragma once

#include "ui/ui.h"

// Returns the body that was chosen, or NO_BODY. `first_row` is how far the list has scrolled.
int system_map_screen(Ui *ui, World *world, int *first_row);
