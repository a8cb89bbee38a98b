// Opening a world file: its lock, what a crash left of it, and its format. Private to this module.
#pragma once

#include "store/recovery.h"

typedef enum Access {
    ACCESS_READ,    // changes nothing on disk, and works on a read-only one
    ACCESS_PEEK,    // the same, but an older format is left as it is
    ACCESS_SALVAGE, // as the first, for a file that may have been cut short
    ACCESS_CHANGE,  // keeps all others out; call access_settle before writing
} Access;

// It must stay where it is while it is open. All zero is closed.
typedef struct WorldFile {
    char *path;
    PageFile pages;
    Vfs *vfs;
    Recovery recovery;
    sqlite3 *database;
    int format; // that the file had
} WorldFile;

// Gives a database of the present format: an older world is backed up and migrated or, to be read,
// migrated in a temporary copy. The caller closes it, even after a failure.
bool access_open(WorldFile *file, const char *path, Access access, Error *error);

// As recovery_settle.
bool access_settle(WorldFile *file, Error *error);

// Other connections to the file must have been closed.
void access_close(WorldFile *file);
