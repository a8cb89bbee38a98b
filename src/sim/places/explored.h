// What a player has explored. A face is cut into plots of 16 by 16 columns, each of which has been
// seen or not, and a sheet holds the bits of 32 by 32 plots. Only sheets with a bit set exist.
#pragma once

#include <jansson.h>

#include "base/map.h"
#include "base/memory.h"
#include "space/star_system.h"

enum { EXPLORED_SHIFT = 4, SHEET_SHIFT = 5, SHEET_SIDE = 1 << SHEET_SHIFT };

// Past this many, a new sheet takes the slot of the one with the least on it.
enum { MOST_SHEETS = 4096 };

typedef struct MapSheet {
    int slot, body;
    Column place;              // counted in sheets
    uint32_t rows[SHEET_SIDE]; // by v, with a bit for each u
    uint32_t revision;         // the Explored's, when it last changed
} MapSheet;

// All zero is nothing.
typedef struct Explored {
    ARRAY(MapSheet *) slots; // some may be NULL
    Map by_place;
    uint32_t revision; // counts the changes to sheets
} Explored;

void explored_free(Explored *explored);

// `plot` is counted in plots.
bool explored_has(const Explored *explored, int body, Column plot);

// In square blocks.
int64_t explored_area(const Explored *explored, int body);

// Copies a sheet into its slot.
void explored_put(Explored *explored, const MapSheet *sheet);

// Adds what is seen from a position, over edges too: more from the air, and nothing from space.
void explored_look_round(Explored *explored, const StarSystem *system, int body, Vec3 position);

// As a world file has it, without its slot. The second is false if it makes no sense.
json_t *map_sheet_to_json(const MapSheet *sheet);
bool map_sheet_from_json(MapSheet *sheet, json_t *json, const StarSystem *system);
