// The screen for finding the way: the land of one body on one tab, and the star system on the
// other. It asks before a voyage that the player lacks the air for.
#pragma once

#include "ui/screens/land_map.h"

enum { MAP_TAB_LAND, MAP_TAB_SYSTEM, MAP_TABS };

typedef struct MapScreen {
    int tab;
    LandMap land;
    int first_body; // of the system's list

    // The voyage that was chosen last.
    Destination destination;
    char waypoint[WAYPOINT_NAME_SIZE]; // its name, if it has a cell
    AirRisk risk; // unless that is AIR_ENOUGH, the player is being warned of it
} MapScreen;

// It opens at the land, or at the system for a player who is in space or has no land to see.
void map_screen_open(MapScreen *screen, Client *client);

// Frees all that it holds.
void map_screen_close(MapScreen *screen);

static inline bool map_screen_shows_land(const MapScreen *screen) {
    return screen->tab == MAP_TAB_LAND && screen->land.naming == NAMING_NONE &&
           screen->risk == AIR_ENOUGH;
}

// True once the player has chosen the screen's `destination`.
bool map_screen_run(MapScreen *screen, Ui *ui, Client *client);
