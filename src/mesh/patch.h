// The mesh of a chunk in a form that edits patch in place: unmerged quads, and a table from each
// face of each cell to its slot. An edit adds, rewrites or swap-removes only the quads that it
// touches, and notes their slots so that only those need uploading.
#pragma once

#include "mesh/mesher.h"

// More touched slots than this are not listed: all of the pass counts as touched.
enum { PATCH_MAX_TOUCHED = 192 };

typedef struct PatchPass {
    QuadList quads;
    ARRAY(uint32_t) next; // by slot: the next quad of the same cell and direction
    // Since the last patch_mesh_forget_touches. Slots may repeat, or lie past the end.
    uint32_t touched[PATCH_MAX_TOUCHED];
    size_t touched_count;
} PatchPass;

typedef struct PatchMesh {
    const AppearanceTable *table;
    MeshCells cells;
    PatchPass passes[PASS_COUNT];
    // By chunk_index and direction: a quad's pass << 30 | slot + 1, or 0 for none.
    uint32_t (*first)[DIRECTION_COUNT];
} PatchMesh;

// `mesh` is the merged mesh of `cells`.
PatchMesh *patch_mesh_create(const AppearanceTable *table, const MeshCells *cells,
                             const Mesh *mesh);
void patch_mesh_destroy(PatchMesh *patch);

// Changes a cell of the chunk or its border, counted from the chunk's origin. Faces and occlusion
// are right at once; light is right again after patch_mesh_relight.
void patch_mesh_set(PatchMesh *patch, Cell cell, Appearance appearance);

// Takes the light of the cells in a box from a padded array, and rewrites the quads that it
// changes.
void patch_mesh_relight(PatchMesh *patch, Box box, const Light light[PADDED_CELLS]);

void patch_mesh_forget_touches(PatchMesh *patch);
