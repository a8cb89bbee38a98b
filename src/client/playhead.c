#include "client/playhead.h"

#include "base/number.h"

// The share of its error by which the pace changes, and the most that it may.
#define EASING 0.03
#define MOST_HASTE 0.15

double playhead_goal(const Playhead *playhead) {
    return (double)playhead->latest + playhead->age - playhead->gap - SPARE_DELAY;
}

void playhead_advance(Playhead *playhead) {
    playhead->age += playhead->age < INT32_MAX;
    double error = playhead_goal(playhead) - playhead->shown - 1;
    playhead->shown += 1 + clamp(EASING * error, -MOST_HASTE, MOST_HASTE);
}
