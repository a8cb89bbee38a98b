// The meshes that the game shows: one for each chunk nearby, and coarser ones beyond. A renderer
// reads these and changes nothing but a patch's list of touched slots.
#pragma once

#include "mesh/far_mesh.h"
#include "mesh/patch.h"

// Chunks this near the eye have patches, so that whatever the player can reach changes at once.
#define PATCH_RADIUS 14.0

typedef struct View {
    Cell place;
    double distance;  // blocks, from where the eye was when the scene was last worked out
    uint64_t version; // 0 until it is built; new whenever the quads are replaced wholesale
    Mesh mesh;        // empty while there is a patch
    PatchMesh *patch; // near the player
    bool shown;       // no far view stands in for it

    // The scene's own.
    bool stale; // the quads must be rebuilt
    Box dim;    // cells whose light the patch has yet to take
    struct MeshJob *job;
    Box missed_cells, missed_light; // what changed after the job took its snapshot
} View;

// A chunk of cells that are 2^level blocks a side.
typedef struct FarView {
    int level;
    Cell place;       // counted in such chunks
    uint64_t version; // no other far view of the world has had it
    FarMesh mesh;
    unsigned walls; // a bit for each side on which its wall is needed
} FarView;

static inline Box far_view_box(const FarView *view) {
    return coarse_blocks(chunk_box(view->place), view->level);
}
