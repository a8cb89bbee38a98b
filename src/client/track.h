// Where another player has been, so that they can be drawn a little in the past, moving smoothly
// between the few states that arrive. Private to this module.
#pragma once

#include "client/playhead.h"
#include "protocol/message.h"

enum { TRACK_LENGTH = 8 };

// All zero is empty. Times are in ticks, by the clock of that player's moves.
typedef struct Track {
    OtherPlayer states[TRACK_LENGTH]; // the oldest first
    int count;
    Playhead playhead;
    Vec3 error; // of a guess past the latest state, while it is eased away
} Track;

// One that has been overtaken is left out.
void track_add(Track *track, const OtherPlayer *state);

// Lets a tick pass, and gives the state to draw. The track is not empty.
OtherPlayer track_advance(Track *track);
