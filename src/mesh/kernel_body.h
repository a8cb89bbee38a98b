// The method of the mesh kernel. The including file first defines these on rows of cells:
//
//   opaque_bits(looks)           34 cells: which are opaque
//   other_bits(looks)            32 cells: which are neither opaque nor air
//   same_look_bits(a, b)         32 cells: which have equal looks
//   other_light_bits(a, b)       34 cells: which have unequal light
//   nonzero_words(words)         32 words: which are not zero
//   column_bits(words, bit)      3 words: that bit of each
//
// Two faces are linked when they have the same look and the nine cells before each are alike, which
// makes their occlusion and light equal. Linked faces form runs along u, and a run is joined to the
// one in the row before when both have the same ends and are linked along v.
#pragma once

#include <string.h>

#include "mesh/kernel.h"

#define INLINE static inline __attribute__((always_inline))

INLINE int row_cells(int row) { return (row - ROW_LAYER) * PADDED_SIDE; }

INLINE int row_step(Direction direction) {
    return direction_axis(direction) == 0 ? 0 : padded_step(direction) / PADDED_SIDE;
}

// The row of cells that a row of faces looks at, moved so that the bits line up.
INLINE uint64_t in_front(uint64_t row, Direction direction) {
    return direction == PLUS_X ? row >> 1 : direction == MINUS_X ? row << 1 : row;
}

static void find_opaque(Kernel *kernel, const MeshCells *cells) {
    uint64_t some = 0; // by padded layer: has an opaque cell
    uint64_t full = 0; // has nothing else
    kernel->other_layers = 0;
    for (int y = -1; y <= CHUNK_SIDE; y++) {
        uint64_t any = 0;
        uint64_t all = ~0ULL;
        uint64_t any_other = 0;
        for (int row = ROW(y, -1); row <= ROW(y, CHUNK_SIDE); row++) {
            const Look *looks = &cells->looks[row_cells(row)];
            uint64_t opaque = opaque_bits(looks);
            uint64_t other = other_bits(looks + 1);
            kernel->opaque[row] = opaque;
            kernel->others[row] = other << 1;
            any |= opaque;
            all &= opaque;
            any_other |= other;
        }
        some |= (uint64_t)(any != 0) << (y + 1);
        full |= (uint64_t)(all == (1ULL << PADDED_SIDE) - 1) << (y + 1);
        kernel->other_layers |= (uint32_t)((uint64_t)(any_other != 0) << (y + 1) >> 1);
    }
    kernel->busy_layers = (uint32_t)((some & ~(full & full << 1 & full >> 1)) >> 1);
}

static void cull(Kernel *kernel, const MeshCells *cells) {
    find_opaque(kernel, cells);
    memset(kernel->face_rows, 0, sizeof kernel->face_rows);
    for (uint32_t layers = kernel->busy_layers; layers != 0; layers &= layers - 1) {
        int y = lowest_bit(layers);
        const uint64_t *restrict opaque = &kernel->opaque[ROW(y, 0)];
#pragma GCC unroll 6
        EACH_DIRECTION (direction) {
            uint64_t *restrict faces = &kernel->faces[direction][ROW(y, 0)];
            for (int z = 0; z < CHUNK_SIDE; z++) {
                faces[z] =
                    opaque[z] & ~in_front(opaque[z + row_step(direction)], direction) & ROW_INSIDE;
            }
            kernel->face_rows[direction][y] = nonzero_words(faces);
        }
    }
}

// Fills `same` for the rows that have faces, and returns the layers that have any.
static uint32_t compare_looks(Kernel *kernel, const MeshCells *cells) {
    uint32_t layers = 0;
    for (int y = 0; y < CHUNK_SIDE; y++) {
        uint32_t rows = 0;
        EACH_DIRECTION (direction) {
            rows |= kernel->face_rows[direction][y];
        }
        layers |= (uint32_t)(rows != 0) << y;
        for (; rows != 0; rows &= rows - 1) {
            int row = ROW(y, lowest_bit(rows));
            const Look *looks = &cells->looks[row_cells(row) + 1];
#pragma GCC unroll 3
            for (int axis = 0; axis < 3; axis++) {
                kernel->same[axis][row] = same_look_bits(looks, looks - padded_stride(axis)) << 1;
            }
        }
    }
    return layers;
}

// Fills `steps` for the given layers and those beside them. The first cell on each axis has none
// before it, and gets bits that no link reads.
static void compare_shades(Kernel *kernel, const MeshCells *cells, uint64_t layers) {
    for (uint64_t padded = layers | layers << 1 | layers << 2; padded != 0; padded &= padded - 1) {
        int first = ROW(lowest_bit(padded) - 1, -1);
        const uint64_t *restrict opaque = &kernel->opaque[first];
        uint64_t *restrict along_x = &kernel->steps[0][first];
        uint64_t *restrict along_y = &kernel->steps[1][first];
        uint64_t *restrict along_z = &kernel->steps[2][first];
        for (int i = 0; i < ROW_LAYER; i++) {
            along_x[i] = opaque[i] ^ opaque[i] << 1;
            along_y[i] = opaque[i] ^ opaque[i - ROW_LAYER];
            along_z[i] = opaque[i] ^ opaque[i - 1];
        }
        for (int i = 0; i < ROW_LAYER && !cells->daylight; i++) {
            int at = row_cells(first + i);
            const Light *light = &cells->light[at];
            along_x[i] |= other_light_bits(light, light - (at > 0)) | (at == 0 ? ~0ULL : 0);
            if (at >= PADDED_LAYER) along_y[i] |= other_light_bits(light, light - PADDED_LAYER);
            if (at >= PADDED_SIDE) along_z[i] |= other_light_bits(light, light - PADDED_SIDE);
        }
    }
}

// The faces of a row whose nine cells differ from those of the face before them along `axis`.
INLINE uint64_t shade_steps(const Kernel *kernel, int row, Direction direction, int axis) {
    const uint64_t *steps = &kernel->steps[axis][row + row_step(direction)];
    if (direction_axis(direction) == 0) {
        uint64_t any = 0;
#pragma GCC unroll 9
        for (int i = 0; i < 9; i++) any |= steps[(i / 3 - 1) * ROW_LAYER + i % 3 - 1];
        return in_front(any, direction);
    }
    int dv = direction_axis(direction) == 1 ? 1 : ROW_LAYER;
    uint64_t any = steps[-dv] | steps[0] | steps[dv];
    return any | any << 1 | any >> 1;
}

// The faces of a row that are linked to the face before them along `axis`.
INLINE uint64_t links(const Kernel *kernel, int y, int z, Direction direction, int axis) {
    int row = ROW(y, z);
    const uint64_t *faces = &kernel->faces[direction][row];
    uint64_t before = faces[0] << 1;
    if (axis != 0) {
        const uint32_t *rows = kernel->face_rows[direction];
        uint64_t valid = (axis == 2 ? rows[y] << 1 : y > 0 ? rows[y - 1] : 0) >> z & 1;
        before = faces[axis == 2 ? -1 : -ROW_LAYER] & (0 - valid);
    }
    return faces[0] & before & kernel->same[axis][row] & ~shade_steps(kernel, row, direction, axis);
}

// Notes a quad for each bit. It writes four whether or not there are that many, since a loop of
// unknown length would cost a mispredicted branch on most rows.
INLINE uint32_t *add_anchors(uint32_t *anchors, int y, int z, uint64_t bits) {
    uint32_t base = (uint32_t)chunk_index(cell_at(0, y, z)) - 1;
    uint32_t *end = anchors + __builtin_popcountll(bits);
    do {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            anchors[i] = base + (uint32_t)lowest_bit(bits | 1ULL << 63);
            bits &= bits - 1;
        }
        anchors += 4;
    } while (bits != 0);
    return end;
}

// For faces across y or z, whose runs lie along the bits of a row. One addition finds the runs in
// which every face may join: the carry from a run's start reaches its end only through good bits.
//
//   good, less ends   0 1 1 0 1 0 1      (bits run right to left: two runs of three and four)
//   + starts          0 0 1 0 0 0 1
//   = sum             1 0 0 0 1 1 0      the left run's end is set, the right one's is not
INLINE uint32_t *find_row_runs(Kernel *kernel, int y, Direction direction, uint32_t *anchors) {
    int v_axis = plane_v_axis(direction_axis(direction));
    int dv = v_axis == 2 ? 1 : ROW_LAYER;
    for (uint32_t rows = kernel->face_rows[direction][y]; rows != 0; rows &= rows - 1) {
        int z = lowest_bit(rows);
        int row = ROW(y, z);
        uint64_t faces = kernel->faces[direction][row];
        uint64_t linked = links(kernel, y, z, direction, 0);
        uint64_t starts = faces & ~linked;
        uint64_t ends = faces & ~(linked >> 1);
        uint64_t good = links(kernel, y, z, direction, v_axis) &
                        ~(starts ^ kernel->starts[row - dv]) & ~(ends ^ kernel->ends[row - dv]);
        uint64_t joined = ((good & ~ends) + starts) & good & ends;
        kernel->starts[row] = starts;
        kernel->ends[row] = ends;
        kernel->joined[row] = joined;
        anchors = add_anchors(anchors, y, z, ends & ~joined);
    }
    return anchors;
}

// For faces across x, where each bit is a plane of its own and runs go from row to row along z.
INLINE uint32_t *find_column_runs(Kernel *kernel, int y, Direction direction, uint32_t *anchors) {
    uint64_t linked[CHUNK_SIDE + 1] = {0};
    for (uint32_t rows = kernel->face_rows[direction][y]; rows != 0; rows &= rows - 1) {
        linked[lowest_bit(rows)] = links(kernel, y, lowest_bit(rows), direction, 2);
    }
    uint64_t good_so_far = 0;
    for (uint32_t rows = kernel->face_rows[direction][y]; rows != 0; rows &= rows - 1) {
        int z = lowest_bit(rows);
        int row = ROW(y, z);
        uint64_t faces = kernel->faces[direction][row];
        uint64_t starts = faces & ~linked[z];
        uint64_t ends = faces & ~linked[z + 1];
        good_so_far = (good_so_far | starts) & links(kernel, y, z, direction, 1) &
                      ~(starts ^ kernel->starts[row - ROW_LAYER]) &
                      ~(ends ^ kernel->ends[row - ROW_LAYER]);
        kernel->starts[row] = starts;
        kernel->ends[row] = ends;
        kernel->joined[row] = good_so_far & ends;
        anchors = add_anchors(anchors, y, z, ends & ~good_so_far);
    }
    return anchors;
}

// Which of the nine cells before a face are opaque.
INLINE unsigned opaque_before(const Kernel *kernel, int row, int bit, Direction direction) {
    const uint64_t *opaque = &kernel->opaque[row + row_step(direction)];
    if (direction_axis(direction) == 0) {
        bit += direction_sign(direction);
        return column_bits(opaque - ROW_LAYER - 1, bit) | column_bits(opaque - 1, bit) << 3 |
               column_bits(opaque + ROW_LAYER - 1, bit) << 6;
    }
    int dv = direction_axis(direction) == 1 ? 1 : ROW_LAYER;
    return (unsigned)((opaque[-dv] >> (bit - 1) & 7) | (opaque[0] >> (bit - 1) & 7) << 3 |
                      (opaque[dv] >> (bit - 1) & 7) << 6);
}

// `index` is the cell at the end of the quad's first run.
INLINE void make_quad(const Kernel *kernel, const LookTable *table, const MeshCells *cells,
                      int index, Direction direction, Quad *quad) {
    int axis = direction_axis(direction);
    Cell cell = chunk_index_cell(index);
    int row = ROW(cell.y, cell.z);
    int bit = cell.x + 1;
    int width = 1;
    if (axis == 0) {
        while ((kernel->starts[row - width + 1] >> bit & 1) == 0) width++;
    } else {
        width += __builtin_clzll(kernel->starts[row] << (63 - bit));
    }
    int height = 1;
    while ((kernel->joined[row + height * (axis == 1 ? 1 : ROW_LAYER)] >> bit & 1) != 0) height++;

    int at = row_cells(row) + bit;
    quad->place =
        quad_place(index - (width - 1) * (axis == 0 ? CHUNK_SIDE : 1), width, height, direction);
    quad->face = table->infos[cells->looks[at]].first_face + direction;
    quad_shade(quad, cells, at + padded_step(direction), padded_stride(plane_u_axis(axis)),
               padded_stride(plane_v_axis(axis)),
               table->occlusions[opaque_before(kernel, row, bit, direction)]);
}

INLINE void merge_direction(Kernel *kernel, const LookTable *table, const MeshCells *cells,
                            uint32_t layers, Direction direction, QuadList *quads) {
    int first = lowest_bit(layers);
    memset(&kernel->joined[ROW(first, -1)], 0,
           (size_t)(highest_bit(layers) - first + 2) * ROW_LAYER * sizeof(uint64_t));
    uint32_t *end = kernel->anchors;
    for (; layers != 0; layers &= layers - 1) {
        int y = lowest_bit(layers);
        end = direction_axis(direction) == 0 ? find_column_runs(kernel, y, direction, end)
                                             : find_row_runs(kernel, y, direction, end);
    }
    size_t count = (size_t)(end - kernel->anchors);
    ARRAY_RESERVE(*quads, count);
    Quad *restrict out = &quads->items[quads->count];
    for (size_t i = 0; i < count; i++)
        make_quad(kernel, table, cells, (int)kernel->anchors[i], direction, &out[i]);
    quads->count += count;
}

static void merge(Kernel *kernel, const LookTable *table, const MeshCells *cells, QuadList *quads,
                  uint32_t *starts) {
    uint32_t layers = compare_looks(kernel, cells);
    compare_shades(kernel, cells, layers);
#pragma GCC unroll 6
    EACH_DIRECTION (direction) {
        starts[direction] = (uint32_t)quads->count;
        if (layers != 0) merge_direction(kernel, table, cells, layers, direction, quads);
    }
}
