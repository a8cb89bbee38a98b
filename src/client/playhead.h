// The moment that is drawn of something whose states come seldom and unevenly. It runs a little
// behind the latest state, and changes its pace gently to stay there. Private to this module.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Ticks: drawn behind the latest state, beyond the gap between two; and the most that something is
// carried on past its latest state.
#define SPARE_DELAY 4.0
#define LONGEST_GUESS 6.0

// What is left of a wrong guess after a tick, and the blocks of one that is too wrong to ease away.
#define ERROR_KEPT 0.85
#define LONGEST_ERROR 4.0

// Times are in ticks, by the clock that stamps the states.
typedef struct Playhead {
    int64_t latest; // state's
    int age;        // since that came
    double gap;     // the usual time between two
    double shown;
} Playhead;

// Where it should be by now.
double playhead_goal(const Playhead *playhead);

void playhead_advance(Playhead *playhead);
