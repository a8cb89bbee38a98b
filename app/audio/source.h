// OpenAL's sources. Its listener never moves: each source is placed about the head, from a
// difference taken in doubles, so neither the way up nor the distance from the origin matters.
#pragma once

#include "audio/audio.h"
#include "audio/openal.h"

// An amplitude below which nothing is worth mixing.
#define INAUDIBLE 0.0003

// What all the sources of one kind pass through.
typedef struct Bus {
    double gain;
    ALuint filter; // or AL_FILTER_NULL
} Bus;

// From an offset in the body's axes to the head's: right, up and back.
Vec3 listener_locate(const Listener *listener, Vec3 offset);

// A sound from within `radius` blocks surrounds the head, and one from beyond comes from its side.
ALuint source_create(double radius);

// `place` is in the head's axes.
void source_set(ALuint source, Vec3 place, double gain, Bus bus);

bool source_is_playing(ALuint source);
