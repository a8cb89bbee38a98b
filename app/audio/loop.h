// A sound that goes on, and glides to whatever is asked of it. It is mixed only while it is heard.
#pragma once

#include "audio/clips.h"
#include "audio/source.h"

typedef struct Tone {
    double gain, pitch;
    Vec3 place; // in the head's axes, within a block of it
} Tone;

typedef struct Loop {
    const char *clip;
    ALuint source;
    bool playing;
    double gain, pitch;
} Loop;

// `clip` must outlive it.
void loop_init(Loop *loop, const char *clip);
void loop_free(Loop *loop);

// Makes up the share `step` of the way to a gain and pitch. Returns whether it plays.
bool loop_follow(Loop *loop, Clips *clips, Tone wanted, double step, Bus bus);
