#include "mesh/patch.h"

#include <string.h>

#include "mesh/lanes.h"

enum { PASS_SHIFT = 30, SLOT_MASK = (1 << PASS_SHIFT) - 1 };

static const Box INSIDE = {{{0, 0, 0}}, {{CHUNK_SIDE - 1, CHUNK_SIDE - 1, CHUNK_SIDE - 1}}};

static inline PatchPass *pass_of(PatchMesh *patch, uint32_t link) {
    return &patch->passes[link >> PASS_SHIFT];
}
static inline uint32_t slot_of(uint32_t link) { return (link & SLOT_MASK) - 1; }

static inline uint32_t *first_of(PatchMesh *patch, const Quad *quad) {
    return &patch->first[quad_index(quad)][quad_direction(quad)];
}

static inline void touch(PatchPass *pass, uint32_t slot) {
    if (pass->touched_count < PATCH_MAX_TOUCHED) pass->touched[pass->touched_count] = slot;
    pass->touched_count++;
}

static inline void add_quad(PatchMesh *patch, Pass which, Quad quad) {
    PatchPass *pass = &patch->passes[which];
    uint32_t *first = first_of(patch, &quad);
    touch(pass, (uint32_t)pass->quads.count);
    ARRAY_PUSH(pass->quads, quad);
    ARRAY_PUSH(pass->next, *first);
    *first = (uint32_t)which << PASS_SHIFT | (uint32_t)pass->quads.count;
}

// Removes the quads of one cell and direction; the last of the pass moves into each hole.
static inline void remove_quads(PatchMesh *patch, uint32_t *first) {
    while (*first != 0) {
        uint32_t link = *first;
        PatchPass *pass = pass_of(patch, link);
        uint32_t hole = slot_of(link);
        uint32_t last = (uint32_t)--pass->quads.count;
        pass->next.count--;
        *first = pass->next.items[hole];
        touch(pass, hole);
        if (hole == last) continue;
        pass->quads.items[hole] = pass->quads.items[last];
        pass->next.items[hole] = pass->next.items[last];
        // A cube has one quad a direction. A fence has a few, and a submerged shape shares its list
        // with the liquid, which is in another pass.
        uint32_t *to_last = first_of(patch, &pass->quads.items[hole]);
        while (pass_of(patch, *to_last) != pass || slot_of(*to_last) != last)
            to_last = &pass_of(patch, *to_last)->next.items[slot_of(*to_last)];
        *to_last = link;
    }
}

PatchMesh *patch_mesh_create(const AppearanceTable *table, const MeshCells *cells,
                             const Mesh *mesh) {
    PatchMesh *patch = NEW(PatchMesh);
    patch->table = table;
    patch->cells = *cells;
    patch->cells.daylight = false;
    patch->first = memory_zeroed(CHUNK_CELLS, sizeof *patch->first);
    QuadList units = {0};
    for (Pass pass = PASS_OPAQUE; pass < PASS_COUNT; pass++) {
        const uint32_t *starts = &mesh->starts[(size_t)pass * PASS_BUCKETS];
        if (starts[PASS_BUCKETS] == starts[0]) continue;
        units.count = 0;
        quads_split(&mesh->quads[starts[0]], starts[PASS_BUCKETS] - starts[0], &units);
        for (size_t i = 0; i < units.count; i++) add_quad(patch, pass, units.items[i]);
    }
    ARRAY_FREE(units);
    return patch;
}

void patch_mesh_destroy(PatchMesh *patch) {
    if (patch == NULL) return;
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        ARRAY_FREE(patch->passes[pass].quads);
        ARRAY_FREE(patch->passes[pass].next);
    }
    free(patch->first);
    free(patch);
}

static void remove_cell(PatchMesh *patch, Cell cell) {
    EACH_DIRECTION (direction) {
        remove_quads(patch, &patch->first[chunk_index(cell)][direction]);
    }
}

// Makes one face of a cube right, whether it is there now or not. `at` is the cell's padded index.
static inline __attribute__((always_inline)) void mend_cube_face(PatchMesh *patch, int index,
                                                                 int at, Direction direction) {
    uint32_t *first = &patch->first[index][direction];
    const Appearance *appearances = patch->cells.appearances;
    int front = at + padded_step(direction);
    if (!cube_face_shows(appearances[at], appearances[front])) {
        remove_quads(patch, first);
        return;
    }
    const AppearanceInfo *info = &patch->table->infos[appearances[at]];
    Quad quad = unit_quad(patch->table, &patch->cells, index, direction,
                          info->first_face + direction, front);
    if (*first == 0) {
        add_quad(patch, info->pass, quad);
        return;
    }
    PatchPass *pass = pass_of(patch, *first);
    Quad *old = &pass->quads.items[slot_of(*first)];
    if (memcmp(old, &quad, sizeof quad) == 0) return;
    *old = quad;
    touch(pass, slot_of(*first));
}

// Makes the quads of a cell that is not a cube right, and leaves them alone if they are.
static void mend_shape(PatchMesh *patch, Cell cell) {
    Quad quads[DIRECTION_COUNT + MAX_BLOCK_FACES];
    const AppearanceInfo *infos = patch->table->infos;
    Appearance own = patch->cells.appearances[padded_index(cell)];
    Appearance submerged = infos[own].submerged;
    int own_count = cell_quads(patch->table, &patch->cells, cell, own, quads);
    int count = own_count;
    if (submerged != APPEARANCE_AIR)
        count += cell_quads(patch->table, &patch->cells, cell, submerged, &quads[count]);
    int kept = 0;
    int existing = 0;
    EACH_DIRECTION (direction) {
        for (uint32_t link = patch->first[chunk_index(cell)][direction]; link != 0; existing++) {
            const PatchPass *pass = pass_of(patch, link);
            for (int i = 0; i < count; i++)
                kept += memcmp(&quads[i], &pass->quads.items[slot_of(link)], sizeof(Quad)) == 0;
            link = pass->next.items[slot_of(link)];
        }
    }
    if (kept == count && existing == count) return;
    remove_cell(patch, cell);
    for (int i = 0; i < count; i++)
        add_quad(patch, infos[i < own_count ? own : submerged].pass, quads[i]);
}

static inline void mend_cell(PatchMesh *patch, Cell cell) {
    int at = padded_index(cell);
    if (appearance_is_cube(patch->cells.appearances[at])) {
#pragma GCC unroll 6
        EACH_DIRECTION (direction) {
            mend_cube_face(patch, chunk_index(cell), at, direction);
        }
    } else if (patch->cells.appearances[at] != APPEARANCE_AIR) {
        mend_shape(patch, cell);
    }
}

// The 27 cells around a changed one, with bit 9 y + 3 z + x for each, counted from the least.
typedef struct Around {
    uint32_t opaque;
    uint32_t cubes, shapes; // only those in the chunk; air is neither
} Around;

enum { AROUND_MIDDLE = 13 };

static inline int around_stride(int axis) { return axis == 0 ? 1 : axis == 1 ? 9 : 3; }

// The least of the three layers across an axis.
static inline uint32_t around_layer(int axis) {
    return axis == 0 ? 0111111111 : axis == 1 ? 0777 : 07007007;
}

static inline Cell around_offset(int bit) {
    return cell_at(bit % 3 - 1, bit / 9 - 1, bit / 3 % 3 - 1);
}

static inline Around appearance_around(const MeshCells *cells, Cell cell) {
    Around around = {0};
#pragma GCC unroll 9
    for (int row = 0; row < 9; row++) {
        // The rows that this moves hold no cell of the chunk, and none that one faces.
        int first =
            clamp_int(padded_index(cell_add(cell, around_offset(3 * row))), 0, PADDED_CELLS - 4);
        uint64_t appearances = lanes_load(&cells->appearances[first]) << 16 >> 16;
        around.opaque |= (uint32_t)lanes_gather_16(appearances) << 3 * row;
        around.cubes |= (uint32_t)lanes_gather_16(appearances | appearances << 1) << 3 * row;
        around.shapes |= (uint32_t)lanes_gather_16(lanes_nonzero(appearances, TOPS_16)) << 3 * row;
    }
    uint32_t inside = ~0U;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        if ((unsigned)(cell.axis[i / 3] + i % 3 - 1) >= CHUNK_SIDE)
            inside &= ~(around_layer(i / 3) << i % 3 * around_stride(i / 3));
    }
    around.shapes &= ~around.cubes & inside;
    around.cubes &= inside;
    return around;
}

// Of the cubes near a changed cell, only the faces that look toward its layer can differ, and only
// the one against the cell itself can come or go.
static inline __attribute__((always_inline)) void
mend_faces_toward(PatchMesh *patch, Cell changed, Around around, Direction direction) {
    int stride = around_stride(direction_axis(direction));
    uint32_t fronts =
        around_layer(direction_axis(direction)) << stride & (~around.opaque | 1U << AROUND_MIDDLE);
    uint32_t cubes =
        around.cubes & (direction_sign(direction) > 0 ? fronts >> stride : fronts << stride);
    for (; cubes != 0; cubes &= cubes - 1) {
        Cell cell = cell_add(changed, around_offset(lowest_bit(cubes)));
        mend_cube_face(patch, chunk_index(cell), padded_index(cell), direction);
    }
}

void patch_mesh_set(PatchMesh *patch, Cell cell, Appearance appearance) {
    int at = padded_index(cell);
    // The time goes in waiting for memory, so all that will be read is asked for together.
#pragma GCC unroll 9
    for (int row = 0; row < 9; row++) {
        Cell middle = cell_add(cell, around_offset(3 * row + 1));
        __builtin_prefetch(patch->first[chunk_index(cell_step(middle, MINUS_X))]);
        __builtin_prefetch(
            &patch->first[chunk_index(cell_step(middle, PLUS_X))][DIRECTION_COUNT - 1]);
        __builtin_prefetch(
            &patch->cells.light[clamp_int(padded_index(middle), 0, PADDED_CELLS - 1)]);
    }
    if (patch->cells.appearances[at] == appearance) return;
    Around around = appearance_around(&patch->cells, cell);
    patch->cells.appearances[at] = appearance;
    if (appearance_is_opaque(appearance)) patch->cells.light[at] = 0;
    if (box_contains(INSIDE, cell)) {
        remove_cell(patch, cell);
        mend_cell(patch, cell);
    }
#pragma GCC unroll 6
    EACH_DIRECTION (direction) {
        mend_faces_toward(patch, cell, around, direction);
    }
    for (uint32_t shapes = around.shapes & ~(1U << AROUND_MIDDLE); shapes != 0;
         shapes &= shapes - 1)
        mend_shape(patch, cell_add(cell, around_offset(lowest_bit(shapes))));
}

void patch_mesh_relight(PatchMesh *patch, Box box, const Light light[PADDED_CELLS]) {
    // By padded y and z, a bit for each padded x: the cells within one step of a changed light.
    uint64_t near[PADDED_SIDE + 2][PADDED_SIDE + 2] = {{0}};
    for (int y = box.low.y; y <= box.high.y; y++) {
        for (int z = box.low.z; z <= box.high.z; z++) {
            uint64_t changed = 0;
            int row = padded_index(cell_at(0, y, z));
            for (int x = box.low.x; x <= box.high.x; x++) {
                changed |= (uint64_t)(patch->cells.light[row + x] != light[row + x]) << (x + 1);
                patch->cells.light[row + x] = light[row + x];
            }
            for (int i = 0; i < 9 && changed != 0; i++)
                near[y + 1 + i / 3][z + 1 + i % 3] |= changed | changed << 1 | changed >> 1;
        }
    }
    for (int y = 0; y < CHUNK_SIDE; y++) {
        for (int z = 0; z < CHUNK_SIDE; z++) {
            for (uint32_t bits = (uint32_t)(near[y + 2][z + 2] >> 1); bits != 0; bits &= bits - 1) {
                mend_cell(patch, cell_at(lowest_bit(bits), y, z));
            }
        }
    }
}

void patch_mesh_forget_touches(PatchMesh *patch) {
    for (int pass = 0; pass < PASS_COUNT; pass++) patch->passes[pass].touched_count = 0;
}
