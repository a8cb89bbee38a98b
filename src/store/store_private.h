// What an open world file is made of, for the files that implement store.h. Private to this module.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "store/access.h"
#include "store/checkpoint.h"
#include "store/digest_rows.h"
#include "store/record_rows.h"
#include "store/store.h"

struct Store {
    char *path;
    const Content *content;
    WorldRecipe recipe;
    json_t *tables;
    bool read_only;
    atomic_bool has_log; // so that reading never waits for writing

    WorldFile file;   // in a world that is in memory, only its database is set
    Error log_notice; // empty unless the log that a crash left was not sound
    Notice damage;    // empty unless records were left out

    // The second is the file's. They are one connection in a world that is read-only or in memory.
    sqlite3 *reader, *writer;
    pthread_mutex_t reading, writing; // whoever needs both takes the second first
    DigestReader digests;             // on the first
    Checkpointer checkpointer;
    Stamp stamp; // of the last save that was tried

    StateNumbers numbers; // a save only appends to these, so readers need no lock
    RowNumbers rows;
    json_t *last_play; // as it was last committed
};

// As store_take_over, for one who holds the lock for writing.
bool store_begin_log(Store *store, Error *error);
