// Brings chunks into a volume, from the world file if they are stored and else from the generator,
// and drops them again. Private to this module.
#pragma once

#include "base/jobs.h"
#include "store/store.h"
#include "terrain/generator.h"
#include "voxel/volume.h"

// A job of the world's pool: when it comes back, `finish` runs on the world's thread and frees it.
typedef struct WorldJob WorldJob;
struct WorldJob {
    Job job;
    void (*finish)(WorldJob *job);
};

typedef struct Loader {
    int body;
    Volume *volume;
    Store *store;
    Generator *generator;
    JobPool *pool;
    Map stored;  // the places that the world file holds
    Map loading; // from a place to its job
    bool has_fault;
    Error fault; // why the latest unreadable chunk could not be read
} Loader;

// The pool must have no job of this loader.
void loader_free(Loader *loader);

// A ChunkLoader; `context` is the loader.
Chunk *loader_load_now(void *context, Cell place);

// Starts loading a chunk on a worker, unless it is there or on its way. A ChunkWanted.
void loader_request(void *context, Cell place);

// Requests the chunks of some cells. True if all are in memory already.
bool loader_request_cells(Loader *loader, Box cells);

// Any thread may call this. The chunk has one reference.
Chunk *loader_read_stored(const Loader *loader, Cell place, Error *error);

void loader_note_stored(Loader *loader, Cell place);

// Whether a chunk differs from what the generator makes.
bool loader_is_edited(Loader *loader, Cell place);

// Drops the chunks that have nothing unsaved and that `keep` does not want.
void loader_trim(Loader *loader, bool (*keep)(void *context, Cell place), void *context);
