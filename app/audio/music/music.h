// When music plays, and which. A piece comes after a long silence and suits where the player is.
// If they go somewhere else for good, it fades into one that suits that. The sound is made a second
// or two ahead by a thread that exists only while a piece plays.
#pragma once

#include "audio/music/synth.h"
#include "audio/source.h"
#include "base/jobs.h"

enum { MUSIC_BLOCK = MUSIC_RATE / 2, MUSIC_BLOCKS = 4 };

// One piece that is playing, unless it has no block.
typedef struct Deck {
    Job job; // renders `block`; until it is taken back, that, `synth` and `more` are the thread's
    Synth *synth;
    int16_t *block;
    bool more, rendering;
    Mood mood;
    double fade; // from 0 to 1
    bool leaving, follows_another;
    ALuint source, buffers[MUSIC_BLOCKS];
    int queued; // since it began
} Deck;

typedef struct Music {
    Deck decks[2];
    JobPool *pool;
    Random random;
    double silence;  // seconds of play until the next piece
    double mismatch; // seconds for which the piece has not suited
} Music;

void music_init(Music *music);
void music_free(Music *music);

// `exposure` is as in NearbySounds.
Mood mood_of(const Client *client, Vec3 listener, double exposure);

// Once a frame. With MOOD_NONE, as in a pause, a piece goes on, but none begins. Returns whether
// one plays.
bool music_follow(Music *music, Mood mood, Bus bus, double seconds);

// Fades out what plays.
void music_end(Music *music);
