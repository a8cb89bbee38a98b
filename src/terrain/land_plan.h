// What the ground of one body is made from: its seeds, its measures and its tables.
#pragma once

#include "terrain/tables.h"

// Each use of noise or chance has its own seed.
typedef enum Field {
    FIELD_WARP,
    FIELD_CONTINENT,
    FIELD_HILLINESS,
    FIELD_HILLS,
    FIELD_RANGES,
    FIELD_RIDGES,
    FIELD_CLIFFS,
    FIELD_RIVERS,
    FIELD_TEMPERATURE,
    FIELD_HUMIDITY,
    FIELD_FRAY,
    FIELD_PLANTS,
    FIELD_PATCHES,
    FIELD_TREES,
    FIELD_GLADES,
    FIELD_TUNNELS,
    FIELD_CAVERNS,
    FIELD_MOUTHS,
    FIELD_ORES,
    FIELD_HOME,
    FIELD_GROTTOES,
    FIELD_VAST,
    FIELD_CRATERS,
    FIELD_VOLCANOES,
    FIELD_DUNES,
} Field;

// Heights are in shells, lengths in blocks.
typedef struct Land {
    Space space;
    uint64_t seed;
    int version; // of the generator
    TerrainTables tables;
    int sea;          // the highest shell that holds sea water
    double depth;     // of the deepest sea
    double peak;      // above the sea, of the highest mountain
    double breadth;   // scales continents and climates to a small planet; 1 in the flat world
    double relief;    // the same for hills
    int vast_octaves; // a large planet has features of its own size too, and this many finer ones
    bool scalar;      // AVX2 is missing or unwanted
    bool has_home;
    Vec3 home; // the land around here is kept dry, open and mild, for the player's start
    double home_altitude;
    Vec3 glade;    // nor do trees grow here, just ahead of the start
    Vec3 landmark; // a mountain is raised here, in sight of the home
} Land;

static inline uint64_t land_seed(const Land *land, Field field) {
    return land->seed + 64 * (uint64_t)field;
}
