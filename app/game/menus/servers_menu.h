// The screen on which a player gives an invitation or an address, or picks a server that they have
// joined before or that announces itself nearby. It listens for those only while it is up.
#pragma once

#include "game/menus/join_flow.h"
#include "game/menus/profile_menu.h"
#include "net/discovery.h"

typedef struct ServersMenu {
    Shell *shell;
    JoinFlow *flow;
    ProfileMenu *profile;

    ServerList saved;
    Browser *browser; // or NULL
    TextField typed;
    Error problem; // with that; empty if there is none
    int first_row;
} ServersMenu;

void servers_menu_open(ServersMenu *menu);
void servers_menu_run(ServersMenu *menu);

// Once a frame: stops listening when the screen is gone.
void servers_menu_advance(ServersMenu *menu);
void servers_menu_free(ServersMenu *menu);
