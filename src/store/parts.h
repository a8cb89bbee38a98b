// What an open world file is made of, for the files that implement store.h. Private to this module.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "store/chunk_codec.h"
#include "store/schema.h"
#include "store/store.h"

struct Store {
    char *path;
    const Content *content;
    WorldRecipe recipe;
    json_t *tables;
    bool read_only;
    atomic_bool has_log; // so that reading never waits for writing

    // They are one connection in a world that is read-only or in memory.
    sqlite3 *reader, *writer;
    pthread_mutex_t reading;

    // A save only appends to these, so readers need no lock.
    StateNumbers numbers;
    json_t *last_play; // as it was last committed
};

// Opens one more connection to the file.
bool store_connect(const Store *store, sqlite3 **database, Error *error);

// Parameters 1 to 4 are the body and the place.
sqlite3_stmt *prepare_at(sqlite3 *database, const char *sql, ChunkAddress address);
