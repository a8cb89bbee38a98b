// The pause, and the question before a stranded player goes back to the start.
#pragma once

#include "game/worlds/active_world.h"

void pause_menu_run(ActiveWorld *active);
void give_up_menu_run(ActiveWorld *active);
