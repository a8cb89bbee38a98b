// Block states turn with what is built of them.
#pragma once

#include "content/content.h"
#include "space/turn.h"

// A state of a cell that `from` orients, in one that `to` does.
State state_turned(const Content *content, State state, Turn turn, Region from, Region to);
