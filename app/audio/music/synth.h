// Plays a score into memory. Every instrument is a few sines, each dying at its own rate. One
// thread at a time may use it.
#pragma once

#include "audio/music/reverb.h"
#include "audio/music/score.h"

typedef struct Synth Synth;

// It takes over the score's notes.
Synth *synth_create(Score score);
void synth_destroy(Synth *synth);

// The next `count` pairs of samples, left then right. False once the piece has ended.
bool synth_render(Synth *synth, int16_t *samples, int count);
