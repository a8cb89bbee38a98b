// The map of a body with the player's waypoints beside it, and the form in which one is named.
#pragma once

#include "ui/screens/map_view.h"
#include "ui/toolkit/text_field.h"

typedef enum Naming { NAMING_NONE, NAMING_NEW, NAMING_AGAIN } Naming;

typedef struct LandMap {
    MapView view;
    int first_row;
    char selected[WAYPOINT_NAME_SIZE]; // a waypoint's name, or empty

    Naming naming;
    TextField name;
    Site site; // of a new one
} LandMap;

// Returns the waypoint to fly to, or NULL.
const Waypoint *land_map_run(LandMap *map, Ui *ui, Client *client, Rect page);

// In its place, while there is `naming`.
void land_map_run_form(LandMap *map, Ui *ui, Client *client);
