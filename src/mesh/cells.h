// The mesher's input: the looks and light of a chunk and of one cell all round it.
#pragma once

#include "light/flood.h"
#include "mesh/looks.h"
#include "mesh/quad.h"

typedef struct MeshCells {
    Space space;
    Cell origin;   // of the chunk, in its body
    bool daylight; // every open cell has full sky light and no other, so `light` need not be read
    bool unshaded; // with `daylight`: cubes get no occlusion, and so merge further
    Look looks[PADDED_CELLS];
    Light light[PADDED_CELLS];
} MeshCells;

// Fills in all but the light.
void mesh_cells_gather(MeshCells *cells, const LookTable *table, const Space *space,
                       const Neighbourhood *around);

// Fills in everything, for a light input that covers the whole padded box.
void mesh_cells_prepare(MeshCells *cells, const LookTable *table, const Space *space, Flood *flood,
                        const LightInput *input);

// Sets a quad's occlusion, and its light to the mean of the open cells at each corner. `front` is
// the padded index of the cell that it faces; `du` and `dv` are the strides of its plane.
static inline void quad_shade(Quad *quad, const MeshCells *cells, int front, int du, int dv,
                              unsigned occlusions) {
    quad->face = quad_face(quad) | occlusions << 24;
    if (cells->daylight) {
        for (int corner = 0; corner < 4; corner++) quad->corners[corner] = CORNER_DAYLIGHT;
        return;
    }
    // Sky and block light are spread 16 bits apart, so one sum and one product serve both.
#define SPREAD(offset) (cells->light[front + (offset)] * 0x1001U & 0xf000fU)
    static const uint32_t share[4] = {64, 86, 128, 256}; // 256 over the number of open cells
    uint32_t middle = SPREAD(0);
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; corner++) {
        int u = (corner & 1) != 0 ? du : -du;
        int v = (corner & 2) != 0 ? dv : -dv;
        unsigned occlusion = occlusions >> 2 * corner & 3;
        uint32_t diagonal = SPREAD(u + v) & (0U - (occlusion != 3));
        uint32_t mean = (middle + SPREAD(u) + SPREAD(v) + diagonal) * share[occlusion];
        quad->corners[corner] = (uint16_t)((mean >> 6 & 63) | (mean >> 16 & 63 << 6));
    }
#undef SPREAD
}

// The occlusions of a face from the nine cells of its plane around `front`.
static inline unsigned occlusions_at(const LookTable *table, const MeshCells *cells, int front,
                                     int du, int dv) {
    if (cells->unshaded) return 0;
    unsigned opaque = 0;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        if (i != 4)
            opaque |= (unsigned)(cells->looks[front + (i % 3 - 1) * du + (i / 3 - 1) * dv] >> 15)
                      << i;
    }
    return table->occlusions[opaque];
}

// One unmerged quad, shaded from the plane of cells through `front`.
static inline Quad unit_quad(const LookTable *table, const MeshCells *cells, int index,
                             Direction direction, uint32_t face, int front) {
    int axis = direction_axis(direction);
    int du = padded_stride(plane_u_axis(axis));
    int dv = padded_stride(plane_v_axis(axis));
    Quad quad = {.place = quad_place(index, 1, 1, direction), .face = face};
    quad_shade(&quad, cells, front, du, dv, occlusions_at(table, cells, front, du, dv));
    return quad;
}

// The unmerged quads of any one cell, counted from the chunk's origin. Returns how many.
int cell_quads(const LookTable *table, const MeshCells *cells, Cell cell,
               Quad quads[MAX_BLOCK_FACES]);
