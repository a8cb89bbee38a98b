// Opening a world file for one connection alone. Private to this module.
#pragma once

#include "store/database.h"

typedef enum Access {
    ACCESS_READ,    // changes nothing on disk, and works on a read-only one
    ACCESS_SALVAGE, // the same, for a file that may have been cut short
    ACCESS_CHANGE,
} Access;

// Gives a database of the present format: an older world is backed up and migrated or, to be read,
// migrated in a temporary copy. The caller closes the connection, even after a failure.
bool access_world(const char *path, Access access, sqlite3 **database, Error *error);
