// Reads a block's own properties, and the fields that may depend on them, as script/fields.h reads
// the others. Private to this module.
#pragma once

#include "script/fields.h"

// For check_fields.
#define ITEM_GUISE_FIELDS "texture texture_in_use light "
#define BLOCK_GUISE_FIELDS ITEM_GUISE_FIELDS "top side bottom front boxes drops "

// "base:stone" is another pack's.
const Asset *find_texture_file(lua_State *lua, const char *name);

void read_properties(lua_State *lua, OwnProperties *properties);

// If the block has guises already, it gets copies in which only what is given differs. They are
// left on the stack, which keeps them alive. This runs the pack's functions, so it comes last.
void read_guises(lua_State *lua, Block *block);

// The field `drops`, which is there. Returns how many it lists.
int read_drops(lua_State *lua, Loot drops[MAX_DROPS]);
