// Runs a pack: a folder with an init.lua, which works through the table `sixfold`. The base pack is
// built in and mods are not, and that is the only difference. docs/modding.md describes the table.
#pragma once

#include "content/content.h"
#include "script/mod_log.h"

enum { LONGEST_PACK_NAME = 24 };

// The content of the base pack.
Content *pack_load_base(Error *error);
Content *pack_load_base_with(ModLog log, uint64_t seed, json_t *values, Error *error);

typedef struct PackSetup {
    const char *name;         // its namespace; its files are under packs/NAME/ in the content
    const char *label, *file; // in messages, before the line
    const char *source;
    ModLog log;
    uint64_t seed;  // of math.random
    json_t *values; // as world_files_read_mods gives them, or NULL
} PackSetup;

// The first runs the script. The second, once all have run, settles the names that it has left
// open.
bool pack_start(Content *content, const PackSetup *setup, Error *error);
bool pack_finish(Content *content, const char *name, Error *error);

// Both, with no log, for a pack that is named after its label.
bool pack_run(Content *content, const char *label, const char *file, const char *source,
              Error *error);

// The namespace that a folder's name stands for.
void pack_name(const char *label, char name[NAME_SIZE]);
