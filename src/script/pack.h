// Runs a pack: a folder with an init.lua, which works through the table `sixfold`. The base pack is
// built in and mods are not, and that is the only difference. docs/modding.md describes the table.
#pragma once

#include "content/content.h"

// The content of the base pack.
Content *pack_load_base(Error *error);

// Runs Lua source as a pack, whose files are under packs/NAME/ in the content. Messages give
// `label`, `file` and the line.
bool pack_run(Content *content, const char *label, const char *file, const char *source,
              Error *error);

// The namespace of the pack that a folder's name stands for.
void pack_name(const char *label, char name[NAME_SIZE]);
