// Finds places worth seeing on the player's body, or on home from deep space, and where to stand to
// see them. The search is in region 0, so a seed and an hour always give the same places.
#pragma once

#include "world/world.h"

typedef enum Sight {
    SIGHT_START,
    SIGHT_SHORE,
    SIGHT_FOREST,
    SIGHT_MOUNTAIN,
    SIGHT_CAVE,
    SIGHT_EDGE,
    SIGHT_CORNER,
    SIGHT_PLANET,
    SIGHT_COUNT
} Sight;

extern const char *const SIGHT_NAMES[SIGHT_COUNT];

typedef struct Vantage {
    int body;
    Vec3 soles, look;
    bool in_air;
} Vantage;

// It may load chunks, and changes nothing.
bool sight_find(World *world, Sight sight, Vantage *vantage, Error *error);
