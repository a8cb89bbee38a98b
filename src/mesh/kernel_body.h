// The method of the mesh kernel. The including file first defines these:
//
//   opaque_bits(appearances)        34 cells: which are opaque
//   other_bits(appearances)         32 cells: which are neither opaque nor air
//   kind_bits(appearances, kind)    32 cells: which are of that kind
//   same_appearance_bits(a, b, m)   32 cells: which have appearances that are equal in the bits of
//   m other_light_bits(a, b)    34 cells: which have unequal light nonzero_words(words)      32
//   words: which are not zero has_nonzero_word(words)   32 words: whether any is not
//   bits_of_3(words, bit)     3 long words: that bit of each
//   bits_of_8(words, bit)     8 words: that bit of each
//   lowest_bit_or_any(bits)   as lowest_bit, with any result for zero and no branch
//   list_bits(out, bits, n)   optional: writes n plus the place of each set bit, and up to 15 more
//   shade_lit(...)            as quad_shade, for cells that are not all in daylight
//
// Two faces are linked when they have the same appearance and the nine cells before each are alike,
// which makes their occlusion and light equal. Linked faces form runs, and a run is joined to the
// one beside it when both have the same ends and are linked across. All that is worked out for
// whole layers by loops without branches, which the compiler turns into vector code; only the last
// step, one quad for each run that is joined to none before it, goes face by face.
#pragma once

#include <string.h>

#include "mesh/kernel.h"

#define INLINE static inline __attribute__((always_inline))

// Tells the compiler that the arrays of the loop that follows do not overlap.
#if defined(__clang__)
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#endif

// The axis that a direction's runs lie along, and the one across which they are joined.
INLINE int run_axis(Direction direction) { return direction_axis(direction) == 0 ? 1 : 0; }
INLINE int join_axis(Direction direction) { return direction_axis(direction) == 2 ? 1 : 2; }

// From a row to the next along y or z.
INLINE int row_stride(int axis) { return axis == 1 ? CHUNK_SIDE : 1; }
INLINE int padded_row_stride(int axis) { return axis == 1 ? PADDED_SIDE : 1; }

// Where the cells that a row of faces looks at are: how many padded rows on, and in which copy.
INLINE int front_row(Direction direction) { return padded_step(direction) / PADDED_SIDE; }
INLINE int front_shift(Direction direction) {
    return direction == PLUS_X ? RIGHT : direction == MINUS_X ? LEFT : MIDDLE;
}

INLINE const Appearance *row_appearances(const MeshCells *cells, int y, int z) {
    return &cells->appearances[padded_index(cell_at(0, y, z))];
}

#define FULL_ROW ((1ULL << PADDED_SIDE) - 1)

// Many layers are all ground or all air, which their least and greatest appearances show: taken as
// signed, opaque appearances are negative and air is zero.
INLINE bool is_plain_layer(const Appearance *appearances, uint64_t *row) {
    int16_t least = INT16_MAX;
    int16_t greatest = INT16_MIN;
    for (int i = 0; i < PADDED_LAYER; i++) {
        int16_t appearance = (int16_t)appearances[i];
        least = appearance < least ? appearance : least;
        greatest = appearance > greatest ? appearance : greatest;
    }
    *row = greatest < 0 ? FULL_ROW : 0;
    return greatest < 0 || (least == 0 && greatest == 0);
}

// Sets the layer's bits in `some` and `full`. One that lies on a mixed layer is taken to be mixed.
static void read_layer(Kernel *kernel, const MeshCells *cells, int y, uint64_t *some,
                       uint64_t *full) {
    const Appearance *appearances = row_appearances(cells, y, -1) - 1;
    uint64_t *opaque = &kernel->opaque[PADDED_ROW(y, -1)];
    uint64_t any = 0;
    uint64_t all = FULL_ROW;
    if (((*some & ~*full) << 1 >> (y + 1) & 1) == 0 && is_plain_layer(appearances, &any)) {
        all = any;
        for (int z = 0; z < PADDED_SIDE; z++) opaque[z] = all;
    } else {
        uint32_t others[PADDED_SIDE];
        for (ptrdiff_t z = 0; z < PADDED_SIDE; z++) {
            others[z] = other_bits(&appearances[z * PADDED_SIDE + 1]);
            opaque[z] = opaque_bits(&appearances[z * PADDED_SIDE]);
        }
        any = 0;
        for (int z = 0; z < PADDED_SIDE; z++) {
            any |= opaque[z];
            all &= opaque[z];
        }
        if (y >= 0 && y < CHUNK_SIDE && nonzero_words(others + 1) != 0) {
            kernel->other_layers |= 1U << y;
            memcpy(&kernel->others[ROW(y, 0)], others + 1, CHUNK_SIDE * sizeof *others);
        }
    }
    *some |= (uint64_t)(any != 0) << (y + 1);
    *full |= (uint64_t)(all == FULL_ROW) << (y + 1);
}

// Does nothing if those layers are done already.
static void shift_opaque(Kernel *kernel, int low, int high) {
    uint32_t layers = (2U << high) - (1U << low);
    if ((layers & ~kernel->shifted_layers) == 0) return;
    kernel->shifted_layers |= layers;
    INDEPENDENT
    for (int row = PADDED_ROW(low - 1, -1); row <= PADDED_ROW(high + 1, CHUNK_SIDE); row++) {
        kernel->shifted[LEFT][row] = (uint32_t)kernel->opaque[row];
        kernel->shifted[MIDDLE][row] = (uint32_t)(kernel->opaque[row] >> 1);
        kernel->shifted[RIGHT][row] = (uint32_t)(kernel->opaque[row] >> 2);
    }
}

static void cull(Kernel *kernel, const MeshCells *cells) {
    uint64_t some = 0; // by padded layer: has an opaque cell
    uint64_t full = 0; // has nothing else
    kernel->other_layers = kernel->shifted_layers = 0;
    for (int y = -1; y <= CHUNK_SIDE; y++) read_layer(kernel, cells, y, &some, &full);
    kernel->face_layers = (uint32_t)((some & ~(full & full << 1 & full >> 1)) >> 1);
    if (kernel->face_layers == 0) return;
    int high = highest_bit(kernel->face_layers);
    shift_opaque(kernel, lowest_bit(kernel->face_layers), high);
    for (int y = lowest_bit(kernel->face_layers); y <= high; y++) {
        const uint32_t *opaque = &kernel->shifted[MIDDLE][PADDED_ROW(y, 0)];
#pragma GCC unroll 6
        EACH_DIRECTION (direction) {
            const uint32_t *front =
                &kernel->shifted[front_shift(direction)][PADDED_ROW(y, 0) + front_row(direction)];
            uint32_t *faces = &kernel->faces[direction][ROW(y, 0)];
            INDEPENDENT
            for (int z = 0; z < CHUNK_SIDE; z++) faces[z] = opaque[z] & ~front[z];
        }
    }
}

INLINE uint32_t opaque_beside(const Kernel *kernel, int y, int z, Direction direction) {
    return (uint32_t)(kernel->opaque[PADDED_ROW(y, z) + front_row(direction)] >>
                      front_shift(direction));
}

static void cull_others_in_row(Kernel *kernel, const MeshCells *cells, unsigned ups, int y, int z) {
    const Appearance *appearances = row_appearances(cells, y, z);
    uint32_t cutouts = kind_bits(appearances, APPEARANCE_CUTOUT);
    uint32_t hidden = kind_bits(appearances, APPEARANCE_LIQUID);
    static const Appearance air[CHUNK_SIDE] = {0};
    if (hidden != 0) hidden &= same_appearance_bits(appearances, air, APPEARANCE_SUBMERGED);
    if (cutouts != 0) {
        if (kernel->face_layers == 0) memset(kernel->faces, 0, sizeof kernel->faces);
        kernel->face_layers |= 1U << y;
#pragma GCC unroll 6
        EACH_DIRECTION (direction) {
            kernel->faces[direction][ROW(y, z)] =
                cutouts & ~opaque_beside(kernel, y, z, direction) &
                ~same_appearance_bits(appearances, appearances + padded_step(direction),
                                      APPEARANCE_WHICH_CUBE);
        }
    }
#pragma GCC unroll 6
    EACH_DIRECTION (direction) {
        if (hidden == 0) break;
        hidden &= same_appearance_bits(appearances, appearances + padded_step(direction),
                                       APPEARANCE_WHICH_LIQUID) |
                  ((ups >> direction & 1) != 0 ? 0 : opaque_beside(kernel, y, z, direction));
    }
    kernel->others[ROW(y, z)] &= ~(cutouts | hidden);
}

static void cull_others(Kernel *kernel, const MeshCells *cells, unsigned ups) {
    kernel->face_layers = 0;
    for (uint32_t layers = kernel->other_layers; layers != 0; layers &= layers - 1) {
        int y = lowest_bit(layers);
        for (uint32_t rows = nonzero_words(&kernel->others[ROW(y, 0)]); rows != 0; rows &= rows - 1)
            cull_others_in_row(kernel, cells, ups, y, lowest_bit(rows));
    }
}

// Fills `same` for the rows of a layer that have faces, and notes the directions that have any. No
// face is linked out of the chunk.
static void compare_appearances(Kernel *kernel, const MeshCells *cells, int y) {
    uint32_t any[CHUNK_SIDE] = {0};
#pragma GCC unroll 6
    EACH_DIRECTION (direction) {
        const uint32_t *faces = &kernel->faces[direction][ROW(y, 0)];
        for (int z = 0; z < CHUNK_SIDE; z++) any[z] |= faces[z];
        kernel->busy_layers[direction] |= (uint32_t)has_nonzero_word(faces) << y;
    }
    for (uint32_t rows = nonzero_words(any); rows != 0; rows &= rows - 1) {
        int z = lowest_bit(rows);
        const Appearance *appearances = row_appearances(cells, y, z);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++)
            kernel->same[axis][ROW(y, z)] = same_appearance_bits(
                appearances, appearances - padded_stride(axis), APPEARANCE_WHOLE);
    }
    kernel->same[2][ROW(y, 0)] = 0;
}

// Adds the steps in light to those in opacity. The first cell on an axis has none before it; it is
// compared with whatever is there in memory, and no link reads the result.
static void compare_light(Kernel *kernel, const MeshCells *cells, int y) {
    _Static_assert(offsetof(MeshCells, light) >= PADDED_LAYER, "reads a layer before the light");
    uint64_t steps[3][PADDED_SIDE];
    const Light *light =
        (const Light *)cells + offsetof(MeshCells, light) + padded_index(cell_at(-1, y, -1));
    for (int z = 0; z < PADDED_SIDE; z++, light += PADDED_SIDE) {
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++)
            steps[axis][z] = other_light_bits(light, light - padded_stride(axis));
    }
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        INDEPENDENT
        for (int z = 0; z < PADDED_SIDE; z++) {
            uint64_t row = steps[axis][z];
            kernel->steps[axis][MIDDLE][PADDED_ROW(y, z - 1)] |=
                (uint32_t)(row | row >> 1 | row >> 2);
            if (axis == 0) continue;
            kernel->steps[axis][LEFT][PADDED_ROW(y, z - 1)] |= (uint32_t)row;
            kernel->steps[axis][RIGHT][PADDED_ROW(y, z - 1)] |= (uint32_t)(row >> 2);
        }
    }
}

// Fills `steps`. Faces across y and z have all three shifts before them, so MIDDLE is the union
// of the three. No face across x is linked along x, so that axis needs only the union.
static void compare_shades(Kernel *kernel, const MeshCells *cells, int low, int high) {
    const uint32_t *left = kernel->shifted[LEFT];
    const uint32_t *middle = kernel->shifted[MIDDLE];
    const uint32_t *right = kernel->shifted[RIGHT];
    INDEPENDENT
    for (int row = PADDED_ROW(low - 1, -1); row <= PADDED_ROW(high + 1, CHUNK_SIDE); row++) {
        kernel->steps[0][MIDDLE][row] =
            (left[row] ^ left[row] << 1) | (middle[row] ^ left[row]) | (right[row] ^ middle[row]);
#pragma GCC unroll 2
        for (int axis = 1; axis < 3; axis++) {
            int before = row - padded_row_stride(axis);
            uint32_t on_left = left[row] ^ left[before];
            uint32_t on_right = right[row] ^ right[before];
            kernel->steps[axis][MIDDLE][row] = on_left | on_right | (middle[row] ^ middle[before]);
            kernel->steps[axis][LEFT][row] = on_left;
            kernel->steps[axis][RIGHT][row] = on_right;
        }
    }
    for (int y = low - 1; y <= high + 1 && !cells->daylight; y++) compare_light(kernel, cells, y);
}

// Each kind of shading gets loops of its own.
typedef enum Shading { SHADING_NONE, SHADING_OCCLUSION, SHADING_LIGHT } Shading;

// The faces of a row that are linked to the face before them along `axis`.
INLINE uint32_t links(const Kernel *kernel, int y, int z, Direction direction, int axis,
                      bool shaded) {
    const uint32_t *steps =
        &kernel->steps[axis][front_shift(direction)][PADDED_ROW(y, z) + front_row(direction)];
    int across = padded_row_stride(join_axis(direction));
    uint32_t differs = steps[-across] | steps[0] | steps[across];
    if (direction_axis(direction) == 0) {
        differs |= steps[-PADDED_SIDE - 1] | steps[-PADDED_SIDE] | steps[-PADDED_SIDE + 1] |
                   steps[PADDED_SIDE - 1] | steps[PADDED_SIDE] | steps[PADDED_SIDE + 1];
    }
    const uint32_t *faces = &kernel->faces[direction][ROW(y, z)];
    uint32_t before = axis == 0 ? faces[0] << 1 : faces[-row_stride(axis)];
    return faces[0] & before & kernel->same[axis][ROW(y, z)] & ~(shaded ? differs : 0);
}

// The faces of a row that the next face of their run is linked to.
INLINE uint32_t continued(const uint32_t *linked, Direction direction) {
    return run_axis(direction) == 0 ? linked[0] >> 1 : linked[CHUNK_SIDE];
}

// A run joins the one before it if all of its faces are good: linked across, and linked along as
// that one's are. Where runs lie along the bits, one addition tells: the carry from a run's start
// reaches its end only through good faces. Where they go up the layers, `joining` is that carry.
//
//   good, less ends   0 1 1 0 1 0 1      (bits run right to left: a run of four, then one of three)
//   + starts          0 0 1 0 0 0 1
//   = sum             1 0 0 0 1 1 0      the left run's end is set, the right one's is not
INLINE void join_runs(Kernel *kernel, int y, Direction direction, bool shaded) {
    int back = row_stride(join_axis(direction));
    INDEPENDENT
    for (int z = 0; z < CHUNK_SIDE; z++) {
        int row = ROW(y, z);
        const uint32_t *linked = &kernel->linked[row];
        uint32_t starts = kernel->faces[direction][row] & ~linked[0];
        uint32_t ends = kernel->faces[direction][row] & ~continued(linked, direction);
        uint32_t good = links(kernel, y, z, direction, join_axis(direction), shaded) &
                        ~(linked[0] ^ linked[-back]) &
                        ~(continued(linked, direction) ^ continued(linked - back, direction));
        if (run_axis(direction) == 0) {
            good &= (good & ~ends) + starts;
        } else {
            good &= starts | kernel->joining[row - CHUNK_SIDE];
            kernel->joining[row] = good;
        }
        kernel->joined[row] = good & ends;
        kernel->anchors[row] = ~good & ends;
    }
}

INLINE void clear_layer(Rows rows, int y) {
    memset(&rows[ROW(y, 0)], 0, CHUNK_SIDE * sizeof *rows);
}

#ifndef list_bits
// It writes four at a time whether or not there are that many, since a loop of unknown length would
// cost a mispredicted branch on most words.
INLINE void list_bits(uint32_t *out, uint64_t bits, int base) {
    do {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++, bits &= bits - 1)
            *out++ = (uint32_t)(base + lowest_bit_or_any(bits));
    } while (bits != 0);
}
#endif

// Lists the cells of the set bits, two rows to a word.
INLINE uint32_t *list_anchors(const Kernel *kernel, int y, uint32_t *end) {
    const uint32_t *rows = &kernel->anchors[ROW(y, 0)];
    uint32_t busy = nonzero_words(rows);
    for (busy = (busy | busy >> 1) & 0x55555555U; busy != 0; busy &= busy - 1) {
        uint64_t bits = 0;
        memcpy(&bits, &rows[lowest_bit(busy)], sizeof bits);
        list_bits(end, bits, (y * CHUNK_SIDE + lowest_bit(busy)) * CHUNK_SIDE);
        end += __builtin_popcountll(bits);
    }
    return end;
}

// How many rows in a row have a bit set, from `rows` on in steps of `stride`.
INLINE unsigned count_rows(const uint32_t *rows, ptrdiff_t stride, unsigned bit) {
    unsigned count = 0;
    if (stride == 1) {
        count = (unsigned)lowest_bit_or_any(~bits_of_8(rows, (int)bit));
        if (__builtin_expect(count < 8, 1)) return count;
    }
    while ((rows[count * stride] >> bit & 1) != 0) count++;
    return count;
}

// Which of the nine cells before a face are opaque. `own` is the row of its cell.
INLINE unsigned opaque_before(const uint64_t *own, unsigned x, Direction direction) {
    const uint64_t *opaque = own + front_row(direction);
    if (direction_axis(direction) == 0) {
        int bit = (int)x + 1 + direction_sign(direction);
        return bits_of_3(opaque - PADDED_SIDE - 1, bit) | bits_of_3(opaque - 1, bit) << 3 |
               bits_of_3(opaque + PADDED_SIDE - 1, bit) << 6;
    }
    int dv = padded_row_stride(join_axis(direction));
    return (unsigned)((opaque[-dv] >> x & 7) + (opaque[0] >> x & 7) * 8 +
                      (opaque[dv] >> x & 7) * 64);
}

// `index` is the cell at the end of the quad's first run.
INLINE void make_quad(const Kernel *kernel, const AppearanceTable *table, const MeshCells *cells,
                      unsigned index, Direction direction, Shading shading, Quad *restrict out) {
    int axis = direction_axis(direction);
    unsigned x = index & 31;
    size_t row = index >> 5;
    size_t padded_row = row + (PADDED_SIDE - CHUNK_SIDE) * (row >> 5) + PADDED_ROW(0, 0);
    int across = row_stride(join_axis(direction));
    unsigned joins = count_rows(&kernel->joined[ROW(0, 0) + across] + row, across, x);
    const uint32_t *linked = &kernel->linked[ROW(0, 0)] + row;
    // As quad_place, with the start moved back along the run.
    uint32_t place = index + (direction << 25);
    if (axis == 0) {
        place += (joins << 15) +
                 count_rows(linked, -CHUNK_SIDE, x) * ((1 << 20) - CHUNK_SIDE * CHUNK_SIDE);
    } else {
        place += (joins << 20) + (unsigned)__builtin_clz(~*linked << (31 - x)) * ((1 << 15) - 1);
    }
    size_t at = padded_row * PADDED_SIDE - PADDED_LAYER + x + 1;
    unsigned occlusions =
        shading == SHADING_NONE
            ? 0
            : table->occlusions[opaque_before(kernel->opaque + padded_row, x, direction)];
    uint64_t face =
        table->infos[cells->appearances[at]].first_face + direction + (occlusions << 24);
    const uint64_t words[2] = {place | face << 32, CORNER_DAYLIGHT * 0x1000100010001U};
    memcpy(out, &words[0], sizeof *words);
    if (shading != SHADING_LIGHT) {
        memcpy(out->corners, &words[1], sizeof *words);
    } else {
        shade_lit(out, cells, (int)at + padded_step(direction), padded_stride(plane_u_axis(axis)),
                  padded_stride(plane_v_axis(axis)), occlusions);
    }
}

INLINE void merge_direction(Kernel *kernel, const AppearanceTable *table, const MeshCells *cells,
                            Direction direction, bool shaded, QuadList *quads) {
    uint32_t busy = kernel->busy_layers[direction];
    if (busy == 0) return;
    if (lowest_bit(busy) == lowest_bit(kernel->face_layers))
        clear_layer(kernel->faces[direction], lowest_bit(busy) - 1);
    // Only the layers that have faces are worked on; what is read from the next ones must be empty.
    for (uint64_t after = (uint64_t)busy << 1 & ~(uint64_t)busy; after != 0; after &= after - 1) {
        clear_layer(kernel->linked, lowest_bit(after));
        clear_layer(kernel->joined, lowest_bit(after));
    }
    for (uint32_t layers = busy; layers != 0; layers &= layers - 1) {
        int y = lowest_bit(layers);
        INDEPENDENT
        for (int z = 0; z < CHUNK_SIDE; z++)
            kernel->linked[ROW(y, z)] = links(kernel, y, z, direction, run_axis(direction), shaded);
    }
    for (uint32_t layers = busy; layers != 0; layers &= layers - 1)
        join_runs(kernel, lowest_bit(layers), direction, shaded);
    uint32_t *listed = kernel->anchor_cells;
    for (uint32_t layers = busy; layers != 0; layers &= layers - 1)
        listed = list_anchors(kernel, lowest_bit(layers), listed);
    size_t count = (size_t)(listed - kernel->anchor_cells);
    ARRAY_RESERVE(*quads, count);
    Quad *restrict out = &quads->items[quads->count];
    quads->count += count;
    const uint32_t *anchor = kernel->anchor_cells;
    if (!shaded || cells->daylight) {
        for (Quad *end = out + count; out < end; out++)
            make_quad(kernel, table, cells, *anchor++, direction,
                      shaded ? SHADING_OCCLUSION : SHADING_NONE, out);
    } else {
        for (Quad *end = out + count; out < end; out++)
            make_quad(kernel, table, cells, *anchor++, direction, SHADING_LIGHT, out);
    }
}

static void merge(Kernel *kernel, const AppearanceTable *table, const MeshCells *cells,
                  QuadList *quads, uint32_t *starts) {
    memset(kernel->busy_layers, 0, sizeof kernel->busy_layers);
    if (kernel->face_layers != 0) {
        int low = lowest_bit(kernel->face_layers);
        int high = highest_bit(kernel->face_layers);
        shift_opaque(kernel, low, high);
        if (!cells->unshaded) compare_shades(kernel, cells, low, high);
        for (int y = low; y <= high; y++) compare_appearances(kernel, cells, y);
    }
#pragma GCC unroll 6
    EACH_DIRECTION (direction) {
        starts[direction] = (uint32_t)quads->count;

        if (cells->unshaded) {
            merge_direction(kernel, table, cells, direction, false, quads);
        } else {
            merge_direction(kernel, table, cells, direction, true, quads);
        }
    }
}
