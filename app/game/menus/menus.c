#include "game/menus/menus.h"

#include "game/menus/pause_menu.h"
#include "game/menus/title_menu.h"
#include "ui/toolkit/screen_keyboard.h"

void menus_init(Menus *menus, ActiveWorld *active) {
    Shell *shell = active->shell;
    WorldList *list = active->list;
    *menus =
        (Menus){.worlds = {.shell = shell,
                           .active = active,
                           .list = list,
                           .create = &menus->create,
                           .mods = &menus->mods,
                           .backups = &menus->backups},
                .create = {.shell = shell, .active = active, .list = list, .mods = &menus->mods},
                .mods = {.shell = shell},
                .backups = {.shell = shell, .list = list},
                .settings = {.shell = shell, .bindings = &menus->bindings},
                .bindings = {.shell = shell},
                .unsaved = {.shell = shell, .active = active},
                .profile = {.shell = shell},
                .invite = {.active = active, .profile = &menus->profile},
                .servers = {.shell = shell, .flow = &menus->join, .profile = &menus->profile},
                .join = {.active = active, .saved = &menus->servers.saved}};
}

void menus_free(Menus *menus) {
    mods_menu_clear(&menus->mods);
    backups_menu_clear(&menus->backups);
    join_flow_stop(&menus->join);
    servers_menu_free(&menus->servers);
}

void menus_advance(Menus *menus) {
    join_flow_advance(&menus->join);
    servers_menu_advance(&menus->servers);
}

static void run_keyboard(Shell *shell) {
    ui_keyboard(&shell->ui);
    if (shell->ui.spelling == NULL) shell_pop_screen(shell);
}

void menus_run_screen(Menus *menus, Screen screen) {
    ActiveWorld *active = menus->worlds.active;
    switch (screen) {
    case SCREEN_PAUSE: pause_menu_run(active, &menus->invite); break;
    case SCREEN_GIVE_UP: give_up_menu_run(active); break;
    case SCREEN_INVITE: invite_menu_run(&menus->invite); break;
    case SCREEN_PROFILE: profile_menu_run(&menus->profile); break;
    case SCREEN_SERVERS: servers_menu_run(&menus->servers); break;
    case SCREEN_JOINING: join_flow_run_progress(&menus->join); break;
    case SCREEN_PASSWORD: join_flow_run_password(&menus->join); break;
    case SCREEN_NEW_KEY: join_flow_run_new_key(&menus->join); break;
    case SCREEN_UNSAVED: unsaved_menu_run(&menus->unsaved); break;
    case SCREEN_ELSEWHERE: unsaved_menu_run_elsewhere(&menus->unsaved); break;
    case SCREEN_TITLE: title_menu_run(&menus->worlds, &menus->servers); break;
    case SCREEN_WORLDS: worlds_menu_run_list(&menus->worlds); break;
    case SCREEN_CREATE: create_menu_run(&menus->create); break;
    case SCREEN_WORLD: worlds_menu_run_world(&menus->worlds); break;
    case SCREEN_RENAME: worlds_menu_run_rename(&menus->worlds); break;
    case SCREEN_DELETE: worlds_menu_run_delete(&menus->worlds); break;
    case SCREEN_BACKUPS: backups_menu_run(&menus->backups); break;
    case SCREEN_MODS: mods_menu_run(&menus->mods); break;
    case SCREEN_SETTINGS: settings_menu_run(&menus->settings); break;
    case SCREEN_BINDING: bindings_menu_run_capture(&menus->bindings); break;
    case SCREEN_KEYBOARD: run_keyboard(active->shell); break;
    default: notice_menu_run(active->shell); break;
    }
}
