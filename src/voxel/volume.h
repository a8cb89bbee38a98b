// The live blocks of one body: the chunks that are in memory, and what has changed in them. The
// change log is for light and meshes, and the journal, which is exact, for the simulation. Every
// block change goes through one of the last three functions. One thread owns a volume.
//
// Reading a const volume may load a chunk, but changes no block.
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
} Change;

typedef ARRAY(Change) ChangeLog;

// One write: to a single cell or, if there are chunks, to some of a box within one chunk. The first
// of each pair is from before.
typedef struct Write {
    Box box;
    State states[2];
    Chunk *chunks[2];  // retained
    uint64_t revision; // the resident's, before
} Write;

typedef ARRAY(Write) Journal;

// Whether two writes of chunks did the same, each in its own place.
bool write_is_like(const Write *a, const Write *b);

// Produces a chunk that is needed at once, with one reference; NULL if it is unreadable.
typedef Chunk *(*ChunkLoader)(void *context, Cell place);

// Starts loading a chunk, which arrives later.
typedef void (*ChunkWanted)(void *context, Cell place);

typedef struct Volume {
    Space space;
    const Content *content;
    ChunkLoader load;
    ChunkWanted defer; // if it is set, the tick waits for no chunk, but asks for it through this
    void *context;
    Map residents;
    Resident outside; // the air beyond the buildable box
    Resident *recent; // the last one looked up
    uint64_t revision;
    ChangeLog changes; // whoever consumes them empties it
    Journal journal;   // since it was last cleared or rolled back
} Volume;

// With no loader, the volume starts as air.
Volume *volume_create(Space space, const Content *content, ChunkLoader load, void *context);
void volume_destroy(Volume *volume);

// NULL if the chunk is not in memory.
Resident *volume_find(const Volume *volume, Cell place);

// Loads the chunk if it is not in memory.
Resident *volume_require(const Volume *volume, Cell place);

// Takes over a chunk that is not in memory yet; NULL stands for an unreadable one.
Resident *volume_insert(Volume *volume, Cell place, Chunk *chunk);

// Takes over a newer copy of a chunk, from elsewhere; NULL stands for an unreadable one. How it
// differs goes to the change log, but not to the journal.
void volume_renew(Volume *volume, Resident *resident, Chunk *chunk);

void volume_evict(Volume *volume, Resident *resident);

// Whether reading these cells would load nothing.
bool volume_has(const Volume *volume, Box cells);

// Whether the tick may read these cells now. If not, they are on their way.
bool volume_is_ready(const Volume *volume, Box cells);

// Retains those of the 27 chunks around `place` that hold some of `cells`.
Neighbourhood volume_snapshot(Volume *volume, Cell place, Box cells);

static inline State volume_get(const Volume *volume, Cell cell) {
    Cell place = chunk_place(cell);
    Resident *resident = volume->recent;
    if (resident == NULL || !cell_equal(resident->place, place))
        resident = volume_require(volume, place);
    return chunk_get(resident->chunk, chunk_index(cell));
}

static inline const StateInfo *volume_info(const Volume *volume, Cell cell) {
    return content_state(volume->content, volume_get(volume, cell));
}

// See content_medium.
static inline const StateInfo *volume_medium(const Volume *volume, Cell cell) {
    return content_medium(volume->content, volume_get(volume, cell));
}

// The boxes of the block in a cell, in the body's frame. Returns how many.
int volume_bounds(const Volume *volume, Cell cell, Bounds bounds[SHAPE_MAX_PARTS]);

void volume_clear_journal(Volume *volume);

// Takes back what is in the journal.
void volume_roll_back(Volume *volume);

// True if the cell changed. Cells outside the buildable box and in unreadable chunks never do.
bool volume_set(Volume *volume, Cell cell, State state);

// Both return how many cells changed.
int64_t volume_put_chunk(Volume *volume, Cell place, const State states[CHUNK_CELLS]);
int64_t volume_fill(Volume *volume, Box box, const StateChoice *choice);
