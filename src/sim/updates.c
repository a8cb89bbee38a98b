#include "sim/updates.h"

#include "sim/liquid.h"

enum { FALL_TICKS = 3, HARDEN_TICKS = 4 };

void updates_free(Updates *updates) {
    ARRAY_FREE(updates->heap);
    ARRAY_FREE(updates->fallen);
    map_free(&updates->waiting);
}

static bool comes_before(Update a, Update b) {
    return a.due != b.due ? a.due < b.due : cell_compare(a.cell, b.cell) < 0;
}

void updates_add(Updates *updates, Update update) {
    if (map_get(&updates->waiting, cell_key(update.cell)) != NULL) return;
    map_put(&updates->waiting, cell_key(update.cell), updates);
    size_t at = updates->heap.count;
    ARRAY_PUSH(updates->heap, update);
    Update *heap = updates->heap.items;
    for (; at > 0 && comes_before(update, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = update;
}

bool updates_take_due(Updates *updates, int64_t tick, Cell *cell) {
    Update *heap = updates->heap.items;
    if (updates->heap.count == 0 || heap[0].due > tick) return false;
    *cell = heap[0].cell;
    size_t count = --updates->heap.count;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], heap[count])) break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    map_remove(&updates->waiting, cell_key(*cell));
    return true;
}

static bool can_fall(Volume *volume, Cell cell, Cell *to) {
    if (!volume_info(volume, cell)->block->falls) return false;
    *to = cell_step(cell, direction_opposite(space_owner(&volume->space, cell)));
    // The cells around a planet's centre are each other's down, and nothing falls among them.
    bool at_centre = !volume->space.flat && space_shell(&volume->space, cell) == 0;
    return !at_centre && box_contains(volume->space.buildable, *to) &&
           volume_info(volume, *to)->replaceable;
}

static bool lacks_support(Volume *volume, Cell cell, Cell *support) {
    Direction side = PLUS_Y;
    if (!state_support(volume_info(volume, cell), space_owner(&volume->space, cell), &side))
        return false;
    *support = cell_step(cell, side);
    return !volume_info(volume, *support)->solid;
}

static void wake_liquid(Updates *updates, Volume *volume, Cell cell, int64_t tick) {
    State next = liquid_next(volume, cell);
    if (next == volume_get(volume, cell)) return;
    const StateInfo *info =
        next == STATE_AIR ? volume_info(volume, cell) : content_state(volume->content, next);
    updates_add(updates,
                (Update){tick + (info->solid ? HARDEN_TICKS : info->block->liquid.delay), cell});
}

static void wake(Updates *updates, Volume *volume, Cell cell, Box changed, int64_t tick) {
    Cell other;
    if (can_fall(volume, cell, &other)) {
        updates_add(updates, (Update){tick + FALL_TICKS, cell});
    } else if (lacks_support(volume, cell, &other) && box_contains(changed, other) &&
               !box_contains(changed, cell)) {
        // Only losing its support takes a thing down: one that was set in mid-air stays.
        updates_add(updates, (Update){tick + 1, cell});
    }
    wake_liquid(updates, volume, cell, tick);
    // Whether a liquid spreads depends on what is under it, so this reaches one cell further.
    if (volume_info(volume, cell)->block->shape != SHAPE_LIQUID || box_contains(changed, cell))
        return;
    EACH_DIRECTION (side) {
        wake_liquid(updates, volume, cell_step(cell, side), tick);
    }
}

// Only a liquid or a loose block can start anything there.
static void wake_mixture(Updates *updates, Volume *volume, Box changed, int64_t tick) {
    Box near = box_grow(changed, 1);
    EACH_CELL (cell, near) {
        const Block *block = volume_info(volume, cell)->block;
        if (block->falls || block->shape == SHAPE_LIQUID)
            wake(updates, volume, cell, box_empty(), tick);
    }
}

// The inside of a filled box is all one block, so only its skin can be unsettled at first.
void updates_notice(Updates *updates, Volume *volume, const Change *change, int64_t tick) {
    if (change->mixed) {
        wake_mixture(updates, volume, change->box, tick);
        return;
    }
    if (change->single) wake(updates, volume, change->box.low, change->box, tick);
    EACH_DIRECTION (side) {
        int axis = direction_axis(side);
        Box skin = change->box;
        int outermost = (direction_sign(side) > 0 ? skin.high : skin.low).axis[axis];
        skin.low.axis[axis] = skin.high.axis[axis] = outermost;
        EACH_CELL (cell, skin) {
            if (!change->single) wake(updates, volume, cell, change->box, tick);
            wake(updates, volume, cell_step(cell, side), change->box, tick);
        }
    }
}

static bool is_occupied(Cell cell, const Bounds *occupied, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (box_contains(bounds_cells(occupied[i]), cell)) return true;
    }
    return false;
}

// A door's upper half stands on its lower, and is no second door.
static void take_down(Updates *updates, Volume *volume, Cell cell) {
    State state = volume_get(volume, cell);
    const StateInfo *info = content_state(volume->content, state);
    if (volume_set(volume, cell, STATE_AIR) &&
        !(info->block->shape == SHAPE_DOOR && (info->variant & VARIANT_UPPER) != 0))
        ARRAY_PUSH(updates->fallen, (Change){box_of_cell(cell), true, state, STATE_AIR, false});
}

void updates_run(Updates *updates, Volume *volume, int64_t tick, const Bounds *occupied,
                 size_t occupied_count) {
    Cell cell;
    for (int done = 0; done < UPDATES_PER_TICK && updates_take_due(updates, tick, &cell); done++) {
        Cell other;
        bool falls = can_fall(volume, cell, &other);
        State next = falls ? volume_get(volume, cell) : liquid_next(volume, cell);
        Cell into = falls ? other : cell;
        if (!falls && next == volume_get(volume, cell)) {
            if (lacks_support(volume, cell, &other)) take_down(updates, volume, cell);
        } else if (content_state(volume->content, next)->solid &&
                   is_occupied(into, occupied, occupied_count)) {
            updates_add(updates, (Update){tick + FALL_TICKS, cell});
        } else if (volume_set(volume, into, next) && falls) {
            volume_set(volume, cell, STATE_AIR);
        }
    }
}
