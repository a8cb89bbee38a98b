// The live blocks of one body: the chunks that are in memory, and a log of what has changed.
// Every block change goes through one of its last three functions. One thread owns a volume.
#pragma once

#include "content/shape.h"
#include "content/state_text.h"
#include "voxel/chunk.h"

// A chunk that is in memory.
typedef struct Resident {
    Cell place;
    Chunk *chunk;
    uint64_t revision;       // the volume's revision at its last change; 0 if there was none
    uint64_t saved_revision; // the same, as of the copy in the world file
    bool unreadable;         // its stored copy is damaged: it is never changed or saved
} Resident;

// One cell that changed, or a box in which any may have.
typedef struct Change {
    Box box;
    bool single;
    State before, after; // of a single cell
    bool mixed;          // a box that is not all one block
} Change;

typedef ARRAY(Change) ChangeLog;

// What it takes to undo a change: a cell's states or, if there are chunks, those of the place
// `cell`. The first of each is from before.
typedef struct Entry {
    Cell cell;
    State states[2];
    Chunk *chunks[2]; // retained
} Entry;

typedef ARRAY(Entry) Journal;

// Produces a chunk that is needed at once, with one reference; NULL if it is unreadable.
typedef Chunk *(*ChunkLoader)(void *context, Cell place);

typedef struct Volume {
    Space space;
    const Content *content;
    ChunkLoader load;
    void *context;
    Map residents;
    Resident outside; // the air beyond the buildable box
    Resident *recent; // the last one looked up
    uint64_t revision;
    ChangeLog changes; // whoever consumes them empties it
    Journal *journal;  // that changes are also written to, or NULL
} Volume;

// With no loader, the volume starts as air.
Volume *volume_create(Space space, const Content *content, ChunkLoader load, void *context);
void volume_destroy(Volume *volume);

// NULL if the chunk is not in memory.
Resident *volume_find(Volume *volume, Cell place);

// Loads the chunk if it is not in memory.
Resident *volume_require(Volume *volume, Cell place);

// Takes over a chunk that is not in memory yet; NULL stands for an unreadable one.
Resident *volume_insert(Volume *volume, Cell place, Chunk *chunk);

void volume_evict(Volume *volume, Resident *resident);

// Whether reading these cells would load nothing.
bool volume_has(Volume *volume, Box cells);

// Retains those of the 27 chunks around `place` that hold some of `cells`.
Neighbourhood volume_snapshot(Volume *volume, Cell place, Box cells);

static inline State volume_get(Volume *volume, Cell cell) {
    Cell place = chunk_place(cell);
    Resident *resident = volume->recent;
    if (resident == NULL || !cell_equal(resident->place, place))
        resident = volume_require(volume, place);
    return chunk_get(resident->chunk, chunk_index(cell));
}

static inline const StateInfo *volume_info(Volume *volume, Cell cell) {
    return content_state(volume->content, volume_get(volume, cell));
}

// The boxes of the block in a cell, in the body's frame. Returns how many.
int volume_bounds(Volume *volume, Cell cell, Bounds bounds[SHAPE_MAX_PARTS]);

// True if the cell changed. Cells outside the buildable box and in unreadable chunks never do.
bool volume_set(Volume *volume, Cell cell, State state);

// Both return how many cells changed.
int64_t volume_put_chunk(Volume *volume, Cell place, const State states[CHUNK_CELLS]);
int64_t volume_fill(Volume *volume, Box box, const StateChoice *choice);
