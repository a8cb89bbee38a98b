// What a crash left of a world: the file's doublewrite buffer, and the log beside it, which may be
// damaged or belong to another file. Private to this module.
#pragma once

#include <jansson.h>

#include "store/vfs.h"

// Each save has a number that no other has, in any copy of any world, and keeps it in the document
// "stamp". That shows whether a log goes with a file.
typedef struct Stamp {
    json_int_t save;
    json_int_t base;  // the save that the file held when the log was begun
    json_int_t first; // the log's first; the others count up from it
} Stamp;

// All zero if there is none.
Stamp stamp_read(sqlite3 *database);
bool stamp_write(sqlite3 *database, Stamp stamp, Error *error);
json_int_t stamp_new_number(void);

typedef enum LogState { LOG_SOUND, LOG_MENDED, LOG_DAMAGED, LOG_FOREIGN } LogState;

// All zero is none.
typedef struct Recovery {
    SystemFile log;
    LogState state;
    char *kept_as; // once a log that is not sound has been set aside
} Recovery;

// Changes nothing on disk. Afterwards `pages` reads as the last save that can be trusted.
bool recovery_begin(Recovery *recovery, const char *path, PageFile *pages, Vfs *vfs, Error *error);

// Puts that save in place, and leaves one plain file. A log that is not sound is renamed. Nothing
// may read the pages meanwhile. After a failure they read as before, and it can be tried again.
bool recovery_settle(Recovery *recovery, const char *path, PageFile *pages, Error *error);

void recovery_free(Recovery *recovery);

// What the player must be told of the log. False if there is nothing.
bool recovery_describe(const Recovery *recovery, Error *notice);
