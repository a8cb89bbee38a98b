// The star system on a page: a chart of the orbits, and a list of the bodies. One that is out of
// reach is dimmed, and has the pictures of what the player lacks for it, which a key explains.
#pragma once

#include "client/client.h"
#include "ui/toolkit/ui.h"

// Returns the body that is chosen, or NO_BODY.
int system_map_run(Ui *ui, const Client *client, Rect page, int *first_row);
