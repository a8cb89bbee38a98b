// The formats of a world file, and the steps from each to the next. Private to this module.
#pragma once

#include "store/database.h"

enum { STORE_FORMAT = 3 };

// Fails unless the file is a world of a released format up to STORE_FORMAT.
bool schema_read_format(sqlite3 *database, int *format, Error *error);

// Within the caller's transaction. Format 0 is an empty database.
bool schema_upgrade(sqlite3 *database, int format, Error *error);
