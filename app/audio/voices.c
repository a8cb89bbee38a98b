#include "audio/voices.h"

// Blocks. A sound is about as wide as the block that makes it.
#define RADIUS 0.5

// Seconds: the loud start of a sound, and the time to fade to 1/e.
#define ONSET 0.1
#define FADE 0.04

// A sound may take this share of the headroom that is left, and is not worth a voice if that
// leaves it less than this share of its gain.
#define GREED 0.8
#define MASKED 0.15

void voices_init(Voices *voices, double headroom) {
    voices->headroom = headroom;
    for (int i = 0; i < VOICE_COUNT; i++) voices->all[i] = (Voice){.source = source_create(RADIUS)};
}

void voices_free(Voices *voices) {
    for (int i = 0; i < VOICE_COUNT; i++) alDeleteSources(1, &voices->all[i].source);
}

static bool has_just_begun(const Voice *voice) {
    float played = 0;
    alGetSourcef(voice->source, AL_SEC_OFFSET, &played);
    return played < ONSET;
}

void voices_play(Voices *voices, OneShot shot, const Listener *listener, Bus bus) {
    Voice *voice = NULL;
    double room = voices->headroom;
    for (int i = 0; i < VOICE_COUNT; i++) {
        Voice *other = &voices->all[i];
        if (!other->busy || !source_is_playing(other->source)) {
            voice = other;
        } else if (has_just_begun(other)) {
            room -= other->gain;
        }
    }
    double gain = fmin(shot.gain, GREED * room);
    if (voice == NULL || shot.buffer == 0 || gain < MASKED * shot.gain ||
        gain * bus.gain < INAUDIBLE)
        return;
    *voice =
        (Voice){.source = voice->source,
                .busy = true,
                .in_head = shot.in_head,
                .gain = gain,
                .position = shot.position,
                .place = listener_locate(listener, vec3_sub(shot.position, listener->position))};
    alSourcei(voice->source, AL_BUFFER, (ALint)shot.buffer);
    alSourcef(voice->source, AL_PITCH, (float)shot.pitch);
    source_set(voice->source, voice->place, voice->gain, bus);
    alSourcePlay(voice->source);
}

void voices_abandon(Voices *voices) {
    for (int i = 0; i < VOICE_COUNT; i++) voices->all[i].fading = true;
}

bool voices_follow(Voices *voices, const Listener *listener, Bus bus, double seconds) {
    bool playing = false;
    for (int i = 0; i < VOICE_COUNT; i++) {
        Voice *voice = &voices->all[i];
        voice->busy = voice->busy && source_is_playing(voice->source);
        if (!voice->busy) continue;
        playing = true;
        if (voice->fading) {
            voice->gain *= exp(-seconds / FADE);
        } else if (!voice->in_head) {
            voice->place = listener_locate(listener, vec3_sub(voice->position, listener->position));
        }
        source_set(voice->source, voice->place, voice->gain, bus);
    }
    return playing;
}
