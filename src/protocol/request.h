// What a client asks of a server. The server trusts no field.
#pragma once

#include "console/words.h"
#include "edit/clipboard.h"
#include "protocol/display.h"
#include "sim/places/waypoints.h"
#include "sim/player/act.h"

// How a player wants to be seen.
typedef struct Profile {
    char name[PLAYER_NAME_SIZE];
    uint32_t colours[PLAYER_COLOURS];
} Profile;

typedef enum RequestKind {
    REQUEST_ACT,      // `act`, which the client has predicted
    REQUEST_LINE,     // `text` is a console command, which gets a MESSAGE_REPLY
    REQUEST_SAY,      // `text`, in the chat
    REQUEST_ANSWER,   // to a form
    REQUEST_TRAVEL,   // starts the autopilot to `waypoint` or, if that is empty, to `body`
    REQUEST_MARK,     // makes `waypoint`, at the cell `place` of `body`
    REQUEST_RENAME,   // `waypoint`, to `text`
    REQUEST_UNMARK,   // removes `waypoint`
    REQUEST_MAP,      // what the player has explored, and from then on what is added
    REQUEST_RESPAWN,  // at the start
    REQUEST_DESELECT, // the builder's box
    REQUEST_RULES,    // sets `cheats`, `peaceful` and `pvp`
    REQUEST_PROFILE, // sets the colours of `profile` and, from a local client, its name as an alias
    REQUEST_WATCH,   // from now on the status is of `player`, and tells what is near with `sees`

    // These are queries. They may overtake the others.
    REQUEST_CHUNK,   // at `place` of `body`, and its changes from then on
    REQUEST_FORGET,  // no more of those changes
    REQUEST_DIGESTS, // of the edited chunks from `place` to `last`, which are in one sector
    REQUEST_KINDS
} RequestKind;

typedef struct Request {
    RequestKind kind;
    int player; // who it is for: the client's own or, from an admin, another

    uint32_t sequence; // counts from 1 all that are not queries
    Act act;
    char *text;
    Clipboard *model; // or NULL: what the client has read from the file that the line names
    int body;
    Cell place, last;
    bool cheats, peaceful, pvp, sees;
    Profile profile;
    char waypoint[WAYPOINT_NAME_SIZE];
    FormAnswer *answer;
} Request;

static inline bool request_is_query(const Request *request) {
    return request->kind >= REQUEST_CHUNK;
}

static inline bool request_is_move(const Request *request) {
    return request->kind == REQUEST_ACT && request->act.kind == ACT_MOVE;
}

void request_free(Request *request);
