// The mesher's input: the appearances and light of a chunk and of one cell all round it.
#pragma once

#include <string.h>

#include "light/flood.h"
#include "mesh/appearances.h"
#include "mesh/quad.h"

typedef struct MeshCells {
    Space space;
    Cell origin;   // of the chunk, in its body
    bool daylight; // every open cell has full sky light and no other, so `light` need not be read
    bool unshaded; // with `daylight`: cubes get no occlusion, and so merge further
    Appearance appearances[PADDED_CELLS];
    Light light[PADDED_CELLS];
} MeshCells;

// Fills in all but the light.
void mesh_cells_gather(MeshCells *cells, const AppearanceTable *table, const Space *space,
                       const Neighbourhood *around);

// Fills in everything, for a light input that covers the whole padded box.
void mesh_cells_prepare(MeshCells *cells, const AppearanceTable *table, const Space *space,
                        Flood *flood, const LightInput *input);

// Sets a quad's occlusion, and its light to the mean of the open cells at each corner. `front` is
// the padded index of the cell that it faces; `du` and `dv` are the strides of its plane.
static inline void quad_shade(Quad *quad, const MeshCells *cells, int front, int du, int dv,
                              unsigned occlusions) {
    quad->face = quad_face(quad) | occlusions << 24;
    if (cells->daylight) {
        for (int corner = 0; corner < 4; corner++) quad->corners[corner] = CORNER_DAYLIGHT;
        return;
    }
    // All four corners are worked out together, one to a lane.
    typedef int16_t Corners __attribute__((vector_size(sizeof quad->corners)));
    const Light *light = &cells->light[front];
    Corners occlusion = (int16_t)occlusions * (Corners){64, 16, 4, 1} >> 6 & 3;
    Corners along_u = (Corners)((light[-du] | (uint64_t)light[du] << 16) * 0x100000001U);
    Corners along_v = (Corners)((light[-dv] | (uint64_t)light[dv] << 32) * 0x10001U);
    Corners diagonal = (Corners)(light[-du - dv] | (uint64_t)light[du - dv] << 16 |
                                 (uint64_t)light[dv - du] << 32 | (uint64_t)light[du + dv] << 48) &
                       (occlusion != 3);
    int16_t middle = light[0];
    Corners sky = (along_u & 15) + (along_v & 15) + (diagonal & 15) + (int16_t)(middle & 15);
    Corners block = (along_u + along_v + diagonal + middle - sky) >> 4;
    // 256 over the number of open cells.
    Corners share = 64 + ((occlusion > 0) & 22) + ((occlusion > 1) & 42) + ((occlusion > 2) & 128);
    Corners means = (sky * share >> 6 & 63) | (block * share & 63 << 6);
    memcpy(quad->corners, &means, sizeof means);
}

// The occlusions of a face from the nine cells of its plane around `front`.
static inline unsigned occlusions_at(const AppearanceTable *table, const MeshCells *cells,
                                     int front, int du, int dv) {
    if (cells->unshaded) return 0;
    unsigned opaque = 0;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        if (i != 4)
            opaque |=
                (unsigned)(cells->appearances[front + (i % 3 - 1) * du + (i / 3 - 1) * dv] >> 15)
                << i;
    }
    return table->occlusions[opaque];
}

// One unmerged quad, shaded from the plane of cells through `front`.
static inline Quad unit_quad(const AppearanceTable *table, const MeshCells *cells, int index,
                             Direction direction, uint32_t face, int front) {
    int axis = direction_axis(direction);
    int du = padded_stride(plane_u_axis(axis));
    int dv = padded_stride(plane_v_axis(axis));
    Quad quad = {.place = quad_place(index, 1, 1, direction), .face = face};
    quad_shade(&quad, cells, front, du, dv, occlusions_at(table, cells, front, du, dv));
    return quad;
}

// A short cut for a cell of liquid where all around has one up. If it is amid more of its
// appearance and under air, this makes its only quad and is true.
bool open_liquid_quad(const AppearanceTable *table, const MeshCells *cells, Cell cell, Direction up,
                      Quad *quad);

// The unmerged quads of any one cell, counted from the chunk's origin. `appearance` is its own, or
// that which is submerged in it. Returns how many.
int cell_quads(const AppearanceTable *table, const MeshCells *cells, Cell cell,
               Appearance appearance, Quad quads[MAX_BLOCK_FACES]);
