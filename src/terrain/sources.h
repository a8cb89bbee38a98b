// Where on a type of planet an item can be dug.
#pragma once

#include "terrain/tables.h"

typedef enum Habitat {
    HABITAT_GROUND,
    HABITAT_TREES,
    HABITAT_SHORES,
    HABITAT_CAVES,
    HABITAT_VEINS,
    HABITAT_COUNT
} Habitat;

typedef struct Source {
    State block;
    Habitat habitat;
    double depth; // of veins: the least, below sea level, on a planet of full size
} Source;

typedef ARRAY(Source) Sources;

// Appends every block that the tables can make, the easiest to find first.
void terrain_sources(const TerrainTables *tables, Sources *sources);
