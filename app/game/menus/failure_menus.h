// The screens that tell of a failure, and the ways on when a world cannot be saved.
#pragma once

#include "game/worlds/active_world.h"

void notice_menu_run(Shell *shell);

typedef struct UnsavedMenu {
    Shell *shell;
    ActiveWorld *active;
    TextField path; // to save elsewhere
} UnsavedMenu;

void unsaved_menu_run(UnsavedMenu *menu);
void unsaved_menu_run_elsewhere(UnsavedMenu *menu);
