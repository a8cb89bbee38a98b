// The builders' tools in the window. Each ends in a console command, so both do the same.
#pragma once

#include "base/system.h"
#include "console/console.h"
#include "render/effects/ghost.h"
#include "world/editing.h"

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_SELECT,
    GESTURE_LINE,
    GESTURE_SPHERE,
    GESTURE_REPLACE,
    GESTURE_PASTE
} Gesture;

// All zero is none in use.
typedef struct Tools {
    Gesture gesture;
    bool anchored; // the first of two points has been set
    Cell anchor;

    // As of the last picture.
    Cell point;
    State pointed; // the block there
    Region up;
    Box box;
    Ghost ghost;
    uint64_t ghost_key; // a hash of what it shows

    char line[CONSOLE_LINE_LIMIT]; // to be run as an errand
    Names models;
    int first_model;
} Tools;
