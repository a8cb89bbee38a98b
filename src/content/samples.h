// The files that are sounds: WAV and Ogg Vorbis, told apart by their first bytes.
#pragma once

#include <stdint.h>

#include "base/assets.h"
#include "base/error.h"

enum { MAX_SOUND_MIB = 64 }; // of one, decoded

typedef struct DecodedSound {
    int rate, channels;
    int count;        // in each channel
    int16_t *samples; // interleaved; released with free()
} DecodedSound;

// Without decoding it. The message names the file.
bool sound_check(const Asset *file, Error *error);

// The most that it takes once it is decoded; 0 if it fails that check.
size_t sound_bytes(const Asset *file);

// Mixed down to one channel, unless it has two and `stereo` is wanted.
bool sound_decode(DecodedSound *sound, const Asset *file, bool stereo);
