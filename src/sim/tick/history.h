// The steps that can be undone and redone. A step is one command, or one tick of a creative player,
// with all that follows from it: the water that flows, the torch that falls, the tree that grows.
// It holds the other state of each cell that it has changed, so undo and redo are the same swap.
// The history is not saved.
//
// A consequence that changes a cell which a later step has changed joins that later step. So the
// steps' order is each cell's own, and undoing them all is exact however they overlapped in time.
// Each player undoes their own steps, and those pass over the cells that another has changed since.
#pragma once

#include "sim/entities/transfers.h"
#include "voxel/sparse_chunk.h"

// Past so many of one player's steps, or so much in all, the oldest are forgotten.
enum { HISTORY_STEPS = 10000, HISTORY_MIB = 256 };

// A step's cells in one chunk.
typedef struct Diff {
    struct Step *step;
    Cell place;
    SparseChunk other;
    // Something that will not be undone with it has happened nearby. Only then does undo wake
    // anything; otherwise it brings back a state that was at rest, floating torches and all.
    bool disturbed;
} Diff;

typedef ARRAY(Diff *) Diffs;

typedef struct Step {
    StepId id;
    int player, body;
    bool undone;
    Diffs diffs;
    Transfers transfers;
    CellDataList data; // that cells had before it changed them, the earliest first
    Schedule paused;   // while it is undone: the updates that it had still to make, from tick 0
    size_t bytes;      // as last counted
} Step;

// All zero is empty.
typedef struct History {
    ARRAY(Step *) steps;  // by id
    ARRAY(size_t) counts; // of them, by player
    size_t bytes;
    StepId last_id;
    Map diffs; // by body and place: lists of them, in the order of their steps
} History;

void history_free(History *history);

// Adds an empty step, in place of those that the player has undone.
Step *history_begin(History *history, int player, int body);

// For a step that has been undone, and is not to be redone.
void history_forget(History *history, const Step *step);

// The step that a player would undo, or redo; NULL if there is none.
Step *history_next(const History *history, int player, bool redo);

// NULL unless it is remembered and not undone.
Step *history_find(History *history, StepId id);

// The diff of the first step after `after` that changed a cell and is not undone, or NULL.
Diff *history_first_change(const History *history, Site site, StepId after);

// The last such step after `cause`, or else `cause`.
StepId history_owner(const History *history, Site site, StepId cause);

// Adds the journal's writes to a step.
void history_record(History *history, Step *step, const Journal *journal);

// Marks the diffs near a box as disturbed, apart from a step's own and its player's earlier ones.
// `cause` may be NULL.
void history_disturb(History *history, int body, Box box, const Step *cause);

// No step will change this cell again.
void history_disown(History *history, Site site);

// Counts the memory of a step afresh, and forgets old ones if there is too much.
void history_weigh(History *history, Step *step);
