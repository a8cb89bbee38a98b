// Builders' work on many cells of one grid. It goes a row of chunks at a time, reports its
// progress, and stops before memory runs out. An edit that fails or is cancelled may be half done:
// volume_roll_back takes it back.
#pragma once

#include "base/progress.h"
#include "chunks/loader.h"
#include "space/turn.h"

// That one edit may cross.
enum { EDIT_MOST_CHUNKS = 1 << 16 };

// Past the end of any world, and far enough from 2^31 for boxes to grow.
enum { COORDINATE_LIMIT = 1050000000 };

// Set the first five.
typedef struct Edit {
    Loader *loader;
    Progress progress;
    Error *error;
    void (*make_room)(void *context); // drops the chunks that are not needed, when memory is short
    void *context;
    int64_t changed;      // cells, so far
    size_t writes, bytes; // of the journal that have been weighed, and their chunks' memory
} Edit;

// The box that a builder's commands work on when they name none.
typedef struct Selection {
    bool active;
    int body;
    Box box;
} Selection;

// Fails for a box that is too large to be held in memory whole.
bool edit_check_size(Box box, Error *error);

bool edit_check_buildable(Edit *edit, Box box);

// Reports progress and, in an edit of many chunks, makes sure of memory for the next few.
bool edit_go_on(Edit *edit, size_t chunks_done, size_t chunks);

// Loads the buildable cells of a box, which must be readable, and calls `visit`, if there is one,
// with the part of them in each chunk.
bool edit_visit(Edit *edit, Box box, void (*visit)(Edit *edit, Box part, void *context),
                void *context);

// Adds to `counts`, which has a place for each state.
bool edit_count(Edit *edit, Box box, int64_t *counts);

// The next five make whole doors, though a half may then stand outside their cells.

bool edit_fill(Edit *edit, Box box, const StateChoice *block);

// `from` is what state_matches takes. Properties carry over, as state_replacing says.
bool edit_replace(Edit *edit, Box box, const StateChoice *from, const StateChoice *to);

// Empties all but the outermost layer, which becomes `walls` unless that is NULL.
bool edit_hollow(Edit *edit, Box box, const StateChoice *walls);

bool edit_line(Edit *edit, Cell from, Cell to, const StateChoice *block);
bool edit_sphere(Edit *edit, Cell centre, double radius, const StateChoice *block);

int line_length(Cell from, Cell to);
Cell line_cell(Cell from, Cell to, int index);

static inline bool sphere_holds(Cell centre, double radius, Cell cell) {
    return vec3_length(vec3_sub(cell_corner(cell), cell_corner(centre))) <= radius + 0.25;
}
