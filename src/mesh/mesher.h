// Turns the padded cells of a chunk into merged quads, with occlusion and light, in four passes.
#pragma once

#include "mesh/cells.h"

// The widest instructions to use, where the processor has them. All give the same quads in the
// same order.
typedef enum MesherPath { MESHER_FASTEST, MESHER_AVX2, MESHER_PORTABLE } MesherPath;

// Working memory for one thread.
typedef struct Mesher Mesher;

Mesher *mesher_create(const AppearanceTable *table, MesherPath path);
void mesher_destroy(Mesher *mesher);

// The quads belong to the mesher, and last until it runs again.
Mesh mesher_run(Mesher *mesher, const MeshCells *cells);

// A copy whose quads the caller frees.
Mesh mesh_copy(const Mesh *mesh);
