#include "mesh/mesher.h"

#include <string.h>

#include "base/system.h"
#include "mesh/kernel.h"

// Still liquid merges only this far, as the renderer finds fog and daylight at the corners.
enum { LIQUID_TILE = 8 };

struct Mesher {
    const AppearanceTable *table;
    const KernelFunctions *functions;
    Kernel kernel;
    QuadList quads;
    QuadList loose[PASS_COUNT];
    uint32_t quad_at[CHUNK_CELLS]; // for merging liquids: place in the list + 1; all 0 between uses
};

static const KernelFunctions *choose_kernel(MesherPath path) {
#if defined(__x86_64__)
    if (path == MESHER_FASTEST && system_has_avx512()) return &KERNEL_AVX512;
    if (path != MESHER_PORTABLE && system_has_avx2()) return &KERNEL_AVX2;
#endif
    (void)path;
    return &KERNEL_PORTABLE;
}

Mesher *mesher_create(const AppearanceTable *table, MesherPath path) {
    Mesher *mesher = memory_aligned(sizeof *mesher, _Alignof(Mesher));
    mesher->table = table;
    mesher->functions = choose_kernel(path);
    return mesher;
}

void mesher_destroy(Mesher *mesher) {
    if (mesher == NULL) return;
    ARRAY_FREE(mesher->quads);
    for (int pass = 0; pass < PASS_COUNT; pass++) ARRAY_FREE(mesher->loose[pass]);
    free(mesher);
}

static void mesh_submerged(Mesher *mesher, const MeshCells *cells, Cell cell, Appearance shape) {
    if (shape == APPEARANCE_AIR) return;
    QuadList *list = &mesher->loose[mesher->table->infos[shape].pass];
    ARRAY_RESERVE(*list, MAX_BLOCK_FACES);
    list->count += (size_t)cell_quads(mesher->table, cells, cell, shape, &list->items[list->count]);
}

// Makes the quads of what is no cube that the kernel merges. True if some of that is translucent
// but no liquid.
static bool mesh_others(Mesher *mesher, const MeshCells *cells) {
    Kernel *kernel = &mesher->kernel;
    unsigned ups = kernel->other_layers == 0
                       ? 0
                       : space_regions(&cells->space, padded_box(chunk_place(cells->origin)));
    mesher->functions->cull_others(kernel, cells, ups);
    bool has_glass = false;
    for (uint32_t layers = kernel->other_layers; layers != 0; layers &= layers - 1) {
        for (Cell cell = cell_at(0, lowest_bit(layers), 0); cell.z < CHUNK_SIDE; cell.z++) {
            for (uint32_t bits = kernel->others[ROW(cell.y, cell.z)]; bits != 0; bits &= bits - 1) {
                cell.x = lowest_bit(bits);
                Appearance appearance = cells->appearances[padded_index(cell)];
                Pass pass = mesher->table->infos[appearance].pass;
                QuadList *list = &mesher->loose[pass];
                ARRAY_RESERVE(*list, MAX_BLOCK_FACES);
                Quad *end = &list->items[list->count];
                bool open_water =
                    appearance_is_liquid(appearance) && !has_several_bits(ups) &&
                    open_liquid_quad(mesher->table, cells, cell, (Direction)lowest_bit(ups), end);
                list->count +=
                    open_water ? 1
                               : (size_t)cell_quads(mesher->table, cells, cell, appearance, end);
                mesh_submerged(mesher, cells, cell, mesher->table->infos[appearance].submerged);
                has_glass =
                    has_glass || (pass == PASS_TRANSLUCENT && !appearance_is_liquid(appearance));
            }
        }
    }
    return has_glass;
}

// A piece of liquid surface that is level, evenly lit and away from the shore.
static bool is_calm(const Quad *quad) {
    const uint16_t *corners = quad->corners;
    return (quad->place & QUAD_SURFACE) != 0 && quad->face == quad_face(quad) &&
           corners[0] == corners[1] && corners[0] == corners[2] && corners[0] == corners[3];
}

// Takes the calm quads of `cells` out of the list if all are there and look like `like`.
static bool absorb(Mesher *mesher, QuadList *list, const Quad *like, Box cells) {
    EACH_CELL (cell, cells) {
        uint32_t found = mesher->quad_at[chunk_index(cell)];
        if (found == 0) return false;
        const Quad *quad = &list->items[found - 1];
        if (quad->face != like->face || quad->corners[0] != like->corners[0]) return false;
    }
    EACH_CELL (cell, cells) {
        uint32_t *found = &mesher->quad_at[chunk_index(cell)];
        list->items[*found - 1].place = UINT32_MAX;
        *found = 0;
    }
    return true;
}

static void grow_calm_quad(Mesher *mesher, QuadList *list, Quad *quad) {
    Direction direction = quad_direction(quad);
    const int axes[2] = {plane_u_axis(direction_axis(direction)),
                         plane_v_axis(direction_axis(direction))};
    Box cells = box_of_cell(quad_cell(quad));
    int sizes[2] = {1, 1};
    for (int i = 0; i < 2; i++) {
        while ((cells.high.axis[axes[i]] + 1) % LIQUID_TILE != 0) {
            Box strip = cells;
            strip.low.axis[axes[i]] = ++strip.high.axis[axes[i]];
            if (!absorb(mesher, list, quad, strip)) break;
            cells.high = strip.high;
            sizes[i]++;
        }
    }
    mesher->quad_at[quad_index(quad)] = 0;
    quad->place = quad_place(quad_index(quad), sizes[0], sizes[1], direction) | QUAD_SURFACE;
}

// The list is in the order of its cells, so each rectangle is met at its least corner.
static void merge_liquids(Mesher *mesher, QuadList *list) {
    // A cell on an edge has two surfaces; the later is merged and the earlier left as it is.
    for (size_t i = 0; i < list->count; i++) {
        if (is_calm(&list->items[i]))
            mesher->quad_at[quad_index(&list->items[i])] = (uint32_t)i + 1;
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        Quad *quad = &list->items[i];
        if (quad->place == UINT32_MAX) continue;
        if (mesher->quad_at[quad_index(quad)] == i + 1) grow_calm_quad(mesher, list, quad);
        list->items[kept++] = *quad;
    }
    list->count = kept;
}

static void append_loose(Mesher *mesher, Pass pass, uint32_t *starts) {
    QuadList *loose = &mesher->loose[pass];
    starts[BUCKET_LOOSE] = (uint32_t)mesher->quads.count;
    if (loose->count == 0) return;
    ARRAY_RESERVE(mesher->quads, loose->count);
    memcpy(&mesher->quads.items[mesher->quads.count], loose->items, loose->count * sizeof(Quad));
    mesher->quads.count += loose->count;
    loose->count = 0;
}

Mesh mesher_run(Mesher *mesher, const MeshCells *cells) {
    Mesh mesh;
    mesher->quads.count = 0;
    mesher->functions->cull(&mesher->kernel, cells);
    mesher->functions->merge(&mesher->kernel, mesher->table, cells, &mesher->quads, mesh.starts);
    bool has_glass = mesh_others(mesher, cells);
    merge_liquids(mesher, &mesher->loose[PASS_OPAQUE]);
    // Only single faces can always be sorted back to front, which matters where colours differ.
    if (!has_glass) merge_liquids(mesher, &mesher->loose[PASS_TRANSLUCENT]);
    for (Pass pass = PASS_OPAQUE; pass < PASS_COUNT; pass++) {
        uint32_t *starts = &mesh.starts[(size_t)pass * PASS_BUCKETS];
        if (pass == PASS_CUTOUT) {
            mesher->functions->merge(&mesher->kernel, mesher->table, cells, &mesher->quads, starts);
        } else if (pass != PASS_OPAQUE) {
            EACH_DIRECTION (direction) {
                starts[direction] = (uint32_t)mesher->quads.count;
            }
        }
        append_loose(mesher, pass, starts);
    }
    mesh.starts[BUCKET_COUNT] = (uint32_t)mesher->quads.count;
    mesh.quads = mesher->quads.items;
    return mesh;
}

Mesh mesh_copy(const Mesh *mesh) {
    Mesh copy = *mesh;
    copy.quads = memory_copy(mesh->quads, mesh_quad_count(mesh) * sizeof(Quad));
    return copy;
}
