// What is drawn over the land of a map: the faces' edges and names, a scale, the player, their
// friends, bed, lost backpacks, waypoints and the places that they have found.
#pragma once

#include "ui/screens/map_view.h"

// `selected` may be NULL.
void map_symbols_draw(const MapView *view, Ui *ui, const Client *client, const Waypoint *selected);

// The one whose symbol is at a point of the plane, or NULL.
const Waypoint *map_symbol_at(const MapView *view, const Waypoints *waypoints, PlanePoint point);
