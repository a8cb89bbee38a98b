// The step from format 2 to format 3. Private to this module.
#pragma once

#include "store/database.h"

bool migrate_to_format_3(sqlite3 *database, Error *error);
