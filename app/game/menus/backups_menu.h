// A world's backups: making one, restoring one, and repairing the world from them. Nothing here
// changes the world itself; what is restored or repaired is a new world beside it.
#pragma once

#include "base/system.h"
#include "game/shell/shell.h"
#include "game/worlds/world_list.h"

typedef struct BackupFacts {
    int64_t size, changed;
} BackupFacts;

typedef struct BackupsMenu {
    Shell *shell;
    WorldList *list;
    const Content *content;
    Names paths;
    ARRAY(BackupFacts) facts;
    size_t chosen;
    int first_row;
} BackupsMenu;

// For the world that is chosen in the list. `content` is the base pack's.
void backups_menu_open(BackupsMenu *menu, const Content *content);
void backups_menu_run(BackupsMenu *menu);
void backups_menu_clear(BackupsMenu *menu);
