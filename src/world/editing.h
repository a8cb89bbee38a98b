// Builders' changes to many cells of the player's body. Each goes a row of chunks at a time and
// reports its progress. One that fails or is cancelled may be half done: history_cancel undoes it.
#pragma once

#include "formats/model.h"
#include "space/turn.h"
#include "world/world.h"

typedef struct Edit {
    World *world;
    Progress progress;
    Error *error;
    int64_t changed; // cells, so far
} Edit;

// What a builder has in hand. All zero is nothing.
typedef struct Workshop {
    bool has_box;
    int body;
    Box box;
    Model *clipboard;  // upright in +Y
    Turn turn;         // of the clipboard, before it is stood up where it lands
    unsigned revision; // counts the changes to those two
} Workshop;

Workshop *world_workshop(World *world);

void workshop_free(Workshop *workshop);

// Takes the model over.
void workshop_hold(Workshop *workshop, Model *model);

// Loads the cells, which must be readable.
bool edit_load(Edit *edit, Box box);

bool edit_fill(Edit *edit, Box box, const StateChoice *block);

// `from` is a block in any state, or paint of one colour.
bool edit_replace(Edit *edit, Box box, State from, const StateChoice *to);

// Empties all but the outermost layer, which becomes `walls` unless that is NULL.
bool edit_hollow(Edit *edit, Box box, const StateChoice *walls);

bool edit_line(Edit *edit, Cell from, Cell to, const StateChoice *block);
bool edit_sphere(Edit *edit, Cell centre, double radius, const StateChoice *block);

int line_length(Cell from, Cell to);
Cell line_cell(Cell from, Cell to, int index);

static inline bool sphere_holds(Cell centre, double radius, Cell cell) {
    return vec3_length(vec3_sub(cell_corner(cell), cell_corner(centre))) <= radius + 0.25;
}

// The cells as they stand in the region of the box's centre. NULL after a failure.
Model *edit_copy(Edit *edit, Box box);

// A model, first turned by `turn`, then stood upright in a region by the least turn that does it.
static inline Turn paste_turn(Turn turn, Region region) {
    Direction front = region == PLUS_Z ? MINUS_Y : region == MINUS_Z ? PLUS_Y : PLUS_Z;
    return turn_then(turn, turn_of(orientation_make(region, front)));
}

// `corner` is the least of the box that the model takes after `turn`. Its empty cells change
// nothing.
bool edit_paste(Edit *edit, const Model *model, Turn turn, Cell corner);

// A state of a cell that `from` orients, in one that `to` does.
State state_turned(const Content *content, State state, Turn turn, Region from, Region to);
