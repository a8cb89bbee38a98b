// What a client asks of a server. The server trusts no field.
#pragma once

#include "console/words.h"
#include "edit/clipboard.h"
#include "sim/player/act.h"

typedef enum RequestKind {
    REQUEST_ACT,      // `act`, which the client has predicted and numbered with `sequence`
    REQUEST_LINE,     // a console command, which gets a MESSAGE_REPLY
    REQUEST_TRAVEL,   // starts the autopilot to `body`
    REQUEST_RESPAWN,  // at the start
    REQUEST_DESELECT, // the builder's box
    REQUEST_RULES,    // sets `cheats` and `peaceful`
    REQUEST_WATCH,    // from now on the status is of `player`, and tells what is near with `sees`
    REQUEST_CHUNK,    // at `place` of `body`, and its changes from then on
    REQUEST_FORGET,   // no more of those changes
    REQUEST_DIGESTS,  // of the edited chunks from `place` to `last`, which are in one sector
    REQUEST_KINDS
} RequestKind;

typedef struct Request {
    RequestKind kind;
    int player; // who it is for: the client's own or, from an admin, another

    uint32_t sequence;
    Act act;
    char *line;
    Clipboard *model; // or NULL: what the client has read from the file that the line names
    int body;
    Cell place, last;
    bool cheats, peaceful, sees;
} Request;

void request_free(Request *request);
