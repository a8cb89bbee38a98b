// The tuned part of the mesher, private to this module: it culls and merges the faces of cubes
// with bit masks. kernel_body.h holds the method, and is compiled once for each instruction set.
#pragma once

#include "mesh/cells.h"

// A word for each row of the padded cells along x: bit x + 1 is cell x, and the row of (y, z) is at
// ROW(y, z). A spare layer at either end lets loops read past the padding without a test.
enum { ROW_LAYER = PADDED_SIDE, ROW_COUNT = PADDED_LAYER + 2 * ROW_LAYER };
#define ROW(y, z) (((y) + 2) * ROW_LAYER + (z) + 1)
#define ROW_INSIDE 0x1fffffffeULL

typedef uint64_t RowBits[ROW_COUNT];

typedef struct Kernel {
    RowBits opaque;
    RowBits others;                 // cells that are neither opaque nor air
    uint32_t other_layers;          // a bit for each y that has some; only those rows are valid
    uint32_t busy_layers;           // the same for layers that may have opaque faces
    RowBits faces[DIRECTION_COUNT]; // valid in `face_rows`
    uint32_t face_rows[DIRECTION_COUNT][CHUNK_SIDE]; // by y, a bit for each z that has faces
    RowBits same[3];  // by axis: the cell has the look of the one before it
    RowBits steps[3]; // by axis: its opacity or light differs from the one before it
    RowBits starts, ends, joined;
    uint32_t anchors[CHUNK_CELLS + 8];
} Kernel;

typedef struct KernelFunctions {
    // Fills `opaque`, `others` and the opaque cubes' `faces`.
    void (*cull)(Kernel *kernel, const MeshCells *cells);
    // Merges `faces` and appends the quads by direction; `starts` gets where each begins.
    void (*merge)(Kernel *kernel, const LookTable *table, const MeshCells *cells, QuadList *quads,
                  uint32_t *starts);
} KernelFunctions;

extern const KernelFunctions KERNEL_PORTABLE;
#if defined(__x86_64__)
extern const KernelFunctions KERNEL_AVX2;
#endif
