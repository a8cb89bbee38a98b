// The server's side of a world's storage: making a file, and reading one into a simulation.
#pragma once

#include "chunks/loader.h"
#include "sim/tick/sim.h"
#include "storage/storage.h"
#include "terrain/digest.h"

// Makes a world file that has no player yet.
bool storage_create(const char *path, const Universe *universe, Mode mode, Error *error);

// Each gives storage that has yet to be loaded. A file that cannot be written is opened as if
// `read_only` were set. The second has no file.
Storage *storage_open(const char *path, const Content *content, bool read_only, Error *error);
Storage *storage_open_scratch(const Universe *universe, Error *error);

// Does not save.
void storage_close(Storage *storage);

Universe *storage_read_universe(Storage *storage, Error *error);

ChunkSource storage_chunk_source(Storage *storage);

// Appends the stored digests of some places of one sector, in the order of cell_compare. Any thread
// may call it.
void storage_read_digests(Storage *storage, int body, Box places, DigestList *digests);

// Has a digest saved, which a stored chunk lacked.
void storage_keep_digest(Storage *storage, int body, PlacedDigest placed);

// Fills in a simulation that has its system and its grids, tells the loaders which chunks are
// stored, and keeps both from then on. `loaders` has MAX_BODIES places, and is NULL past the last
// body.
bool storage_load(Storage *storage, const Universe *universe, Sim *sim, Loader *const *loaders,
                  Error *error);

// The next thing that the players should be told once, or false.
bool storage_take_notice(Storage *storage, Notice *notice);
