// What a client knows of the other players. Private to this module.
#pragma once

#include "protocol/message.h"

// All zero is nobody.
typedef struct Roster {
    ARRAY(Player *) all;          // by id
    ARRAY(const Player *) others; // those whose places are known
} Roster;

void roster_free(Roster *roster);

void roster_set_names(Roster *roster, const RosterEntry *entries, size_t count);
void roster_set_places(Roster *roster, const Nearby *nearby);
void roster_add_event(Roster *roster, const PlayerEvent *told);
