#include "sim/blocks/updates.h"

#include "sim/blocks/liquid.h"
#include "voxel/halves.h"

enum { FALL_TICKS = 3, HARDEN_TICKS = 4 };

static bool can_fall(Volume *volume, Cell cell, Cell *to) {
    if (!volume_info(volume, cell)->block->falls) return false;
    *to = cell_step(cell, direction_opposite(space_owner(&volume->space, cell)));
    // The cells around a planet's centre are each other's down, and nothing falls among them.
    bool at_centre = !volume->space.flat && space_shell(&volume->space, cell) == 0;
    return !at_centre && box_contains(volume->space.buildable, *to) &&
           volume_info(volume, *to)->replaceable;
}

// Whether the neighbour on one side should hold the block up, and does not. The halves of a door
// or a bed hold each other.
static bool lacks_support_at(Volume *volume, Cell cell, Direction side) {
    const StateInfo *info = volume_info(volume, cell);
    Cell other;
    if (state_is_half(info) && side == half_other_side(info))
        return !find_other_half(volume, cell, &other);
    Direction support = PLUS_Y;
    return state_support(info, space_owner(&volume->space, cell), &support) && support == side &&
           !state_bears(volume_info(volume, cell_step(cell, side)), info);
}

static bool needs_support(const StateInfo *info) {
    return state_is_half(info) || state_support(info, PLUS_Y, &(Direction){PLUS_Y});
}

static bool lacks_support(Volume *volume, Cell cell) {
    if (!needs_support(volume_info(volume, cell))) return false;
    EACH_DIRECTION (side) {
        if (lacks_support_at(volume, cell, side)) return true;
    }
    return false;
}

typedef struct Waker {
    Schedule *updates;
    Volume *volume;
    int64_t tick;
    StepId cause;
    Map chunk_writes; // by place
} Waker;

static void wake_after(const Waker *waker, Cell cell, int ticks) {
    schedule_add(waker->updates, (ScheduleEntry){waker->tick + ticks, cell, waker->cause});
}

static void wake_liquid(const Waker *waker, Cell cell) {
    Volume *volume = waker->volume;
    State next = liquid_next(volume, cell);
    if (next == volume_get(volume, cell)) return;
    const StateInfo *info =
        next == STATE_AIR ? volume_info(volume, cell) : content_state(volume->content, next);
    wake_after(waker, cell, info->solid ? HARDEN_TICKS : info->block->liquid.delay);
}

static void wake_cell(const Waker *waker, Cell cell) {
    Cell below;
    if (can_fall(waker->volume, cell, &below)) wake_after(waker, cell, FALL_TICKS);
    wake_liquid(waker, cell);
}

// The cell on one side of it has changed, and it has not. Only so is a thing taken down: one that
// was set in mid-air stays.
static void wake_neighbour(const Waker *waker, Cell cell, Direction changed) {
    if (lacks_support_at(waker->volume, cell, changed)) wake_after(waker, cell, 1);
    wake_cell(waker, cell);
    // Whether a liquid spreads depends on what is under it, so this reaches one cell further.
    if (volume_medium(waker->volume, cell)->block->shape != SHAPE_LIQUID) return;
    EACH_DIRECTION (side) {
        wake_liquid(waker, cell_step(cell, side));
    }
}

static bool is_restless(const StateInfo *info) {
    return info->block->falls || info->block->shape == SHAPE_LIQUID ||
           info->block->submerged_in != STATE_AIR || needs_support(info);
}

// From the palettes alone, so that most of a large edit is passed over.
static bool may_be_restless(Volume *volume, Box box) {
    Box places = chunk_places(box);
    EACH_CELL (place, places) {
        if (chunk_may_hold(volume_require(volume, place)->chunk, volume->content, is_restless))
            return true;
    }
    return false;
}

static bool is_in_chunk_write(const Waker *waker, Cell cell) {
    const Write *write = map_get(&waker->chunk_writes, cell_key(chunk_place(cell)));
    return write != NULL && chunk_get(write->chunks[0], chunk_index(cell)) !=
                                chunk_get(write->chunks[1], chunk_index(cell));
}

static void wake_around(const Waker *waker, Cell cell) {
    wake_cell(waker, cell);
    EACH_DIRECTION (side) {
        Cell next = cell_step(cell, side);
        if (!is_in_chunk_write(waker, next)) wake_neighbour(waker, next, direction_opposite(side));
    }
}

// Nothing starts within a body of one state, or among blocks that never move.
static bool is_calm(Volume *volume, Cell cell) {
    State own = volume_get(volume, cell);
    bool moves = is_restless(content_state(volume->content, own));
    EACH_DIRECTION (side) {
        State next = volume_get(volume, cell_step(cell, side));
        if (next != own && (moves || is_restless(content_state(volume->content, next))))
            return false;
    }
    return true;
}

// `box` lies in one chunk.
static bool holds_restless(Volume *volume, Box box) {
    State states[CHUNK_CELLS];
    chunk_unpack(volume_require(volume, chunk_place(box.low))->chunk, states);
    State last = STATE_AIR;
    EACH_CELL (cell, box) {
        State state = states[chunk_index(cell)];
        if (state != last && is_restless(content_state(volume->content, state))) return true;
        last = state;
    }
    return false;
}

static void wake_chunk_write(const Waker *waker, const Write *write) {
    if (!may_be_restless(waker->volume, box_grow(write->box, 1))) return;
    Box inside = write->chunks[1]->bits == 0 || !holds_restless(waker->volume, write->box)
                     ? box_grow(write->box, -1)
                     : box_empty();
    EACH_CELL (cell, write->box) {
        int index = chunk_index(cell);
        if (!box_contains(inside, cell) &&
            chunk_get(write->chunks[0], index) != chunk_get(write->chunks[1], index) &&
            !is_calm(waker->volume, cell))
            wake_around(waker, cell);
    }
}

void updates_wake(Schedule *updates, Volume *volume, int64_t tick, StepId cause) {
    Waker waker = {updates, volume, tick, cause, {0}};
    const Journal *journal = &volume->journal;
    for (size_t i = 0; i < journal->count; i++) {
        Write *write = &journal->items[i];
        if (write->chunks[0] != NULL)
            map_put(&waker.chunk_writes, cell_key(chunk_place(write->box.low)), write);
    }
    for (size_t i = 0; i < journal->count; i++) {
        if (journal->items[i].chunks[0] != NULL) {
            wake_chunk_write(&waker, &journal->items[i]);
        } else {
            wake_around(&waker, journal->items[i].box.low);
        }
    }
    map_free(&waker.chunk_writes);
}

static bool is_occupied(Cell cell, const Bounds *occupied, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (box_contains(bounds_cells(occupied[i]), cell)) return true;
    }
    return false;
}

// Two halves leave one item.
static BrokenBlock take_down(Volume *volume, Cell cell) {
    State state = volume_get(volume, cell);
    const StateInfo *info = content_state(volume->content, state);
    bool second = state_is_half(info) && half_is_second(info);
    return (BrokenBlock){
        cell, volume_set(volume, cell, info->block->submerged_in) && !second ? state : STATE_AIR};
}

BrokenBlock update_run(Schedule *updates, Volume *volume, ScheduleEntry update,
                       const Bounds *occupied, size_t occupied_count) {
    Cell cell = update.cell;
    Cell into = cell;
    bool falls = can_fall(volume, cell, &into);
    State next = falls ? volume_get(volume, cell) : liquid_next(volume, cell);
    if (!falls) into = cell;
    State buried = volume_get(volume, into);
    if (next == buried)
        return lacks_support(volume, cell) ? take_down(volume, cell) : (BrokenBlock){0};
    if (content_state(volume->content, next)->solid &&
        is_occupied(into, occupied, occupied_count)) {
        update.due += FALL_TICKS;
        schedule_add(updates, update);
        return (BrokenBlock){0};
    }
    if (!volume_set(volume, into, next)) return (BrokenBlock){0};
    if (falls) volume_set(volume, cell, STATE_AIR);
    return (BrokenBlock){into, buried};
}
