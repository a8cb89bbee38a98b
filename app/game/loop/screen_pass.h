// Runs whichever screen is on top, with what all screens have in common.
#pragma once

#include "game/menus/menus.h"

// For one event or, with NULL, to be drawn.
void screen_pass(ActiveWorld *active, Menus *menus, const Input *input);
