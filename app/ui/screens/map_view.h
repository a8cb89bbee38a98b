// The map of one body as a widget: what part of it is in view, and moving that with the mouse, the
// keys and a gamepad.
#pragma once

#include "ui/screens/map_tiles.h"
#include "ui/toolkit/ui.h"

// All zero is closed.
typedef struct MapView {
    MapTiles *tiles;
    int body;
    Unfolding unfolding;
    MapWindow window;
    PlanePoint goal_centre; // the window eases toward these two
    double goal_scale;
    bool follows;    // the player
    PlanePoint grip; // where the mouse holds it, on the screen
    double dragged;  // points since it took hold
    int unpainted;   // tiles
} MapView;

void map_view_close(MapView *view);

// Each opens it if need be, and puts that face in the middle of the cross. In deep space the first
// shows home.
void map_view_follow(MapView *view, const Client *client);
void map_view_show(MapView *view, const Client *client, Site site);

void map_view_zoom(MapView *view, double factor);

// Once a frame: follows the sticks and the player, and paints. `devices` may be NULL.
void map_view_advance(MapView *view, const Client *client, const Devices *devices, double seconds);

// Draws the land. True if a point is picked: one that is clicked or, by a key, the middle.
bool map_view_run(MapView *view, Ui *ui, Rect rect, PlanePoint *picked);

// The cell on the surface at a point of the plane; false if that is beside the faces.
bool map_view_site(const MapView *view, const Client *client, PlanePoint point, Site *site);
