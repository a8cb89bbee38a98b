// Brings a grid's chunks into memory, and drops them again. Edited ones come from a source, which
// for a server is the world file and for a client is the server. The rest are generated.
#pragma once

#include "chunks/workers.h"
#include "terrain/universe.h"
#include "voxel/place_set.h"
#include "voxel/volume.h"

// It has `read`, or else the three after it.
typedef struct ChunkSource {
    void *context;

    // Any thread may call it. The chunk has one reference.
    Chunk *(*read)(void *context, int body, Cell place, Error *error);

    // The answer comes through loader_deliver. `wait` returns when anything has come, and is false
    // if nothing ever will.
    void (*ask)(void *context, int body, Cell place);
    void (*forget)(void *context, int body, Cell place);
    bool (*wait)(void *context);
} ChunkSource;

// A chunk as the generator made it, which is kept for a while to compare with.
typedef struct Original {
    Cell place;
    Chunk *chunk; // or NULL
} Original;

enum { ORIGINALS_KEPT = 27 };

typedef struct Loader {
    int body;
    Volume *volume;
    Generator *generator;
    Workers *workers;
    ChunkSource source;
    PlaceSet stored; // the places that the source holds
    Map loading;     // from a place to its task
    Map asked;       // the places that the source has yet to deliver
    Map faults;      // from the place of an unreadable chunk in memory to its Error
    Original originals[ORIGINALS_KEPT];
    bool has_fault;
    Error fault; // the latest of those
} Loader;

// Reading a chunk that is not in memory loads it at once. If it must be asked for, what the
// generator makes stands in until it comes.
Loader *loader_create(const Universe *universe, int body, Workers *workers, ChunkSource source);

// The workers must have no task of it.
void loader_destroy(Loader *loader);

// Starts loading a chunk, unless it is there or on its way. A ChunkWanted.
void loader_request(void *context, Cell place);

// Requests the chunks of some cells. True if all are in memory already.
bool loader_request_cells(Loader *loader, Box cells);

// Loads the chunks of some cells on all threads. It fails if one of them is unreadable.
bool loader_load_cells(Loader *loader, Box cells, Error *error);

// Waits until all that was asked for has come. False if that was nothing, or it never will.
bool loader_await(Loader *loader);

void loader_note_stored(Loader *loader, Cell place);

// Asks for a chunk again, if a copy of it is in memory or being generated.
void loader_refresh(Loader *loader, Cell place);

// Takes over a chunk from the source; NULL, with `fault`, stands for an unreadable one. How it
// differs from the copy in memory goes to the change log.
void loader_deliver(Loader *loader, Cell place, Chunk *chunk, const Error *fault);

// Whether a chunk differs from what the generator makes.
bool loader_is_edited(const Loader *loader, Cell place);

// What the generator makes of a chunk, whatever is there now; NULL where it makes nothing. It lasts
// until the next call. If it had to be made again, `*made` is set.
const Chunk *loader_original(Loader *loader, Cell place, bool *made);

// A point of interest: chunks stay in memory if, grown by `margin` blocks, they are within
// `radius` of it.
typedef struct Interest {
    Vec3 point;
    double radius;
    int margin;
} Interest;

// Drops the chunks that have nothing unsaved and are of no interest.
void loader_trim(Loader *loader, const Interest *interests, size_t count);
