// A body's surface laid out in a plane, as its map shows it from outside. A cube makes a cross: one
// face in the middle, its four neighbours round it, and the far face past the right one. The flat
// world is its one face. Lengths are in blocks, from the centre of the middle face; y runs down.
#pragma once

#include "space/star_system.h"

typedef struct PlanePoint {
    double x, y;
} PlanePoint;

typedef struct UnfoldedFace {
    Region region;
    Vec3 right, down; // the plane's axes, in the body's frame
    PlanePoint centre;
} UnfoldedFace;

typedef struct Unfolding {
    Space space;
    double half; // of a face's side
    int count;
    UnfoldedFace faces[DIRECTION_COUNT]; // the middle one first
} Unfolding;

// A side face in the middle has +Y above it, and the face +Y has -Z.
Unfolding unfolding_of(const Body *body, Region middle);

// NULL beside the cross.
const UnfoldedFace *unfolding_face_at(const Unfolding *unfolding, PlanePoint point);

// The face that a position is over or under, and where it is on that.
const UnfoldedFace *unfolding_face_of(const Unfolding *unfolding, Vec3 position);
PlanePoint unfolding_point(const Unfolding *unfolding, Vec3 position);

// Where a face has a position or a direction, seen straight from above.
static inline PlanePoint unfolded_point(const UnfoldedFace *face, Vec3 position) {
    return (PlanePoint){face->centre.x + vec3_dot(position, face->right),
                        face->centre.y + vec3_dot(position, face->down)};
}

Column unfolded_column(const UnfoldedFace *face, PlanePoint point);

// The level direction in which someone in a region sets out from one place of a body for another,
// by the shortest way over the edges. It is zero if the place is straight above or below.
Vec3 surface_bearing(const Body *body, Region region, Vec3 from, Vec3 to);
