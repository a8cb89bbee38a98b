// The chunks that have changed since clients were last told. However long that is, it takes little
// memory for each. All zero is none.
#pragma once

#include "chunks/loader.h"
#include "voxel/site_set.h"

// Past this many cells, a chunk is sent whole.
enum { MOST_CHANGED_CELLS = 64 };

typedef struct ChangedChunk {
    Site site;   // its place
    bool is_new; // the world's file does not have it yet
    bool whole;
    ARRAY(uint16_t) cells; // else the indices of those that changed
} ChangedChunk;

typedef struct ChangedChunks {
    ARRAY(ChangedChunk *) list;
    Map by_place;
    uint64_t revisions[MAX_BODIES]; // of the volumes, when their logs were last taken
} ChangedChunks;

// Empties the change log of a loader's volume into them.
void changed_chunks_take(ChangedChunks *changed, const Loader *loader);

void changed_chunks_clear(ChangedChunks *changed);
void changed_chunks_free(ChangedChunks *changed);
