// The textbook baselines. The mesher tests six neighbours for each cell and writes float arrays,
// with no occlusion. The edit finds each face by searching those arrays, then copies them out and
// recomputes their normals, as code that hands a whole mesh to an engine must.
#pragma once

#include "bench.h"

typedef struct PerFace PerFace;

PerFace *per_face_create(void);
void per_face_destroy(PerFace *mesh);

// Returns the number of faces.
size_t per_face_build(PerFace *mesh, const uint8_t bytes[PADDED_CELLS]);

// Changes a cell inside the chunk, between air and a block. Returns the number of faces.
size_t per_face_edit(PerFace *mesh, uint8_t bytes[PADDED_CELLS], Cell cell, uint8_t block);
