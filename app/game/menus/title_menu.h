// The first screen.
#pragma once

#include "game/menus/servers_menu.h"
#include "game/menus/worlds_menu.h"

void title_menu_run(WorldsMenu *menu, ServersMenu *servers);
