// Installing mods, and switching them on and off for a world or for one that is about to be made.
#pragma once

#include "game/shell/shell.h"
#include "script/mod.h"

typedef struct ModsMenu {
    Shell *shell;
    const char *path; // of the world; NULL for the one that is about to be made
    Mods installed;
    json_t *off, *translations;
    int first_row, shown; // the second is the one whose details show
} ModsMenu;

// The path must last while it is open.
void mods_menu_open(ModsMenu *menu, const char *path);
void mods_menu_run(ModsMenu *menu);

// For what is dropped on the window, on any screen.
bool mods_menu_takes(const char *path);
void mods_menu_install(ModsMenu *menu, const char *path);

// Also forgets which are off.
void mods_menu_clear(ModsMenu *menu);
