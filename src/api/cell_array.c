#include "api/cell_array.h"

bool cell_array_take(CellArray *grid, const six_grid *given, double limit, Error *error) {
    if (!api_take(&grid->given, sizeof grid->given, given, "six_grid", error)) return false;
    given = &grid->given;
    if (given->cells == NULL) return FAIL(error, "grid_empty|the grid has no cells");
    if (given->see_through == NULL) grid->given.see_through_count = 0;
    if (given->flags > SIX_GRID_NO_OCCLUSION)
        return FAIL(error, "unknown_grid_flag|the grid has an unknown flag");
    grid->inside.low = cell_at(0, 0, 0);
    for (int axis = 0; axis < 3; axis++) {
        if (given->size[axis] < 1 || given->size[axis] > UINT16_MAX)
            return FAIL(error, "bad_grid_side|a grid's side must be from 1 to %d, not %d",
                        UINT16_MAX, given->size[axis]);
        grid->inside.high.axis[axis] = given->size[axis] - 1;
        grid->strides[axis] = axis == 0 ? 1 : grid->strides[axis - 1] * (given->size[axis - 1] + 2);
    }
    return box_volume(grid->inside) <= limit ||
           FAIL(error, "grid_too_large|the grid has %.0f cells; the limit is %.0f",
                box_volume(grid->inside), limit);
}
