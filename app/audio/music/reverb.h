// A large, soft room: eight delay lines that feed each other, and lose treble as they do.
#pragma once

enum { MUSIC_RATE = 24000, REVERB_LINES = 8, REVERB_LONGEST = 4096 };

typedef struct Reverb {
    float lines[REVERB_LINES][REVERB_LONGEST];
    float gains[REVERB_LINES], damped[REVERB_LINES];
    unsigned at;
} Reverb;

// It must be all zero. `seconds` is the time to fall by 60 dB.
void reverb_init(Reverb *reverb, double seconds);

// Adds the room's sound to `count` pairs of samples, left then right.
void reverb_apply(Reverb *reverb, float *samples, int count);
