#include "audio/loop.h"

#include <stdio.h>
#include <string.h>

// Blocks. So a place at a block's distance is to one side, and a nearer one is all around.
#define RADIUS 0.55

void loop_init(Loop *loop) {
    *loop = (Loop){.source = source_create(RADIUS), .pitch = 1};
    alSourcei(loop->source, AL_LOOPING, AL_TRUE);
}

void loop_free(Loop *loop) { alDeleteSources(1, &loop->source); }

static void start(Loop *loop, Clips *clips, const Content *content, const Tone *tone) {
    snprintf(loop->sound, sizeof loop->sound, "%s", tone->sound);
    bool placed = vec3_length(tone->place) > 0;
    ALuint buffer = (placed ? clips_take_named : clips_take_stereo)(clips, content, tone->sound);
    ALint bytes = 0;
    alGetBufferi(buffer, AL_SIZE, &bytes);
    alSourcei(loop->source, AL_BUFFER, (ALint)buffer);
    // From anywhere, so that it does not greet the player with the same bubbles each time.
    alSourcei(loop->source, AL_BYTE_OFFSET, (ALint)(bytes * random_unit(&clips->random)));
    alSourcePlay(loop->source);
}

bool loop_follow(Loop *loop, Clips *clips, const Content *content, Tone wanted, double step,
                 Bus bus) {
    if (loop->playing && strcmp(loop->sound, wanted.sound) != 0) wanted.gain = 0;
    loop->gain = lerp(loop->gain, wanted.gain, step);
    if (wanted.gain > 0) loop->pitch = lerp(loop->pitch, wanted.pitch, step);
    bool heard = fmax(loop->gain, wanted.gain) * bus.gain >= INAUDIBLE;
    if (heard) {
        alSourcef(loop->source, AL_PITCH, (float)loop->pitch);
        source_set(loop->source, wanted.place, loop->gain, bus);
        if (!loop->playing) start(loop, clips, content, &wanted);
    } else {
        if (loop->playing) alSourceStop(loop->source);
        loop->gain = 0;
    }
    return loop->playing = heard;
}
