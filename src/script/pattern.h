// Matches Lua's patterns, and charges the sandbox for each step. Lua's own matcher can neither be
// counted nor stopped, and a short pattern can keep it busy for years. Private to this module.
#pragma once

#include "script/sandbox.h"

enum { MAX_CAPTURES = 32, CAPTURE_OPEN = -1, CAPTURE_POSITION = -2 };

typedef struct Capture {
    const char *start;
    ptrdiff_t length; // or one of the two above
} Capture;

// Both strings are Lua's, and so end with a zero byte.
typedef struct Matcher {
    lua_State *lua;
    const char *text, *text_end, *pattern, *pattern_end;
    size_t unpaid; // steps
    int depth, count;
    Capture captures[MAX_CAPTURES];
} Matcher;

// Where a match that starts exactly at `at` ends, or NULL. A malformed pattern raises an error. The
// caller takes a leading ^ off the pattern.
const char *pattern_match(Matcher *matcher, const char *at);
