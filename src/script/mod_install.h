// Copies a mod into the mods folder.
#pragma once

#include "script/mod.h"

// `path` is a folder or a .zip. An installed copy or other version of the mod is moved to the
// folder old-mods, beside that one. Returns the mod's entry there, which the caller frees.
char *mod_install(const char *path, Error *error);
