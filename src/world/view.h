// The mesh of one chunk as the game shows it. A renderer reads these and changes nothing but a
// patch's list of touched slots.
#pragma once

#include "mesh/patch.h"

typedef struct View {
    Cell place;
    double distance;  // blocks, from the scene's focus
    uint64_t version; // 0 until it is built; new whenever the quads are replaced wholesale
    Mesh mesh;        // empty while there is a patch
    PatchMesh *patch; // near the player

    // The scene's own.
    bool stale; // the quads must be rebuilt
    Box dim;    // cells whose light the patch has yet to take
    struct MeshJob *job;
    Box missed_cells, missed_light; // what changed after the job took its snapshot
} View;

// Distances are taken from the nearer of two points, so that the ground stays in sight from above.
typedef struct Focus {
    Vec3 eye;
    Vec3 ground; // the eye, brought down to the height of the land
} Focus;

static inline double focus_distance(const Focus *focus, Box box) {
    return fmin(box_distance(box, focus->eye), box_distance(box, focus->ground));
}
