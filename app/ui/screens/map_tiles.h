// The picture of a map, as tiles in one texture. They are painted a few in each frame, and until
// one is ready a coarser or finer one stands in for it. It exists only while the map is open.
#pragma once

#include "client/client.h"
#include "ui/screens/map_painter.h"
#include "ui/toolkit/canvas.h"

// What of the plane is shown, and where.
typedef struct MapWindow {
    Rect rect;
    PlanePoint centre;
    double scale; // points to a block
} MapWindow;

static inline PlanePoint map_window_to_screen(const MapWindow *window, PlanePoint point) {
    return (PlanePoint){
        window->rect.x + window->rect.width / 2 + (point.x - window->centre.x) * window->scale,
        window->rect.y + window->rect.height / 2 + (point.y - window->centre.y) * window->scale};
}

static inline PlanePoint map_window_to_plane(const MapWindow *window, double x, double y) {
    return (PlanePoint){
        window->centre.x + (x - window->rect.x - window->rect.width / 2) / window->scale,
        window->centre.y + (y - window->rect.y - window->rect.height / 2) / window->scale};
}

typedef struct MapTiles MapTiles;

// The client must outlive it.
MapTiles *map_tiles_create(const Client *client, int body, const Unfolding *unfolding);
void map_tiles_destroy(MapTiles *tiles);

// Paints what is missing or out of date, from the middle outward, for about that long. Returns how
// many tiles are left to do.
int map_tiles_paint(MapTiles *tiles, const MapWindow *window, double seconds);

void map_tiles_draw(const MapTiles *tiles, Canvas *canvas, const MapWindow *window);
