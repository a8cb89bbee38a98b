// A new world file, which takes its name only once it is whole and durable. Private to this module.
#pragma once

#include <pthread.h>

#include "store/database.h"
#include "store/shelf.h"

typedef struct Draft {
    const char *path; // that it will have
    char *file;
    sqlite3 *database;
} Draft;

// Fails if the name is taken. Call draft_end whether or not it succeeds.
bool draft_begin(Draft *draft, const char *path, Error *error);

// Fills an empty draft through SQLite's backup API, from a source that nothing writes to.
bool draft_copy(Draft *draft, sqlite3 *source, Progress progress, Error *error);

// The same from a connection that others write through meanwhile, under `lock`. The copy is of the
// moment at which it ends, and holds up no save and no checkpoint.
bool draft_copy_live(Draft *draft, sqlite3 *source, pthread_mutex_t *lock, Progress progress,
                     Error *error);

// Gives an empty draft its tables, and begins a transaction that draft_end commits.
bool draft_lay_out(Draft *draft, Error *error);

// Gives it its name if `ok`, and else removes it. True if it has its name.
bool draft_end(Draft *draft, bool ok, Error *error);

// Begins, fills and ends a draft: `to` is a whole copy of `source`, or is left as it was.
bool draft_write_copy(sqlite3 *source, const char *to, Progress progress, Error *error);
