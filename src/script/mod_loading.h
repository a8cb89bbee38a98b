// Finds the mods, and loads those that are on after the base pack.
#pragma once

#include "content/content.h"
#include "script/mod.h"
#include "script/mod_log.h"

// The caller frees it.
char *mods_folder(Error *error);

// Where a name is in a JSON list, or -1.
int mods_find(json_t *list, const char *name);

// Appends all that is in the mods folder, by name. `off` lists the entries that are switched off.
bool mods_list_installed(Mods *mods, json_t *off, Error *error);

// `stored` is what world_files_read_mods gives, or NULL for a new world. Warnings go to the log.
Content *mods_load(Mods *mods, json_t *stored, ModLog log, uint64_t seed, Error *error);

// Lists the installed ones and tries them, going on past those that are broken, so that each has
// its faults and warnings. `*translations` are theirs, and the caller releases them.
bool mods_survey(Mods *mods, json_t *off, json_t **translations, Error *error);
