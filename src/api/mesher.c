// Cuts a caller's grid into chunks, and runs the game's mesher on each.
#include "mesh/mesher.h"

#include "api/cell_array.h"

// An appearance's "face" is its value times eight. The cells of the grid's border that fall within
// a chunk must hide faces and get none: they have appearances of their own, whose quads are marked
// and dropped.
enum {
    VALUE_SHIFT = 3,
    FACE_OF_BORDER = 1 << 23,
    APPEARANCE_OF_BORDER = 0xffff,
    MOST_SEE_THROUGH = 1024
};

struct six_mesher {
    AppearanceTable table;
    Mesher *mesher;
    MeshCells cells;
    Appearance appearances[1 << 16]; // by value; 0 until it is met in a grid
    ARRAY(uint16_t) values;          // those that have been
    int opaque_count, see_through_count;
    ARRAY(six_quad) quads;
};

six_mesher *six_mesher_create(void) {
    six_mesher *mesher = NEW(six_mesher);
    for (unsigned i = 0; i < COUNT_OF(mesher->table.occlusions); i++)
        mesher->table.occlusions[i] = occlusions_of(i);
    mesher->table.infos[APPEARANCE_OF_BORDER].first_face = FACE_OF_BORDER;
    mesher->mesher = mesher_create(&mesher->table, MESHER_FASTEST);
    mesher->cells.daylight = true;
    return mesher;
}

void six_mesher_destroy(six_mesher *mesher) {
    if (mesher == NULL) return;
    mesher_destroy(mesher->mesher);
    ARRAY_FREE(mesher->values);
    ARRAY_FREE(mesher->quads);
    free(mesher);
}

static bool add_appearance(six_mesher *mesher, const CellArray *grid, uint16_t value,
                           Error *error) {
    bool opaque = cell_array_is_opaque(grid, value);
    if (opaque ? mesher->opaque_count == APPEARANCE_OF_BORDER - APPEARANCE_OPAQUE
               : mesher->see_through_count == MOST_SEE_THROUGH)
        return FAIL(error, "too_many_values|the grid has too many %s values",
                    opaque ? "opaque" : "see-through");
    Appearance appearance =
        (Appearance)(opaque ? APPEARANCE_OPAQUE | mesher->opaque_count++
                            : APPEARANCE_CUTOUT | mesher->see_through_count++ << 3);
    mesher->table.infos[appearance].first_face = (uint32_t)value << VALUE_SHIFT;
    if (!opaque) mesher->table.infos[appearance + 1].first_face = FACE_OF_BORDER;
    mesher->appearances[value] = appearance;
    ARRAY_PUSH(mesher->values, value);
    return true;
}

static Appearance as_border(Appearance appearance) {
    return appearance_is_opaque(appearance)
               ? APPEARANCE_OF_BORDER
               : (Appearance)(appearance + (appearance != APPEARANCE_AIR));
}

static bool gather_row(six_mesher *mesher, const CellArray *grid, const uint16_t *values,
                       int length, Appearance *appearances, Error *error) {
    unsigned unmet = 0;
    for (int x = 0; x < length; x++) {
        appearances[x] = mesher->appearances[values[x]];
        unmet |= (unsigned)(appearances[x] == APPEARANCE_AIR) & (values[x] != 0);
    }
    for (int x = 0; unmet != 0 && x < length; x++) {
        if (values[x] != 0 && mesher->appearances[values[x]] == APPEARANCE_AIR &&
            !add_appearance(mesher, grid, values[x], error))
            return false;
        appearances[x] = mesher->appearances[values[x]];
    }
    return true;
}

static bool gather(six_mesher *mesher, const CellArray *grid, Cell place, Error *error) {
    Cell origin = chunk_origin(place);
    Box part = box_intersect(padded_box(place), box_grow(grid->inside, 1));
    if (box_volume(part) < PADDED_CELLS)
        memset(mesher->cells.appearances, 0, sizeof mesher->cells.appearances);
    int length = part.high.x - part.low.x + 1;
    bool ends_in_border = part.high.x > grid->inside.high.x;
    for (Cell start = part.low; start.z <= part.high.z; start.z++) {
        for (start.y = part.low.y; start.y <= part.high.y; start.y++) {
            Appearance *appearances =
                &mesher->cells.appearances[padded_index(cell_sub(start, origin))];
            if (!gather_row(mesher, grid, &grid->given.cells[cell_array_index(grid, start)], length,
                            appearances, error))
                return false;
            bool in_border = start.y > grid->inside.high.y || start.z > grid->inside.high.z;
            for (int x = in_border ? 0 : length - ends_in_border; x < length; x++)
                appearances[x] = as_border(appearances[x]);
        }
    }
    return true;
}

static void add_quads(six_mesher *mesher, const Mesh *mesh, Cell origin) {
    ARRAY_RESERVE(mesher->quads, mesh_quad_count(mesh));
    for (const Quad *quad = mesh->quads; quad < mesh->quads + mesh_quad_count(mesh); quad++) {
        Cell cell = cell_add(origin, quad_cell(quad));
        mesher->quads.items[mesher->quads.count] =
            (six_quad){(uint16_t)cell.x,
                       (uint16_t)cell.y,
                       (uint16_t)cell.z,
                       (uint16_t)(quad_face(quad) >> VALUE_SHIFT),
                       (uint8_t)quad_width(quad),
                       (uint8_t)quad_height(quad),
                       (uint8_t)quad_direction(quad),
                       (uint8_t)(quad->face >> 24)};
        mesher->quads.count += (quad->face & FACE_OF_BORDER) == 0;
    }
}

static bool run(six_mesher *mesher, const six_grid *given, Error *error) {
    CellArray grid;
    if (!cell_array_take(&grid, given, 1 << 30, error)) return false;
    for (size_t i = 0; i < mesher->values.count; i++)
        mesher->appearances[mesher->values.items[i]] = APPEARANCE_AIR;
    mesher->values.count = mesher->quads.count = 0;
    mesher->opaque_count = mesher->see_through_count = 0;
    mesher->cells.unshaded = (grid.given.flags & SIX_GRID_NO_OCCLUSION) != 0;
    Box places = chunk_places(grid.inside);
    EACH_CELL (place, places) {
        if (!gather(mesher, &grid, place, error)) return false;
        Mesh mesh = mesher_run(mesher->mesher, &mesher->cells);
        if (mesh_quad_count(&mesh) > 0) add_quads(mesher, &mesh, chunk_origin(place));
    }
    return true;
}

bool six_mesher_run(six_mesher *mesher, const six_grid *grid, const six_quad **quads, size_t *count,
                    six_error *error) {
    Error fault;
    bool ok = run(mesher, grid, &fault);
    *quads = mesher->quads.items;
    *count = ok ? mesher->quads.count : 0;
    return api_conclude(ok, &fault, error);
}
