// All the screens that pause a world or need none, wired to one another.
#pragma once

#include "game/menus/failure_menus.h"
#include "game/menus/invite_menu.h"
#include "game/menus/servers_menu.h"
#include "game/menus/settings_menu.h"
#include "game/menus/worlds_menu.h"

typedef struct Menus {
    WorldsMenu worlds;
    CreateMenu create;
    ModsMenu mods;
    BackupsMenu backups;
    SettingsMenu settings;
    BindingsMenu bindings;
    UnsavedMenu unsaved;
    ProfileMenu profile;
    InviteMenu invite;
    ServersMenu servers;
    JoinFlow join;
} Menus;

// They must not move afterwards.
void menus_init(Menus *menus, ActiveWorld *active);
void menus_free(Menus *menus);

// Once a frame, for what goes on without the player.
void menus_advance(Menus *menus);

// A pass of one of the screens after SCREEN_CONSOLE.
void menus_run_screen(Menus *menus, Screen screen);
