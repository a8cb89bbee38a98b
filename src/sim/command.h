// What a player asks for in one tick. Keys, the console and (later) the network all make these.
#pragma once

#include <stdbool.h>

#include "base/vector.h"

enum { TICKS_PER_SECOND = 60 };

typedef enum Action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_SNEAK,
    ACTION_SPRINT,
    ACTION_CRAWL,
    ACTION_DIG,
    ACTION_PLACE,
    ACTION_COUNT
} Action;

// Where a player looks, as if no turn were being eased.
typedef struct Aim {
    Vec3 heading;       // a unit vector across the region's up
    double level, rise; // the cosine and sine of the pitch
} Aim;

typedef struct Command {
    unsigned held; // a bit for each Action
    bool aims;
    Aim aim;
} Command;

static inline bool command_holds(const Command *command, Action action) {
    return (command->held >> action & 1) != 0;
}
