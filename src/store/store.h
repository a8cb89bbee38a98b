// The world file: one SQLite database with the recipe, the edited chunks and the state of play.
// A save is one transaction. While it is open nobody else can open it as a world.
#pragma once

#include "content/content.h"
#include "store/record.h"
#include "store/world_files.h"
#include "terrain/digest.h"
#include "terrain/generator.h"
#include "terrain/recipe.h"

typedef struct Store Store;

// Makes a new file, which appears whole or not at all, and never replaces another.
bool store_create(const char *path, const WorldRecipe *recipe, json_t *tables, json_t *play,
                  Error *error);

// A file that is no world, or is from a newer version, is refused untouched. One that cannot be
// written is opened as if `read_only` were set.
Store *store_open(const char *path, const Content *content, bool read_only, Error *error);

// One that is only in memory.
Store *store_open_scratch(const WorldRecipe *recipe, json_t *tables, json_t *play,
                          const Content *content, Error *error);

// Gets ready for saves, which is the first thing to touch the file. Call it once the world has been
// found fit to play; after a failure, each save tries again.
bool store_take_over(Store *store, Error *error);

void store_close(Store *store);

// Closes the file under the other threads, which wait for ever if they use it. It is for a program
// that is about to exit.
void store_shut(Store *store);

// What the player must be told of a log that was damaged or another file's, or NULL.
const Notice *store_log_notice(const Store *store);

// NULL for one in memory.
const char *store_path(const Store *store);

bool store_is_read_only(const Store *store);
const Content *store_content(const Store *store);
const WorldRecipe *store_recipe(const Store *store);

// One of the documents "tables" and "play". The caller releases it.
json_t *store_read_document(Store *store, const char *name, Error *error);

// Call it once, before any save. Gives each sound record to `read`, which is false if it makes no
// sense. A damaged row is left out, and no save touches it.
bool store_read_records(Store *store, bool (*read)(void *context, const Record *record),
                        void *context, Error *error);

// What the player must be told of the records that were left out, or NULL.
const Notice *store_damage_notice(const Store *store);

typedef struct ChunkAddress {
    int body;
    Cell place;
} ChunkAddress;

typedef ARRAY(ChunkAddress) AddressList;

// Appends the addresses of all stored chunks. Their bodies are as the file has them, unchecked.
bool store_list_chunks(Store *store, AddressList *addresses, Error *error);

// Any thread may call this, and it does not wait for a save. The chunk has one reference.
Chunk *store_read_chunk(Store *store, ChunkAddress address, Error *error);

// Likewise. Appends the sound digests that are stored for some places of one sector, in the order
// of cell_compare. An edited chunk may lack one.
void store_read_digests(Store *store, int body, Box places, DigestList *digests);

// One that a stored chunk was found to lack.
typedef struct SavedDigest {
    ChunkAddress address;
    Digest *digest;
} SavedDigest;

typedef struct SavedChunk {
    ChunkAddress address;
    Chunk *chunk;
    uint64_t revision;
} SavedChunk;

typedef struct Save {
    json_t *play;
    ARRAY(SavedChunk) chunks;
    // By body, to make those chunks' digests with. A store whose saves have none gets no digests.
    Generator *const *generators;
    const SavedDigest *digests;
    size_t digest_count;
    ARRAY(Record) records;
    bool has_all_records; // so that any other is removed
    void *thumbnail;      // a JPEG; NULL keeps the one that is there
    size_t thumbnail_size;
    Progress progress;
} Save;

// Returns once the save is durable, and in the file itself. After a failure the file has all of it
// or none. Any thread may call this and the next, which wait for each other.
bool store_commit(Store *store, const Save *save, Error *error);

// Writes a new file that is this one with a save on top. If this one can no longer be read whole,
// the new one has the rest, and `*whole` is false.
bool store_commit_elsewhere(Store *store, const char *path, const Save *save, bool *whole,
                            Error *error);

// Makes an automatic backup if one is due, and rotates them; a damaged world gets none, so that it
// cannot push the sound ones out. Any thread may call this, and saves go on meanwhile.
bool store_back_up(Store *store, Progress progress, Error *error);
