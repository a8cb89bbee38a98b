// Where on a type of planet an item can be dug.
#pragma once

#include "terrain/tables.h"

typedef enum SourceKind {
    FOUND_GROUND,
    FOUND_TREES,
    FOUND_SHORES,
    FOUND_CAVES,
    FOUND_VEINS,
    FOUND_COUNT
} SourceKind;

typedef struct Source {
    State block;
    SourceKind where;
    double depth; // of veins: the least, below sea level, on a planet of full size
} Source;

typedef ARRAY(Source) Sources;

// Appends every block that the tables can make, the easiest to find first.
void terrain_sources(const TerrainTables *tables, Sources *sources);
