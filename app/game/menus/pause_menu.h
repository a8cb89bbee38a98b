// The pause, and the question before a stranded player goes back to the start.
#pragma once

#include "game/menus/invite_menu.h"

void pause_menu_run(ActiveWorld *active, InviteMenu *invite);
void give_up_menu_run(ActiveWorld *active);
