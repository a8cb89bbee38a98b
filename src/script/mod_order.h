// Which mods load, and in what order. Private to this module.
#pragma once

#include "script/mod.h"

// Leaves out an installed mod that is also given by its path, and a packed one that is also there
// unpacked.
void mod_order_drop_copies(Mods *mods);

// Moves each mod after those that it depends on, and otherwise keeps the order. False once a mod is
// broken, as by sharing its name, a missing dependency or a circle.
bool mod_order_sort(Mods *mods);
