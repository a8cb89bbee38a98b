// Which cells see the sky: for each region, a tiled map of the highest cell in each column that
// shades. A tile is found by scanning real chunks from the top down, and only as far as someone
// asks, so a chunk that is not loaded never passes for sky. The volume's thread owns the map.
#pragma once

#include "voxel/volume.h"

// Light is flooded through a window of 64 cells a side, with a chunk in its middle.
enum { WINDOW_SIDE = 64, WINDOW_MARGIN = 16 };

// How far the light in a cell can have come.
enum { LIGHT_REACH = LIGHT_MAX - 1 };

// The map as one window sees it. A cell is open to the sky in a region if its height there,
// counted from the window's lowest, is at least its column's entry.
typedef struct SkyWindow {
    unsigned regions;
    uint8_t lowest_open[DIRECTION_COUNT][WINDOW_SIDE][WINDOW_SIDE]; // by region, v and u
} SkyWindow;

typedef struct SkyMap SkyMap;

// Above the shell `ceiling` there is only air, apart from the chunks given to sky_map_include.
SkyMap *sky_map_create(Volume *volume, int ceiling);

// A map of the same volume that has scanned nothing yet.
SkyMap *sky_map_create_like(const SkyMap *other);

void sky_map_destroy(SkyMap *map);

// Says that a chunk may hold blocks although it is above the ceiling.
void sky_map_include(SkyMap *map, Cell place);

// Scans what is in memory. True if the map now covers `cells`; else it names chunks that it lacks.
bool sky_map_prepare(SkyMap *map, Box cells, ChunkWanted wanted, void *context);

// Fills in the columns of `cells` for the window around a chunk, loading what it must.
void sky_map_window(SkyMap *map, Cell place, Box cells, SkyWindow *window);

// The height of the highest cell in a column that shades, as far as it has been scanned; or
// INT_MIN.
int sky_map_height(const SkyMap *map, Column column);

// Follows a change. Fills `changed` with boxes whose view of the sky may differ; returns how many.
int sky_map_apply(SkyMap *map, const Change *change, Box changed[DIRECTION_COUNT]);

// Forgets the tiles whose columns are all farther than `radius` from a position.
void sky_map_trim(SkyMap *map, Vec3 position, double radius);
