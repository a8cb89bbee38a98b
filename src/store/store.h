// The world file: one SQLite database with the recipe, the edited chunks and the state of play.
// A save is one transaction. While it is open no other process can open it.
#pragma once

#include "content/content.h"
#include "store/recipe.h"
#include "voxel/chunk.h"

enum { STORE_FORMAT = 1 };

typedef struct Store Store;

// Makes a new file, which appears whole or not at all, and never replaces another.
bool store_create(const char *path, const WorldRecipe *recipe, json_t *tables, json_t *play,
                  Error *error);

// A file that is no world, or is from a newer version, is refused untouched.
Store *store_open(const char *path, const Content *content, Error *error);
// One that is only in memory.
Store *store_open_scratch(const WorldRecipe *recipe, json_t *tables, json_t *play,
                          const Content *content, Error *error);

void store_close(Store *store);

const WorldRecipe *store_recipe(const Store *store);

// One of the documents "tables" and "play". The caller releases it.
json_t *store_read_document(Store *store, const char *name, Error *error);

typedef struct ChunkAddress {
    int body;
    Cell place;
} ChunkAddress;

typedef ARRAY(ChunkAddress) AddressList;

// Appends the addresses of all stored chunks. Their bodies are as the file has them, unchecked.
bool store_list_chunks(Store *store, AddressList *addresses, Error *error);

// Any thread may call this. The chunk has one reference.
Chunk *store_read_chunk(Store *store, ChunkAddress address, Error *error);

// Has SQLite check every page of the file.
bool store_check_pages(Store *store, Error *error);

typedef struct SavedChunk {
    ChunkAddress address;
    Chunk *chunk;
    uint64_t revision;
} SavedChunk;

typedef struct Save {
    json_t *play;
    ARRAY(SavedChunk) chunks;
    void *thumbnail; // a PNG; NULL keeps the one that is there
    size_t thumbnail_size;
} Save;

// Returns once the save is durable; after a failure the file is as before. One thread at a time.
bool store_commit(Store *store, const Save *save, Error *error);
