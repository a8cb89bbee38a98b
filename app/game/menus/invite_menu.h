// Opens the present world to friends, and shows the invitation.
#pragma once

#include "game/menus/profile_menu.h"
#include "game/worlds/active_world.h"

typedef struct InviteMenu {
    ActiveWorld *active;
    ProfileMenu *profile;
    bool copied;
} InviteMenu;

// It opens the world too, unless that is open.
void invite_menu_open(InviteMenu *menu);
void invite_menu_run(InviteMenu *menu);
