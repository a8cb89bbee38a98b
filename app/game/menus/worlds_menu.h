// The list of worlds, and what can be done to one of them.
#pragma once

#include "game/menus/backups_menu.h"
#include "game/menus/create_menu.h"

typedef struct WorldsMenu {
    Shell *shell;
    ActiveWorld *active;
    WorldList *list;
    CreateMenu *create;
    ModsMenu *mods;
    BackupsMenu *backups;
    TextField new_name;
} WorldsMenu;

// Plays the world that is chosen in the list, once the pass is over.
void worlds_menu_play_chosen(WorldsMenu *menu);

// The screens: the list, the chosen world's page, and the two that lead from it.
void worlds_menu_run_list(WorldsMenu *menu);
void worlds_menu_run_world(WorldsMenu *menu);
void worlds_menu_run_rename(WorldsMenu *menu);
void worlds_menu_run_delete(WorldsMenu *menu);
