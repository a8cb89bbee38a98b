#include "mesh/far_mesh.h"

#include <string.h>

#include "terrain/digest.h"

// The kernel adds a direction to an appearance's first face, so the appearances are numbered this
// far apart.
enum { FACE_STRIDE = 8 };

typedef struct FarAppearance {
    uint32_t tint;
    uint16_t texture, flags, depth;
} FarAppearance;

struct FarAppearances {
    AppearanceTable table; // only what the kernel reads
    Appearance *of_state;
    ARRAY(FarAppearance) list;
};

struct FarMesher {
    const FarAppearances *appearances;
    Mesher *mesher;
    MeshCells cells;
    QuadList quads;
};

static FarAppearance appearance_of(const AppearanceTable *near, const StateInfo *info,
                                   State state) {
    const Block *block = info->block;
    const int *textures = info->guise->textures;
    bool turf = block->shape == SHAPE_CUBE && textures[TEXTURE_TOP] != textures[TEXTURE_BOTTOM];
    const Face *face = &near->faces.items[near->infos[near->of_state[PLUS_Y][state]].first_face];
    return (FarAppearance){
        .tint = face->tint,
        .texture = (uint16_t)textures[turf ? TEXTURE_TOP : TEXTURE_SIDE],
        .flags = face->flags & (FACE_GLOWS | FACE_LIQUID | FACE_FOLIAGE),
        .depth =
            (uint16_t)(block->shape == SHAPE_LIQUID ? min_int(info->variant, SEA_DEPTHS - 1) : 0)};
}

static bool same_appearance(FarAppearance a, FarAppearance b) {
    return a.tint == b.tint && a.texture == b.texture && a.flags == b.flags && a.depth == b.depth;
}

FarAppearances *far_appearances_create(const Content *content, const AppearanceTable *near) {
    FarAppearances *appearances = NEW(FarAppearances);
    memcpy(appearances->table.occlusions, near->occlusions, sizeof near->occlusions);
    appearances->of_state = NEW_ARRAY(Appearance, content->states.count);
    for (size_t state = 0; state < content->states.count; state++) {
        const StateInfo *info = content_state(content, (State)state);
        if (!state_shows_afar(content, (State)state)) continue;
        FarAppearance appearance = appearance_of(near, info, (State)state);
        size_t count = appearances->list.count;
        // The states of a block lie together, and share an appearance so that their faces merge.
        if (count == 0 || (count < APPEARANCE_OPAQUE &&
                           !same_appearance(appearance, appearances->list.items[count - 1]))) {
            appearances->table.infos[APPEARANCE_OPAQUE | count].first_face =
                (uint32_t)count * FACE_STRIDE;
            ARRAY_PUSH(appearances->list, appearance);
        }
        appearances->of_state[state] =
            (Appearance)(APPEARANCE_OPAQUE | (appearances->list.count - 1));
    }
    return appearances;
}

void far_appearances_destroy(FarAppearances *appearances) {
    if (appearances == NULL) return;
    free(appearances->of_state);
    ARRAY_FREE(appearances->list);
    free(appearances);
}

FarMesher *far_mesher_create(const FarAppearances *appearances) {
    FarMesher *mesher = NEW(FarMesher);
    mesher->appearances = appearances;
    mesher->mesher = mesher_create(&appearances->table, MESHER_FASTEST);
    mesher->cells.daylight = true;
    return mesher;
}

void far_mesher_destroy(FarMesher *mesher) {
    if (mesher == NULL) return;
    mesher_destroy(mesher->mesher);
    ARRAY_FREE(mesher->quads);
    free(mesher);
}

static bool is_uniform(const State *row) {
    return memcmp(row, row + 1, (PADDED_SIDE - 1) * sizeof *row) == 0;
}

// Most rows are all air or all rock.
static void gather(FarMesher *mesher, const State *sample, Cell octant) {
    const Appearance *of_state = mesher->appearances->of_state;
    Appearance *to = mesher->cells.appearances;
    for (int y = 0; y < PADDED_SIDE; y++) {
        for (int z = 0; z < PADDED_SIDE; z++, to += PADDED_SIDE) {
            const State *row =
                &sample[sample_index(cell_add(cell_at(0, y, z), chunk_origin(octant)))];
            if (is_uniform(row)) {
                Appearance all = of_state[row[0]];
                for (int x = 0; x < PADDED_SIDE; x++) to[x] = all;
            } else {
                for (int x = 0; x < PADDED_SIDE; x++) to[x] = of_state[row[x]];
            }
        }
    }
}

static Cell cell_on_side(Direction side, int u, int v) {
    int axis = direction_axis(side);
    Cell cell;
    cell.axis[axis] = direction_sign(side) > 0 ? CHUNK_SIDE - 1 : 0;
    cell.axis[plane_u_axis(axis)] = u;
    cell.axis[plane_v_axis(axis)] = v;
    return cell;
}

// Returns a bit for each row that has any.
static uint32_t find_hidden(const FarMesher *mesher, Direction side,
                            Appearance hidden[CHUNK_SIDE][CHUNK_SIDE]) {
    int first = padded_index(cell_on_side(side, 0, 0));
    ptrdiff_t u_step = padded_index(cell_on_side(side, 1, 0)) - first;
    ptrdiff_t v_step = padded_index(cell_on_side(side, 0, 1)) - first;
    ptrdiff_t outward = padded_step(side);
    uint32_t rows = 0;
    for (int v = 0; v < CHUNK_SIDE; v++) {
        const Appearance *at = &mesher->cells.appearances[first + v * v_step];
        unsigned any = 0;
        for (int u = 0; u < CHUNK_SIDE; u++, at += u_step)
            any |= hidden[v][u] = at[outward] != APPEARANCE_AIR ? *at : APPEARANCE_AIR;
        rows |= (uint32_t)(any != APPEARANCE_AIR) << v;
    }
    return rows;
}

static void add_wall(FarMesher *mesher, Direction side) {
    Appearance hidden[CHUNK_SIDE][CHUNK_SIDE];
    uint32_t rows = find_hidden(mesher, side, hidden);
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++) {
        int u = i % CHUNK_SIDE;
        int v = i / CHUNK_SIDE;
        Appearance appearance = hidden[v][u];
        if ((rows >> v & 1) == 0) i += CHUNK_SIDE - 1;
        if (appearance == APPEARANCE_AIR) continue;
        int width = 1;
        int height = 1;
        while (u + width < CHUNK_SIDE && hidden[v][u + width] == appearance) width++;
        size_t run = (size_t)width * sizeof(Appearance);
        while (v + height < CHUNK_SIDE && memcmp(&hidden[v][u], &hidden[v + height][u], run) == 0)
            height++;
        for (int row = v; row < v + height; row++) memset(&hidden[row][u], 0, run);
        int index = chunk_index(cell_on_side(side, u, v));
        ARRAY_PUSH(mesher->quads,
                   (Quad){.place = quad_place(index, width, height, side),
                          .face = mesher->appearances->table.infos[appearance].first_face});
    }
}

FarMesh far_mesher_run(FarMesher *mesher, const State sample[SAMPLE_CELLS], Cell octant) {
    gather(mesher, sample, octant);
    Mesh merged = mesher_run(mesher->mesher, &mesher->cells);
    QuadList *quads = &mesher->quads;
    FarMesh mesh = {.bounds = box_empty()};
    quads->count = 0;
    for (size_t i = 0; i < mesh_quad_count(&merged); i++) ARRAY_PUSH(*quads, merged.quads[i]);
    EACH_DIRECTION (side) {
        mesh.starts[side] = merged.starts[side];
        mesh.starts[FAR_WALLS + side] = (uint32_t)quads->count;
        add_wall(mesher, side);
    }
    mesh.starts[FAR_BUCKETS] = (uint32_t)quads->count;
    for (size_t i = 0; i < quads->count; i++) {
        Quad *quad = &quads->items[i];
        FarAppearance appearance = mesher->appearances->list.items[quad_face(quad) / FACE_STRIDE];
        *quad = (Quad){
            quad->place,
            (quad->face - quad_face(quad)) | appearance.tint,
            {appearance.texture, appearance.flags, appearance.depth, i >= mesh.starts[FAR_WALLS]}};
        mesh.bounds = box_join(mesh.bounds, quad_cells(quad));
    }
    if (quads->count > 0) mesh.quads = memory_copy(quads->items, quads->count * sizeof(Quad));
    return mesh;
}
