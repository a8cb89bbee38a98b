// Finds places worth seeing on the body `from`, or on home from deep space, and where to stand to
// see them. The search is in region 0, so a seed and an hour always give the same places.
#pragma once

#include "sim/places/landing.h"

typedef enum Viewpoint {
    VIEWPOINT_START,
    VIEWPOINT_SHORE,
    VIEWPOINT_FOREST,
    VIEWPOINT_MOUNTAIN,
    VIEWPOINT_CAVE,
    VIEWPOINT_EDGE,
    VIEWPOINT_CORNER,
    VIEWPOINT_PLANET,
    VIEWPOINT_COUNT
} Viewpoint;

extern const char *const VIEWPOINT_NAMES[VIEWPOINT_COUNT];

typedef struct Vantage {
    int body;
    Vec3 soles, look;
    bool in_air;
} Vantage;

// It may load chunks, and changes nothing.
bool viewpoint_find(const Chart *chart, int from, Viewpoint kind, Vantage *vantage, Error *error);
