// The player's name and colours.
#pragma once

#include "game/shell/shell.h"
#include "ui/toolkit/text_field.h"

typedef struct ProfileMenu {
    Shell *shell;
    TextField name;
} ProfileMenu;

void profile_menu_open(ProfileMenu *menu);
void profile_menu_run(ProfileMenu *menu);

// A button that shows the name and opens it.
void profile_menu_button(ProfileMenu *menu, Rect rect);
