// The settings, on tabs.
#pragma once

#include "game/menus/bindings_menu.h"

typedef struct SettingsMenu {
    Shell *shell;
    BindingsMenu *bindings;
    int tab;
    int player_model; // the last that was stepped to
} SettingsMenu;

void settings_menu_run(SettingsMenu *menu);
