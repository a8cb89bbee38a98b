// Runs a content pack: a folder under assets/packs/ with an init.lua, which defines blocks and
// terrain through the table `sixfold`. docs/blocks.md describes that table.
#pragma once

#include "content/content.h"

// The content of the base pack.
Content *pack_load_base(Error *error);

// Runs Lua source as a part of the named pack. Messages give `file` and the line.
bool pack_run(Content *content, const char *pack, const char *file, const char *source,
              Error *error);
