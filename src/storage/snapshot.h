// One moment of a world, for another thread to save: copies of the records, and references to
// the chunks, that changed since the snapshot before. Private to this module.
#pragma once

#include "chunks/loader.h"
#include "storage/sim_snapshot.h"

typedef ARRAY(SavedDigest) SavedDigests;

typedef struct Snapshot {
    const Universe *universe;
    SimSnapshot sim;
    Map chunks;
    SavedDigests digests; // retained
    void *thumbnail;      // or NULL
    size_t thumbnail_size;
    double since;      // when its oldest change was made
    double chunk_work; // seconds that a modest machine would take to write the chunks
} Snapshot;

// Only the thread that has the world may call these, as they count references to chunks.

// Takes over `sim`.
Snapshot *snapshot_create(const Universe *universe, SimSnapshot sim);
void snapshot_destroy(Snapshot *snapshot);

void snapshot_add(Snapshot *snapshot, int body, const Resident *resident);

// Brings one up to the moment of a later one, which is destroyed.
void snapshot_merge(Snapshot *snapshot, Snapshot *later);

// Lets the loaders know that its chunks are in the file. `loaders` has one for each body.
void snapshot_note_saved(const Snapshot *snapshot, Loader *const *loaders);

// Any thread may call these. The save borrows from the snapshot.

// Seconds that a modest machine would take to write all of it.
double snapshot_work(const Snapshot *snapshot);

// A world with no file never opens again, so it does without digests.
Save snapshot_to_save(const Snapshot *snapshot, bool with_digests);
void snapshot_free_save(Save *save);
