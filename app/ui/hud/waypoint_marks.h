// How a waypoint looks, in the world, on the compass and on the map.
#pragma once

#include "client/client.h"
#include "ui/toolkit/ui.h"

// Blocks, within which nothing points to one any more.
#define WAYPOINT_REACHED 4.0

const char *waypoint_title(const Ui *ui, const Waypoint *waypoint);

// It follows from the place, so it lasts through a change of name.
Colour waypoint_colour(const Waypoint *waypoint);

// A diamond with a dark rim.
void waypoint_draw(Canvas *canvas, double x, double y, double radius, Colour colour);

// The one that the autopilot is flying to, or NULL.
const Waypoint *waypoint_of_voyage(const Client *client);
