// A piece is a row of four-bar phrases over one chord a bar: an opening, a theme, the theme again,
// a second theme, the first once more, and a close on the tonic. A theme is a two-bar motif and
// its answer. Pitches are worked out as degrees of a mode, from 0 at the tonic, so all are in key.
#include "audio/music/score.h"

#include <math.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/number.h"

enum { DEGREES = 7, OCTAVE = 12, BARS = 4, MOTIF_NOTES = 7, END = -1 };

// The melody's range, in degrees.
enum { LOWEST = -2, HIGHEST = 10 };

typedef struct Scale {
    int semitones[DEGREES];
    int themes[4][BARS], bridges[2][BARS]; // the roots of chords, none of them diminished
} Scale;

static const Scale MAJOR = {{0, 2, 4, 5, 7, 9, 11},
                            {{0, 5, 3, 4}, {0, 2, 3, 3}, {0, 4, 5, 3}, {0, 3, 5, 4}},
                            {{3, 4, 2, 5}, {5, 3, 1, 4}}};
static const Scale LYDIAN = {{0, 2, 4, 6, 7, 9, 11},
                             {{0, 1, 0, 1}, {0, 1, 5, 4}, {0, 0, 1, 4}, {0, 2, 5, 1}},
                             {{5, 2, 4, 1}, {2, 5, 1, 1}}};
static const Scale MIXOLYDIAN = {{0, 2, 4, 5, 7, 9, 10},
                                 {{0, 6, 3, 0}, {0, 4, 6, 3}, {0, 3, 0, 6}, {0, 5, 6, 3}},
                                 {{3, 5, 1, 6}, {5, 3, 4, 6}}};
static const Scale DORIAN = {{0, 2, 3, 5, 7, 9, 10},
                             {{0, 3, 0, 3}, {0, 2, 6, 3}, {0, 6, 3, 0}, {0, 4, 2, 3}},
                             {{2, 6, 3, 4}, {6, 2, 1, 4}}};
static const Scale MINOR = {{0, 2, 3, 5, 7, 8, 10},
                            {{0, 5, 2, 6}, {0, 3, 5, 4}, {0, 6, 5, 6}, {0, 2, 3, 5}},
                            {{5, 6, 2, 3}, {3, 0, 5, 4}}};

typedef struct Style {
    int tempo; // beats a minute, give or take a tenth
    int lowest_tonic;
    Instrument leads[2], arpeggio; // the first are of the two themes, in either order
    double busy;                   // how many of an arpeggio's notes are played, from 0 to 1
    double pad, echo;              // the chords' gain; as in a Score
    bool sparse;                   // its motifs have few notes
} Style;

static const Scale *const SCALES[MOOD_COUNT][3] = {[MOOD_DAY] = {&MAJOR, &LYDIAN, &MIXOLYDIAN},
                                                   [MOOD_NIGHT] = {&MINOR, &DORIAN, &MAJOR},
                                                   [MOOD_CAVE] = {&MINOR, &DORIAN, &MINOR},
                                                   [MOOD_SPACE] = {&LYDIAN, &LYDIAN, &DORIAN}};

// By mood.
static const Style STYLES[MOOD_COUNT] = {
    {68, 62, {INSTRUMENT_PIANO, INSTRUMENT_FLUTE}, INSTRUMENT_HARP, 0.9, 0.7, 3, false},
    {55, 59, {INSTRUMENT_PIANO, INSTRUMENT_BELL}, INSTRUMENT_PIANO, 0.55, 0.8, 4.2, false},
    {50, 58, {INSTRUMENT_MARIMBA, INSTRUMENT_FLUTE}, INSTRUMENT_MARIMBA, 0.3, 0.65, 6.5, true},
    {46, 63, {INSTRUMENT_BELL, INSTRUMENT_FLUTE}, INSTRUMENT_BELL, 0.35, 0.9, 8, true},
};

// When the notes of two bars begin, in half beats; for three beats to the bar, and for four. The
// first three of each are sparse.
static const int RHYTHMS[2][8][MOTIF_NOTES + 1] = {
    {{0, 4, 6, END},
     {2, 4, 6, END},
     {0, 3, 4, 6, END},
     {0, 2, 4, 6, END},
     {0, 3, 4, 6, 10, END},
     {0, 4, 5, 6, 8, END},
     {2, 3, 4, 6, 8, END},
     {0, 1, 2, 4, 6, END}},
    {{0, 6, 8, END},
     {0, 4, 6, 8, END},
     {2, 4, 8, 12, END},
     {0, 3, 4, 6, 8, END},
     {0, 2, 4, 7, 8, 12, END},
     {2, 3, 4, 6, 8, 10, END},
     {0, 4, 5, 6, 8, END},
     {0, 3, 6, 8, 11, 12, END}},
};

// Degrees above a chord's root, for each half beat.
static const int ARPEGGIOS[4][8] = {{0, 4, 7, 9, 11, 9, 7, 4},
                                    {0, 4, 9, 4, 7, 4, 9, 4},
                                    {0, 7, 4, 9, 7, 11, 9, 7},
                                    {0, 4, 7, 4, 9, 7, 4, 7}};

typedef struct Motif {
    const int *rhythm;
    int degrees[MOTIF_NOTES];
} Motif;

typedef struct Theme {
    const int *chords;
    Motif call, answer;
    Instrument lead;
} Theme;

typedef struct Composer {
    Score score;
    Random random;
    const Style *style;
    const Scale *scale;
    const int *arpeggio;
    int steps;   // half beats in a bar
    double step; // seconds
    int bar;     // the first of the phrase that is being written
    double swell;
} Composer;

static int pick(Composer *composer, size_t count) {
    return random_int(&composer->random, 0, (int)count - 1);
}

static double between(Composer *composer, double low, double high) {
    return lerp(low, high, random_unit(&composer->random));
}

static int pitch_of(const Composer *composer, int degree) {
    int octave = floor_div(degree, DEGREES);
    return composer->score.tonic + OCTAVE * octave +
           composer->scale->semitones[degree - DEGREES * octave];
}

static bool is_in_chord(int degree, int root) {
    int above = degree - root - DEGREES * floor_div(degree - root, DEGREES);
    return above == 0 || above == 2 || above == 4;
}

// A semitone above a note of the chord, or a tritone from its root.
static bool clashes(const Composer *composer, int degree, int root) {
    int pitch = pitch_of(composer, degree);
    return (is_in_chord(degree - 1, root) && pitch - pitch_of(composer, degree - 1) == 1) ||
           abs(pitch - pitch_of(composer, root)) % OCTAVE == OCTAVE / 2;
}

// The nearest note of the chord, but not `last` again if there is another as near.
static int on_chord(int degree, int root, int last) {
    if (is_in_chord(degree, root)) return degree;
    bool down = is_in_chord(degree - 1, root);
    return down && (degree - 1 != last || !is_in_chord(degree + 1, root)) ? degree - 1 : degree + 1;
}

// `at` and `length` are in half beats of the phrase. No player is quite exact.
static void play(Composer *composer, Note note, double at, double length) {
    note.start =
        (composer->bar * composer->steps + at) * composer->step + between(composer, 0, 0.02);
    note.length = length * composer->step;
    note.gain *= composer->swell * between(composer, 0.88, 1);
    ARRAY_PUSH(composer->score.notes, note);
}

// Mostly by steps, in an arch; a leap is followed by a step back.
static Motif invent_motif(Composer *composer, int first) {
    static const int moves[] = {1, 1, 1, 1, 2, 2, 3, 4};
    int kind = composer->style->sparse ? pick(composer, 4) : 1 + pick(composer, 7);
    Motif motif = {RHYTHMS[composer->steps == 8][kind], {first}};
    int way = pick(composer, 3) == 0 ? -1 : 1;
    int turn = 1 + pick(composer, 3);
    int move = 0;
    for (int i = 1; motif.rhythm[i] != END; i++) {
        if (i == turn + 1) way = -way;
        move = abs(move) > 2 ? (move > 0 ? -1 : 1) : way * moves[pick(composer, COUNT_OF(moves))];
        int next = motif.degrees[i - 1] + move;
        if (next < LOWEST || next > HIGHEST) move = -move;
        motif.degrees[i] = motif.degrees[i - 1] + move;
    }
    return motif;
}

// The answer begins as the call does, a step away, and then falls.
static Theme invent_theme(Composer *composer, const int *chords, int first, Instrument lead) {
    Theme theme = {.chords = chords, .call = invent_motif(composer, first), .lead = lead};
    theme.answer = theme.call;
    int shift = pick(composer, 2) == 0 ? 1 : -1;
    int *degrees = theme.answer.degrees;
    for (int i = 0; theme.answer.rhythm[i] != END; i++)
        degrees[i] = i < 2 ? degrees[i] + shift : max_int(degrees[i - 1] - 1, LOWEST);
    return theme;
}

// Notes that are long or on the first beat belong to the chord. With `ornate`, the leaps of a
// third are filled in, and a bell repeats the last note.
static void play_motif(Composer *composer, const Theme *theme, const Motif *motif, int bar,
                       bool ornate) {
    int last = LOWEST - 2;
    int start = bar * composer->steps;
    for (const int *at = motif->rhythm; *at != END; at++) {
        int root = theme->chords[bar + *at / composer->steps];
        int length = (at[1] != END ? at[1] : 2 * composer->steps - 1) - *at;
        int degree = motif->degrees[at - motif->rhythm];
        bool strong = *at % composer->steps == 0 || length > 2 || at[1] == END;
        if (strong || clashes(composer, degree, root)) degree = on_chord(degree, root, last);
        Note note = {.gain = strong ? 0.8 : 0.65, .pan = 0.1, .instrument = theme->lead};
        if (ornate && at > motif->rhythm && abs(degree - last) == 2 && *at - at[-1] >= 2) {
            Note *before = &composer->score.notes.items[composer->score.notes.count - 1];
            before->length -= composer->step;
            Note passing = note;
            passing.pitch = pitch_of(composer, (degree + last) / 2);
            passing.gain = 0.45;
            play(composer, passing, start + *at - 1, 1);
        }
        note.pitch = pitch_of(composer, degree);
        play(composer, note, start + *at, length);
        if (ornate && at[1] == END && length >= 3)
            play(composer, (Note){0, 0, note.pitch + OCTAVE, 0.2, -0.6, INSTRUMENT_BELL, LINE_ECHO},
                 start + *at + 2, length - 2);
        last = degree;
    }
}

// The same degree in the octave that begins at `lowest`.
static int voiced(int degree, int lowest) {
    return degree - DEGREES * floor_div(degree - lowest, DEGREES);
}

// Each voice keeps to one octave, so it moves little from chord to chord.
static void play_chord(Composer *composer, int root, int bar, double length) {
    double at = bar * composer->steps;
    for (int i = 0; i < 3; i++) {
        int pitch = pitch_of(composer, voiced(root + 2 * i, -5));
        play(composer,
             (Note){0, 0, pitch, 0.2 * composer->style->pad, 0.6 * (i - 1), INSTRUMENT_PAD,
                    LINE_HARMONY},
             at, length);
    }
    play(composer,
         (Note){0, 0, pitch_of(composer, voiced(root, -13)), 0.3, 0, INSTRUMENT_BASS, LINE_HARMONY},
         at, length);
}

static void play_arpeggio(Composer *composer, int root, int bar, double busy) {
    for (int i = 0; i < composer->steps; i++) {
        if (i > 0 && between(composer, 0, 1) > (i % 2 == 0 ? sqrt(busy) : busy * busy)) continue;
        int pitch = pitch_of(composer, voiced(root, -11) + composer->arpeggio[i]);
        // Low bells are muddy.
        if (composer->style->arpeggio == INSTRUMENT_BELL) pitch += OCTAVE;
        play(composer,
             (Note){0, 0, pitch, i == 0 ? 0.34 : 0.26, -0.5 + 0.07 * composer->arpeggio[i],
                    composer->style->arpeggio, LINE_ARPEGGIO},
             bar * composer->steps + i, composer->steps - i);
    }
}

typedef enum Telling { TELLING_NONE, TELLING_PLAIN, TELLING_ORNATE, TELLING_HALF } Telling;

static void play_phrase(Composer *composer, const Theme *theme, Telling telling, double swell) {
    composer->swell = swell;
    for (int bar = 0; bar < BARS; bar++) {
        play_chord(composer, theme->chords[bar], bar, composer->steps);
        play_arpeggio(composer, theme->chords[bar], bar, composer->style->busy * swell);
    }
    bool ornate = telling == TELLING_ORNATE;
    if (telling != TELLING_NONE) play_motif(composer, theme, &theme->call, 0, ornate);
    if (telling == TELLING_PLAIN || ornate) play_motif(composer, theme, &theme->answer, 2, ornate);
    composer->bar += BARS;
}

// The tonic's chord is spread slowly, up to the melody's last note.
static void play_close(Composer *composer, const Theme *theme) {
    static const int degrees[] = {-7, -3, 0, 2, 4};
    play_chord(composer, 0, 0, 1.5 * composer->steps);
    for (int i = 0; i < (int)COUNT_OF(degrees); i++)
        play(composer,
             (Note){0, 0, pitch_of(composer, degrees[i]), 0.3, 0.2 * i - 0.5,
                    composer->style->arpeggio, LINE_ARPEGGIO},
             0.6 * i + 0.08 * i * i, composer->steps);
    play(composer, (Note){0, 0, pitch_of(composer, DEGREES), 0.6, 0.1, theme->lead, LINE_MELODY}, 5,
         composer->steps);
    composer->bar += 2;
}

static int by_start(const void *a, const void *b) {
    return COMPARE(((const Note *)a)->start, ((const Note *)b)->start);
}

Score score_compose(Mood mood, uint64_t seed) {
    const Style *style = &STYLES[mood];
    Composer own = {.random = {seed}, .style = style};
    Composer *composer = &own;
    own.scale = SCALES[mood][pick(composer, COUNT_OF(SCALES[mood]))];
    own.score.tonic = style->lowest_tonic + pick(composer, 6);
    own.arpeggio = ARPEGGIOS[pick(composer, COUNT_OF(ARPEGGIOS))];
    own.steps = pick(composer, 3) == 0 ? 6 : 8;
    // A bar of three beats is taken more slowly.
    own.step = (own.steps == 6 ? 36 : 30) / (style->tempo * between(composer, 0.9, 1.1));
    int lead = pick(composer, 4) == 0;
    const int *chords = own.scale->themes[pick(composer, COUNT_OF(own.scale->themes))];
    Theme first = invent_theme(composer, chords, 2 + 2 * pick(composer, 2), style->leads[lead]);
    chords = own.scale->bridges[pick(composer, COUNT_OF(own.scale->bridges))];
    Theme second = invent_theme(composer, chords, 5 + pick(composer, 3), style->leads[!lead]);

    play_phrase(composer, &first, TELLING_NONE, 0.65);
    play_phrase(composer, &first, TELLING_PLAIN, 0.8);
    play_phrase(composer, &first, TELLING_ORNATE, 0.9);
    play_phrase(composer, &second, TELLING_PLAIN, 0.95);
    if (!style->sparse) play_phrase(composer, &second, TELLING_ORNATE, 1);
    if (!style->sparse && pick(composer, 2) == 0) play_phrase(composer, &first, TELLING_PLAIN, 0.8);
    play_phrase(composer, &first, TELLING_ORNATE, 0.9);
    play_phrase(composer, &first, TELLING_HALF, 0.7);
    play_close(composer, &first);
    ARRAY_SORT(own.score.notes, by_start);
    own.score.echo = style->echo;
    own.score.seconds = own.bar * own.steps * own.step + 3 + style->echo;
    return own.score;
}
