// Who is online, where they are and how good their link is. An admin changes roles here too.
#pragma once

#include "client/client.h"
#include "ui/toolkit/ui.h"

// All zero at the start of play.
typedef struct PlayerList {
    int first_row;
} PlayerList;

// What an admin has asked for: a role for `player`, or to have them kicked.
typedef struct PlayerOrder {
    const Player *player; // or NULL
    bool kicks;
    Role role;
} PlayerOrder;

// Returns the room that is left on the page, for the caller's buttons.
Rect player_list_screen(PlayerList *list, Ui *ui, const Client *client, bool manages,
                        PlayerOrder *order);
