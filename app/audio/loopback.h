// Sound that is mixed into memory, as fast as it is asked for, instead of played.
#pragma once

#include "audio/audio.h"

enum { LOOPBACK_RATE = 48000 };

// As audio_open, but it needs no hardware.
Audio *audio_open_loopback(void);

// Mixes the next `count` pairs of samples, left then right. Full scale is 1.
void audio_render(Audio *audio, float *samples, int count);
