// The names that other games give to blocks, and the states that stand for them here.
#pragma once

#include "content/content.h"

typedef enum ForeignGame { GAME_MINECRAFT, GAME_LUANTI, GAME_COUNT } ForeignGame;

extern const char *const FOREIGN_GAME_NAMES[GAME_COUNT];

// A name is read as the first state that it was added with. One '*' in it stands for any text;
// such patterns are tried in order, after the whole names. False unless `name` is UTF-8.
bool foreign_add(Content *content, ForeignGame game, const char *name, State state);

// False if the name is unknown.
bool foreign_find(const Content *content, ForeignGame game, const char *name, State *state);

// The whole names, or the patterns, in the order that they were added, repeats included; NULL past
// the last.
const char *foreign_nth(const Content *content, ForeignGame game, size_t index, State *state);
const char *foreign_nth_pattern(const Content *content, ForeignGame game, size_t index,
                                State *state);
