// Reads WAV files of one channel and 16 bits.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/assets.h"

typedef struct Wav {
    int rate, count;
    int16_t *samples; // released with free()
} Wav;

// Both are false for any other kind of file.
bool wav_is_readable(const Asset *file);
bool wav_read(Wav *wav, const Asset *file);
