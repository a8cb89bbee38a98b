// The tuned part of the mesher, private to this module: it culls and merges the faces of cubes
// with bit masks. kernel_body.h holds the method, and is compiled once for each instruction set.
#pragma once

#include "mesh/cells.h"

// A word for each row of the chunk's cells along x, with bit x for cell x; ROW gives its place.
// A spare layer at either end lets loops read one row past the chunk without a test.
typedef uint32_t Rows[PADDED_SIDE * CHUNK_SIDE];
#define ROW(y, z) (((y) + 1) * CHUNK_SIDE + (z))

// The same for the rows of the padded cells, with one spare layer before them.
typedef uint32_t PaddedRows[PADDED_LAYER + PADDED_SIDE];
#define PADDED_ROW(y, z) (((y) + 2) * PADDED_SIDE + (z) + 1)

// A padded row has 34 cells, so it is kept three times: bit x for cell x - 1, x and x + 1.
enum { LEFT, MIDDLE, RIGHT, SHIFTS };

// Where the sets of layers below have a bit for each y, rows of other layers are not valid.
typedef struct Kernel {
    uint64_t opaque[PADDED_LAYER + PADDED_SIDE]; // by PADDED_ROW, with bit x + 1 for cell x
    uint32_t other_layers;
    Rows others; // cells that are neither opaque nor air
    uint32_t face_layers;
    _Alignas(64) Rows faces[DIRECTION_COUNT]; // valid from the lowest of face_layers to the highest

    uint32_t busy_layers[DIRECTION_COUNT]; // those with faces in each direction
    uint32_t shifted_layers;
    PaddedRows shifted[SHIFTS];  // `opaque`
    PaddedRows steps[3][SHIFTS]; // by axis: opacity or light differs from the cell before
    _Alignas(64) Rows same[3];   // by axis: the cell has the appearance of the one before
    Rows linked, joined, joining, anchors;
    uint32_t anchor_cells[CHUNK_CELLS + 16];
} Kernel;

typedef struct KernelFunctions {
    // Fills `opaque`, `others` and the opaque cubes' `faces`.
    void (*cull)(Kernel *kernel, const MeshCells *cells);
    // Merges `faces` and appends the quads by direction; `starts` gets where each begins.
    void (*merge)(Kernel *kernel, const AppearanceTable *table, const MeshCells *cells,
                  QuadList *quads, uint32_t *starts);
    // Replaces `faces` with those of the cut-out cubes. It takes those cubes out of `others`, and
    // the liquid that has no face; `ups` has a bit for each direction in which that may have a
    // surface.
    void (*cull_others)(Kernel *kernel, const MeshCells *cells, unsigned ups);
} KernelFunctions;

extern const KernelFunctions KERNEL_PORTABLE;
#if defined(__x86_64__)
extern const KernelFunctions KERNEL_AVX2, KERNEL_AVX512;
#endif
