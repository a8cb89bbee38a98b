// What a client knows of the other players. Private to this module.
#pragma once

#include "client/track.h"

typedef struct Acquaintance {
    Player player;
    int ping;      // milliseconds, or -1
    bool is_seen;  // their motion is known
    int64_t clock; // of the move after which they are shown, if they have no track
    Track *track;  // of one who is drawn in the past
} Acquaintance;

// All zero is nobody.
typedef struct Roster {
    ARRAY(Acquaintance *) known;  // by id
    ARRAY(const Player *) all;    // the same
    ARRAY(const Player *) others; // those who are seen
} Roster;

void roster_free(Roster *roster);

// Applies a message of the roster, pings or motions. With `smooths`, the last only feed the tracks.
void roster_apply(Roster *roster, const Message *message, bool smooths);

void roster_add_event(Roster *roster, const PlayerEvent *told);

// The clock of the move after which one who is seen is shown.
int64_t roster_moment(const Roster *roster, int id);

// Lists the others afresh, leaving one player out.
void roster_list_others(Roster *roster, int watched);

// Moves each along their track by a tick.
void roster_advance(Roster *roster);
