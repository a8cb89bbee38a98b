// What a Client is made of. Private to this module.
#pragma once

#include "client/client.h"
#include "client/creatures.h"
#include "client/drops.h"
#include "client/prediction.h"
#include "client/roster.h"
#include "client/scenery_upkeep.h"

struct Client {
    ClientLink link;
    Workers *workers;
    Universe *universe;
    int own_id;
    uint32_t sequence; // of the last request
    unsigned held;     // in the last move

    Replica replica;
    Prediction prediction;
    Roster roster;
    NearbyDrops drops;
    NearbyCreatures creatures;
    Sites lost_boxes;
    Waypoints waypoints, found_places;
    Explored explored;
    ChatLog chat;
    Form *form;
    Display display;
    Effects effects;
    Clipboard *clipboard;
    ARRAY(Notice) notices;
    ARRAY(json_t *) replies; // that have come and are yet to be taken
    size_t lines_posted;     // whose replies are yet to be taken

    bool sees;
    Viewer viewer;
    Scenery *scenery;
    Site trimmed_at;       // the eye's cell
    size_t before_reading; // how many chunks were in memory
};
