// The list of what each key does, and waiting for a new one.
#pragma once

#include "game/shell/shell.h"

typedef struct BindingsMenu {
    Shell *shell;
    int first_row;
    int control; // that a key is awaited for
    InputDevice device;
} BindingsMenu;

// The rows of the settings' last tab.
void bindings_menu_run_list(BindingsMenu *menu, Rect room);

// The screen that waits for a key.
void bindings_menu_run_capture(BindingsMenu *menu);
