// The readers behind content/samples.h. Private to this module.
#pragma once

#include <math.h>

#include "content/samples.h"

enum { MAX_SOUND_CHANNELS = 8, MAX_SOUND_RATE = 384000 };

// What a file says of itself. Nothing in it has been held to a limit.
typedef struct SoundHeader {
    int64_t rate, channels, count;
} SoundHeader;

// The messages give only the cause.
bool wav_measure(const Asset *file, SoundHeader *header, Error *error);
bool ogg_measure(const Asset *file, SoundHeader *header, Error *error);

// Each fills in the samples of a file that has been measured, and may lower their count.
void wav_decode(const Asset *file, DecodedSound *sound);
void ogg_decode(const Asset *file, DecodedSound *sound);

// Stores one moment of a file's channels, each from -1 to 1, as the sound's.
static inline void samples_put(DecodedSound *sound, int moment, const float *levels, int channels) {
    int each = channels / sound->channels;
    for (int to = 0; to < sound->channels; to++) {
        float sum = 0;
        for (int i = 0; i < each; i++) sum += levels[to * each + i];
        float level = isnan(sum) ? 0 : sum / (float)each * 32768;
        sound->samples[moment * sound->channels + to] = (int16_t)(level < INT16_MIN   ? INT16_MIN
                                                                  : level > INT16_MAX ? INT16_MAX
                                                                                      : level);
    }
}
