// What a Client is made of. Private to this module.
#pragma once

#include "client/client.h"
#include "client/prediction.h"
#include "client/roster.h"
#include "client/scenery_upkeep.h"

struct Client {
    ClientLink link;
    Workers *workers;
    Universe *universe;
    int own_id;
    uint64_t statuses; // how many have come

    Replica replica;
    Prediction prediction;
    Roster roster;
    Nearby nearby;
    Clipboard *clipboard;
    ARRAY(Notice) notices;
    json_t *reply; // that has come and is yet to be taken

    bool sees;
    Viewer viewer;
    Scenery *scenery;
    Site trimmed_at;       // the eye's cell
    size_t before_reading; // how many chunks were in memory
};
