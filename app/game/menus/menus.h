// All the screens under which no world runs, wired to one another.
#pragma once

#include "game/menus/failure_menus.h"
#include "game/menus/settings_menu.h"
#include "game/menus/worlds_menu.h"

typedef struct Menus {
    WorldsMenu worlds;
    CreateMenu create;
    ModsMenu mods;
    BackupsMenu backups;
    SettingsMenu settings;
    BindingsMenu bindings;
    UnsavedMenu unsaved;
} Menus;

// They must not move afterwards.
void menus_init(Menus *menus, ActiveWorld *active);
void menus_free(Menus *menus);

// A pass of one of the screens after SCREEN_CONSOLE.
void menus_run_screen(Menus *menus, Screen screen);
