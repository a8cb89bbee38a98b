// A piece of music, as notes, and the composer that makes one from a seed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"

typedef enum Mood { MOOD_DAY, MOOD_NIGHT, MOOD_CAVE, MOOD_SPACE, MOOD_COUNT, MOOD_NONE } Mood;

typedef enum Instrument {
    INSTRUMENT_PIANO,
    INSTRUMENT_HARP,
    INSTRUMENT_MARIMBA,
    INSTRUMENT_BELL,
    INSTRUMENT_FLUTE,
    INSTRUMENT_PAD,
    INSTRUMENT_BASS,
    INSTRUMENT_COUNT
} Instrument;

typedef enum Line { LINE_MELODY, LINE_ECHO, LINE_ARPEGGIO, LINE_HARMONY } Line;

typedef struct Note {
    double start, length; // seconds
    int pitch;            // in semitones, with middle C at 60
    double gain, pan;     // from 0 to 1; from -1 on the left to 1
    Instrument instrument;
    Line line;
} Note;

typedef struct Score {
    ARRAY(Note) notes; // by their starts
    int tonic;         // a pitch
    double echo;       // seconds for the reverberation to fall by 60 dB
    double seconds;    // until that of the last note has gone
} Score;

// The caller frees its notes.
Score score_compose(Mood mood, uint64_t seed);
