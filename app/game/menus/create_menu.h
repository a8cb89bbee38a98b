// The form for a new world.
#pragma once

#include "game/menus/mods_menu.h"
#include "game/worlds/active_world.h"

typedef struct WorldForm {
    TextField name, seed;
    int kind, size, mode;
} WorldForm;

typedef struct CreateMenu {
    Shell *shell;
    ActiveWorld *active;
    const WorldList *list;
    ModsMenu *mods;
    WorldForm form;
} CreateMenu;

// With a fresh form.
void create_menu_open(CreateMenu *menu);
void create_menu_run(CreateMenu *menu);
