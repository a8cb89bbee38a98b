// Sounds that play once, each staying where it was made while the head moves.
#pragma once

#include "audio/source.h"

enum { VOICE_COUNT = 16 };

typedef struct OneShot {
    ALuint buffer;
    double gain, pitch;
    Vec3 position; // in the frame of the listener
    bool in_head;  // it goes along with the listener
} OneShot;

typedef struct Voice {
    ALuint source;
    bool busy, fading, in_head;
    double gain;
    Vec3 position;
    Vec3 place; // in the head's axes
} Voice;

typedef struct Voices {
    Voice all[VOICE_COUNT];
    double headroom;
} Voices;

// The gains of sounds that begin together never sum to more than `headroom`, which leaves the
// output's limiter only chance peaks to catch.
void voices_init(Voices *voices, double headroom);
void voices_free(Voices *voices);

// In a crowd it is made fainter, or left out.
void voices_play(Voices *voices, OneShot shot, const Listener *listener, Bus bus);

// For when their frame is left: those that now play stop following it, and fade out.
void voices_abandon(Voices *voices);

// Returns whether any still plays.
bool voices_follow(Voices *voices, const Listener *listener, Bus bus, double seconds);
