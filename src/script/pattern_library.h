// string.find, match, gmatch and gsub, on the matcher that counts. Private to this module.
#pragma once

#include <lauxlib.h>

extern const luaL_Reg PATTERN_FUNCTIONS[];
