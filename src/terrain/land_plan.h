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
    FIELD_RAVINES,
    FIELD_SEABEDS,
    FIELD_REEFS,
    FIELD_CHAMBERS,
    FIELD_BIOME_SITES,
} Field;

// A part of the land round a point that columns sample. With no radius it is nowhere.
typedef struct Disc {
    Vec3 centre;
    double radius;
} Disc;

// 1 in its inner part, fading to 0 at its rim.
static inline double disc_share(Disc disc, Vec3 point, double inner) {
    Vec3 away = vec3_sub(point, disc.centre);
    if (vec3_dot(away, away) >= disc.radius * disc.radius) return 0;
    return smoothstep(disc.radius, inner * disc.radius, vec3_length(away));
}

// See biome_sites.h.
typedef struct BiomeSite {
    Vec3 centre;
    int biome;
} BiomeSite;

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
    double home_temperature, home_humidity;
    Disc hill, water; // the home may be on the one, or look over the other
    Disc hinterland;  // is dry, so that the home is no islet
    Disc grove, view; // trees are thick in the one, and few in the other
    int site_count;
    BiomeSite sites[MAX_BIOMES];
} Land;

static inline double home_climate_radius(const Land *land) { return 20 + 130 * land->breadth; }
static inline double biome_site_radius(const Land *land) { return 12 + 80 * land->breadth; }

static inline uint64_t land_seed(const Land *land, Field field) {
    return land->seed + 64 * (uint64_t)field;
}
