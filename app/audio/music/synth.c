#include "audio/music/synth.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"

enum { PARTIALS = 6 };

// Samples, between which loudness changes along a straight line.
enum { SLICE = 120 };

#define LEVEL 0.17

// After this many of its releases, a note is not heard.
#define RELEASES 7

typedef struct Partial {
    double ratio, gain;
    double decay; // seconds to fall to 1/e, at middle C; 0 if it is held
} Partial;

typedef struct Timbre {
    double attack, release; // seconds: to full strength, and to fall to 1/e
    double vibrato;         // a share of the pitch
    Partial partials[PARTIALS];
} Timbre;

// Partials that are a little apart beat slowly, as several strings do.
static const Timbre TIMBRES[INSTRUMENT_COUNT] = {
    [INSTRUMENT_PIANO] = {0.008,
                          0.3,
                          0,
                          {{1, 0.7, 1.9},
                           {1.0012, 0.3, 3},
                           {2.001, 0.34, 1.1},
                           {3.004, 0.13, 0.6},
                           {4.009, 0.06, 0.35},
                           {5.017, 0.025, 0.2}}},
    [INSTRUMENT_HARP] =
        {0.005,
         0.35,
         0,
         {{1, 1, 1.1}, {2, 0.4, 0.5}, {3, 0.16, 0.25}, {4, 0.05, 0.14}, {5, 0.03, 0.08}}},
    [INSTRUMENT_MARIMBA] = {0.005,
                            0.5,
                            0,
                            {{1, 1.2, 0.8}, {2, 0.08, 0.4}, {4, 0.22, 0.16}, {9.9, 0.03, 0.04}}},
    [INSTRUMENT_BELL] = {0.006,
                         0.7,
                         0,
                         {{1, 0.6, 2.4},
                          {1.003, 0.2, 3},
                          {2, 0.16, 1.4},
                          {3.01, 0.09, 0.8},
                          {4.16, 0.04, 0.35},
                          {5.43, 0.02, 0.2}}},
    [INSTRUMENT_FLUTE] = {0.16,
                          0.14,
                          0.003,
                          {{1, 0.5, 6}, {2, 0.11, 4}, {3, 0.045, 3}, {4, 0.01, 2}}},
    [INSTRUMENT_PAD] = {1.5,
                        0.55,
                        0,
                        {{0.9985, 0.5, 0},
                         {1.002, 0.3, 0},
                         {1.996, 0.12, 0},
                         {2.003, 0.17, 0},
                         {3.004, 0.08, 0},
                         {3.995, 0.03, 0}}},
    [INSTRUMENT_BASS] = {0.25, 0.3, 0, {{1, 0.8, 5}, {2, 0.3, 4}, {3, 0.08, 3}}},
};

// A note that sounds.
typedef struct Sounding {
    const Note *note;
    double phases[PARTIALS]; // radians
} Sounding;

struct Synth {
    Score score;
    size_t next;  // note
    int64_t done; // pairs of samples
    ARRAY(Sounding) sounding;
    Reverb reverb;
};

Synth *synth_create(Score score) {
    Synth *synth = NEW(Synth);
    synth->score = score;
    reverb_init(&synth->reverb, score.echo);
    return synth;
}

void synth_destroy(Synth *synth) {
    if (synth == NULL) return;
    ARRAY_FREE(synth->score.notes);
    ARRAY_FREE(synth->sounding);
    free(synth);
}

// High notes die sooner.
static double amplitude(const Note *note, const Partial *partial, double age) {
    const Timbre *timbre = &TIMBRES[note->instrument];
    double dying = greater(age - note->length, 0) / timbre->release;
    if (partial->decay > 0) dying += age / partial->decay * exp2((note->pitch - 60) / 30.0);
    return partial->gain * smoothstep(0, timbre->attack, age) * exp(-dying);
}

static void add_note(Sounding *sounding, double now, float *mix, int count) {
    const Note *note = sounding->note;
    const Timbre *timbre = &TIMBRES[note->instrument];
    double age = now - note->start;
    double bend = 1 + timbre->vibrato * smoothstep(0.3, 1.2, age) * sin(2 * M_PI * 4.8 * age);
    double turn = 2 * M_PI * 440 * exp2((note->pitch - 69) / 12.0) * bend / MUSIC_RATE;
    double wave[SLICE] = {0};
    for (int i = 0; i < PARTIALS && timbre->partials[i].gain > 0; i++) {
        const Partial *partial = &timbre->partials[i];
        double step = turn * partial->ratio;
        if (step > 0.8 * M_PI) continue;
        double gain = amplitude(note, partial, age);
        double rise = (amplitude(note, partial, age + (double)count / MUSIC_RATE) - gain) / count;
        // Each sample of a sine follows from the two before it.
        double factor = 2 * cos(step);
        double before = sin(sounding->phases[i] - step);
        double value = sin(sounding->phases[i]);
        for (int n = 0; n < count; n++) {
            wave[n] += (gain + rise * n) * value;
            double next = factor * value - before;
            before = value;
            value = next;
        }
        sounding->phases[i] += step * count;
    }
    double left = note->gain * sqrt((1 - note->pan) / 2);
    double right = note->gain * sqrt((1 + note->pan) / 2);
    for (int n = 0; n < count; n++, mix += 2) {
        mix[0] += (float)(left * wave[n]);
        mix[1] += (float)(right * wave[n]);
    }
}

static void render_slice(Synth *synth, int16_t *samples, int count) {
    const Score *score = &synth->score;
    double now = (double)synth->done / MUSIC_RATE;
    synth->done += count;
    for (; synth->next < score->notes.count &&
           score->notes.items[synth->next].start < (double)synth->done / MUSIC_RATE;
         synth->next++)
        ARRAY_PUSH(synth->sounding, (Sounding){.note = &score->notes.items[synth->next]});
    float mix[2 * SLICE] = {0};
    for (size_t i = synth->sounding.count; i-- > 0;) {
        const Note *note = synth->sounding.items[i].note;
        add_note(&synth->sounding.items[i], now, mix, count);
        if (now > note->start + note->length + RELEASES * TIMBRES[note->instrument].release)
            ARRAY_REMOVE(synth->sounding, i);
    }
    reverb_apply(&synth->reverb, mix, count);
    double level = LEVEL * smoothstep(score->seconds, score->seconds - 2, now);
    for (int i = 0; i < 2 * count; i++)
        samples[i] = (int16_t)lrint(INT16_MAX * clamp(level * mix[i], -1, 1));
}

bool synth_render(Synth *synth, int16_t *samples, int count) {
    for (int done = 0; done < count; done += SLICE)
        render_slice(synth, samples + 2 * (size_t)done, min_int(SLICE, count - done));
    return (double)synth->done / MUSIC_RATE < synth->score.seconds;
}
