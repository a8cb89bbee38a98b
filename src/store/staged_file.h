// A new world file, which takes its name only once it is whole and durable. Private to this module.
#pragma once

#include <pthread.h>

#include "base/progress.h"
#include "store/database.h"

typedef struct StagedFile {
    const char *path; // that it will have
    char *file;
    sqlite3 *database;
} StagedFile;

// Fails if the name is taken. Call staged_file_end whether or not it succeeds.
bool staged_file_begin(StagedFile *staged, const char *path, Error *error);

// Fills an empty one through SQLite's backup API, from a source that nothing writes to.
bool staged_file_copy(StagedFile *staged, sqlite3 *source, Progress progress, Error *error);

// The same from a connection that others write through meanwhile, under `lock`. The copy is of the
// moment at which it ends, and holds up no save and no checkpoint.
bool staged_file_copy_live(StagedFile *staged, sqlite3 *source, pthread_mutex_t *lock,
                           Progress progress, Error *error);

// Gives an empty one its tables, and begins a transaction that staged_file_end commits.
bool staged_file_lay_out(StagedFile *staged, Error *error);

// Gives it its name if `ok`, and else removes it. True if it has its name.
bool staged_file_end(StagedFile *staged, bool ok, Error *error);

// Begins, fills and ends a staged file: `to` is a whole copy of `source`, or is left as it was.
bool staged_file_write_copy(sqlite3 *source, const char *to, Progress progress, Error *error);
