#include "audio/music/reverb.h"

#include <math.h>

// Samples. They are primes, so that echoes seldom fall together.
static const unsigned DELAYS[REVERB_LINES] = {887, 1123, 1399, 1709, 2053, 2477, 2903, 3413};

#define WET 0.2F
#define BRIGHTNESS 0.62F

// Keeps a dying echo from the subnormal numbers, which are slow.
#define FLOOR 1e-12F

void reverb_init(Reverb *reverb, double seconds) {
    for (int i = 0; i < REVERB_LINES; i++)
        reverb->gains[i] =
            (float)(pow(0.001, DELAYS[i] / (seconds * MUSIC_RATE)) / sqrt(REVERB_LINES));
}

// By a Hadamard matrix.
static void scatter(float values[REVERB_LINES]) {
    for (int span = 1; span < REVERB_LINES; span *= 2) {
        for (int i = 0; i < REVERB_LINES; i++) {
            if ((i & span) != 0) continue;
            float other = values[i + span];
            values[i + span] = values[i] - other;
            values[i] += other;
        }
    }
}

void reverb_apply(Reverb *reverb, float *samples, int count) {
    for (float *pair = samples; count-- > 0; pair += 2, reverb->at++) {
        float values[REVERB_LINES];
        float wet[2] = {0};
        for (int i = 0; i < REVERB_LINES; i++) {
            float oldest = reverb->lines[i][(reverb->at - DELAYS[i]) % REVERB_LONGEST];
            reverb->damped[i] += BRIGHTNESS * (oldest - reverb->damped[i]);
            values[i] = reverb->damped[i] * reverb->gains[i];
            wet[i / 2 % 2] += reverb->damped[i];
        }
        scatter(values);
        for (int i = 0; i < REVERB_LINES; i++)
            reverb->lines[i][reverb->at % REVERB_LONGEST] = values[i] + pair[i % 2] + FLOOR;
        pair[0] += WET * wet[0];
        pair[1] += WET * wet[1];
    }
}
