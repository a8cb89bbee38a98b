// The shape and climate of the ground: a height field on each face that is cut from one
// three-dimensional field, so two faces read the same value where they meet. Pure functions.
#pragma once

#include "base/hash.h"
#include "terrain/land_plan.h"
#include "terrain/noise.h"

// Everything but the tables and the home.
void land_init(Land *land, Space space, uint64_t seed);

// The point at which a column samples the fields.
Vec3 land_point(const Land *land, Column column);

// Above sea level, from -depth to peak.
double land_altitude(const Land *land, Vec3 point);

// The same for several points, of columns `stride` apart: what is much narrower than that fades
// out, since it would show only as speckle.
Samples land_altitudes(const Land *land, const Points *points, int stride);

// A bit for each point that may be in a ravine or on its brink.
uint32_t land_by_ravines(const Land *land, const Points *points);

// Whether what lies below the sea's level is filled with anything.
static inline bool land_has_sea(const Land *land) {
    return land->tables.materials[MATERIAL_WATER] != STATE_AIR;
}

// The shell of the highest solid cell at that altitude.
static inline int land_ground(const Land *land, double altitude) {
    return land->sea + (int)floor(altitude);
}

// The lowest shell, where the unbreakable core begins.
static inline int land_bottom(const Land *land) {
    return space_column_floor(&land->space, (Column){PLUS_Y, 0, 0});
}

// How the depths that suit the flat world shrink on this body.
static inline double underground_scale(const Land *land) {
    return land->space.flat ? 1 : lesser(1, land->sea / 150.0);
}

// What covers a column.
typedef struct Cover {
    const Biome *biome;
    State top, soil, subsoil;
    bool fertile; // has its biome's own top, on dry ground
} Cover;

// `slope` is the greatest change of altitude to a column beside it.
Cover land_cover(const Land *land, Vec3 point, double altitude, double slope);

// The same for several points, of columns `stride` apart.
void land_covers(const Land *land, const Points *points, const double *altitudes,
                 const double *slopes, int stride, Cover *covers);

// What the top of the sea is over a column: water, or ice along a cold shore.
State land_sea_top(const Land *land, const Cover *cover, double altitude);

// The plant that grows on a column, or air.
State land_plant(const Land *land, Column column, const Cover *cover, double altitude);
