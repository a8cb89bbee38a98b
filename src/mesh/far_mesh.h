// Meshes for what is far away: a chunk's worth of coarse cells, each drawn as an opaque cube in
// full daylight. The same kernel merges them.
#pragma once

#include "mesh/mesher.h"
#include "terrain/coarse.h"

// A far quad's `place` and occlusion are those of any quad. In place of a face it has a tint,
// corners[0] is its texture, corners[1] its FACE_ flags, corners[2] the depth of a sea, and
// corners[3] whether it is a wall.
//
// The first six buckets hold the faces of each direction. The next six are walls: the faces on each
// side of the chunk that only its neighbour hides. Drawn where that neighbour is shown at another
// level, they leave no crack.
enum { FAR_WALLS = DIRECTION_COUNT, FAR_BUCKETS = 2 * DIRECTION_COUNT };

typedef struct FarMesh {
    Quad *quads;
    uint32_t starts[FAR_BUCKETS + 1];
    Box bounds; // of the quads, in coarse cells from the chunk's origin
} FarMesh;

// How each state looks from afar. Any thread may read it.
typedef struct FarAppearances FarAppearances;

FarAppearances *far_appearances_create(const Content *content, const AppearanceTable *near);
void far_appearances_destroy(FarAppearances *appearances);

// Working memory for one thread.
typedef struct FarMesher FarMesher;

FarMesher *far_mesher_create(const FarAppearances *appearances);
void far_mesher_destroy(FarMesher *mesher);

// Meshes an eighth of a sample; each coordinate of `octant` is 0 or 1. The caller frees the quads.
FarMesh far_mesher_run(FarMesher *mesher, const State sample[SAMPLE_CELLS], Cell octant);
