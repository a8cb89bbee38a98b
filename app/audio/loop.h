// A sound that goes on, and glides to whatever is asked of it. It is mixed only while it is heard.
#pragma once

#include "audio/clips.h"
#include "audio/source.h"
#include "protocol/display.h"

typedef struct Tone {
    double gain, pitch;
    Vec3 place;        // in the head's axes, within a block of it
    const char *sound; // PACK:NAME
} Tone;

typedef struct Loop {
    char sound[SOUND_NAME_SIZE];
    ALuint source;
    bool playing;
    double gain, pitch;
} Loop;

void loop_init(Loop *loop);
void loop_free(Loop *loop);

// Makes up the share `step` of the way to a gain and pitch. A sound other than the one asked for
// fades out first. Returns whether it plays.
bool loop_follow(Loop *loop, Clips *clips, const Content *content, Tone wanted, double step,
                 Bus bus);
