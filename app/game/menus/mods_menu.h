// Switching the installed mods on and off, for a world or for one that is about to be made.
#pragma once

#include "base/system.h"
#include "game/shell/shell.h"

typedef struct ModsMenu {
    Shell *shell;
    const char *path; // of the world; NULL for the one that is about to be made
    Names installed;
    json_t *off;
    int first_row;
} ModsMenu;

// The path must last while it is open.
void mods_menu_open(ModsMenu *menu, const char *path);
void mods_menu_run(ModsMenu *menu);

// Also forgets which are off.
void mods_menu_clear(ModsMenu *menu);
