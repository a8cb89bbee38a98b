// The screen on which a player picks a destination: a chart of the orbits, and a list of the
// bodies.
#pragma once

#include "sim/places/landing.h"
#include "ui/toolkit/ui.h"

typedef struct SystemMap {
    int first_row; // of the list
    int chosen;    // a body
    AirRisk risk;  // of going there; unless that is AIR_ENOUGH, the player is being warned of it
} SystemMap;

// Returns the body to fly to, or NO_BODY. One that the player lacks the air for is returned only
// after a warning that they can decline.
int system_map_screen(SystemMap *map, Ui *ui, const Client *client);
