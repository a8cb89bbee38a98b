#include "sim/movement/way_out.h"

enum { MOST_CELLS = 60000 };

typedef struct Step {
    Cell cell;
    int from;      // its place in the queue
    Direction way; // from there to here
} Step;

bool is_under_open_sky(const Volume *volume, Cell cell) {
    Region region = space_owner(&volume->space, cell);
    for (cell = cell_step(cell, region); box_contains(volume->space.buildable, cell);
         cell = cell_step(cell, region)) {
        if (volume_info(volume, cell)->solid) return false;
    }
    return true;
}

// An open door leaves room to pass.
static bool is_passable(const Volume *volume, Cell cell) {
    const StateInfo *info = volume_info(volume, cell);
    return !info->solid ||
           (info->block->shape == SHAPE_DOOR && (info->variant & VARIANT_OPEN) != 0);
}

static Cell first_turn(const Step *steps, int last) {
    int turn = last;
    for (int at = last; at != 0; at = steps[at].from) {
        if (steps[at].from != 0 && steps[steps[at].from].way != steps[at].way)
            turn = steps[at].from;
    }
    return steps[turn].cell;
}

bool way_out_find(const Volume *volume, Cell from, Cell *turn) {
    ARRAY(Step) queue = {0};
    Map seen = {0};
    ARRAY_PUSH(queue, (Step){.cell = from});
    map_put(&seen, cell_key(from), &seen);
    bool found = false;
    for (int at = 0; !found && at < (int)queue.count && at < MOST_CELLS; at++) {
        Cell cell = queue.items[at].cell;
        found = is_under_open_sky(volume, cell);
        if (found) *turn = first_turn(queue.items, at);
        EACH_DIRECTION (way) {
            Cell next = cell_step(cell, way);
            if (map_get(&seen, cell_key(next)) != NULL || !is_passable(volume, next)) continue;
            map_put(&seen, cell_key(next), &seen);
            ARRAY_PUSH(queue, (Step){next, at, way});
        }
    }
    map_free(&seen);
    ARRAY_FREE(queue);
    return found;
}
