// The JSON texts of which a world file has one each, such as its recipe. Private to this module.
#pragma once

#include "store/database.h"
#include "terrain/recipe.h"

bool document_write(sqlite3 *database, const char *name, const json_t *json, Error *error);

// The caller releases it.
json_t *document_read(sqlite3 *database, const char *name, Error *error);

bool document_read_recipe(sqlite3 *database, WorldRecipe *recipe, Error *error);

// Always false: says that it is damaged or missing.
bool document_fail(const char *name, Error *error);
