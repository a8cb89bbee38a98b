// The method of mesh/patch.h for a caller's grid. That has a list of quads for each chunk and pass;
// a caller needs one list, whatever the size.
#include "api/cell_array.h"
#include "base/memory.h"
#include "mesh/appearances.h"

struct six_patch {
    CellArray grid; // points at these two
    uint16_t *cells;
    bool *see_through;
    uint32_t (*slots)[DIRECTION_COUNT]; // by cell_array_index: a face's place in `quads` + 1, or 0
    ARRAY(six_quad) quads;
    ARRAY(bool) is_changed; // as long as `quads` has ever been
    ARRAY(uint32_t) changes;
};

static uint32_t *slot_of(six_patch *patch, const six_quad *quad) {
    return &patch->slots[cell_array_index(&patch->grid, cell_at(quad->x, quad->y, quad->z))]
                        [quad->direction];
}

static void add_unit_quads(six_patch *patch, six_quad merged) {
    int axis = direction_axis(merged.direction);
    for (int i = 0; i < merged.width * merged.height; i++) {
        Cell cell = cell_at(merged.x, merged.y, merged.z);
        cell.axis[plane_u_axis(axis)] += i % merged.width;
        cell.axis[plane_v_axis(axis)] += i / merged.width;
        six_quad quad = {(uint16_t)cell.x, (uint16_t)cell.y, (uint16_t)cell.z, merged.value, 1, 1,
                         merged.direction, merged.occlusion};
        ARRAY_PUSH(patch->quads, quad);
        ARRAY_PUSH(patch->is_changed, false);
        *slot_of(patch, &quad) = (uint32_t)patch->quads.count;
    }
}

six_patch *six_patch_create(six_mesher *mesher, const six_grid *grid, six_error *error) {
    Error fault;
    CellArray own;
    const six_quad *quads = NULL;
    size_t count = 0;
    if (!api_conclude(cell_array_take(&own, grid, 1 << 26, &fault), &fault, error) ||
        !six_mesher_run(mesher, grid, &quads, &count, error))
        return NULL;
    size_t cells = (size_t)box_volume(box_grow(own.inside, 1));
    six_patch *patch = NEW(six_patch);
    patch->grid = own;
    patch->grid.given.cells = patch->cells = memory_copy(own.given.cells, cells * sizeof(uint16_t));
    if (own.given.see_through_count > 0)
        patch->grid.given.see_through = patch->see_through =
            memory_copy(own.given.see_through, own.given.see_through_count * sizeof(bool));
    patch->slots = memory_zeroed(cells, sizeof *patch->slots);
    for (size_t i = 0; i < count; i++) add_unit_quads(patch, quads[i]);
    return patch;
}

void six_patch_destroy(six_patch *patch) {
    if (patch == NULL) return;
    free(patch->cells);
    free(patch->see_through);
    free(patch->slots);
    ARRAY_FREE(patch->quads);
    ARRAY_FREE(patch->is_changed);
    ARRAY_FREE(patch->changes);
    free(patch);
}

static void put(six_patch *patch, uint32_t index, six_quad quad) {
    if (index == patch->is_changed.count) ARRAY_PUSH(patch->is_changed, false);
    if (!patch->is_changed.items[index]) ARRAY_PUSH(patch->changes, index);
    patch->is_changed.items[index] = true;
    patch->quads.items[index] = quad;
    *slot_of(patch, &quad) = index + 1;
}

static uint8_t occlusion_before(const CellArray *grid, ptrdiff_t front, int axis) {
    if ((grid->given.flags & SIX_GRID_NO_OCCLUSION) != 0) return 0;
    unsigned opaque = 0;
    for (int i = 0; i < 9; i++) {
        ptrdiff_t at = front + (i % 3 - 1) * grid->strides[plane_u_axis(axis)] +
                       (i / 3 - 1) * grid->strides[plane_v_axis(axis)];
        opaque |= (unsigned)cell_array_is_opaque(grid, grid->given.cells[at]) << i;
    }
    return occlusions_of(opaque);
}

static void mend_face(six_patch *patch, Cell cell, Direction direction) {
    ptrdiff_t at = cell_array_index(&patch->grid, cell);
    ptrdiff_t front = cell_array_index(&patch->grid, cell_step(cell, direction));
    uint16_t value = patch->cells[at];
    uint32_t slot = patch->slots[at][direction];
    if (value == 0 || value == patch->cells[front] ||
        cell_array_is_opaque(&patch->grid, patch->cells[front])) {
        // The last quad moves into the hole.
        if (slot != 0 && slot < patch->quads.count)
            put(patch, slot - 1, patch->quads.items[patch->quads.count - 1]);
        patch->quads.count -= slot != 0;
        patch->slots[at][direction] = 0;
        return;
    }
    six_quad quad = {(uint16_t)cell.x,
                     (uint16_t)cell.y,
                     (uint16_t)cell.z,
                     value,
                     1,
                     1,
                     (uint8_t)direction,
                     occlusion_before(&patch->grid, front, direction_axis(direction))};
    if (slot != 0 && memcmp(&quad, &patch->quads.items[slot - 1], sizeof quad) == 0) return;
    if (slot == 0) ARRAY_PUSH(patch->quads, quad);
    put(patch, (slot != 0 ? slot : (uint32_t)patch->quads.count) - 1, quad);
}

bool six_patch_set(six_patch *patch, int32_t x, int32_t y, int32_t z, uint16_t value,
                   six_error *error) {
    Cell changed = cell_at(x, y, z);
    if (!box_contains(box_grow(patch->grid.inside, 1), changed)) {
        Error fault;
        return api_conclude(
            FAIL(&fault, "outside_grid|%d %d %d is outside the grid and its border", x, y, z),
            &fault, error);
    }
    patch->cells[cell_array_index(&patch->grid, changed)] = value;
    // Its own faces can differ, and those of its neighbours that look toward its layer.
    Box near = box_intersect(box_grow(box_of_cell(changed), 1), patch->grid.inside);
    EACH_CELL (cell, near) {
        bool own = cell_equal(cell, changed);
        if (!own && patch->cells[cell_array_index(&patch->grid, cell)] == 0) continue;
        EACH_DIRECTION (direction) {
            int axis = direction_axis(direction);
            if (own || changed.axis[axis] - cell.axis[axis] == direction_sign(direction))
                mend_face(patch, cell, direction);
        }
    }
    return true;
}

const six_quad *six_patch_quads(const six_patch *patch, size_t *count) {
    *count = patch->quads.count;
    return patch->quads.items;
}

static int compare_indices(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

const uint32_t *six_patch_take_changes(six_patch *patch, size_t *count) {
    ARRAY_SORT(patch->changes, compare_indices);
    *count = 0;
    for (size_t i = 0; i < patch->changes.count; i++) {
        patch->is_changed.items[patch->changes.items[i]] = false;
        *count += patch->changes.items[i] < patch->quads.count;
    }
    patch->changes.count = 0;
    return patch->changes.items;
}
