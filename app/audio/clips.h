// The base pack's sounds, by name. A clip has the takes NAME_1.wav, NAME_2.wav and so on, which are
// handed to OpenAL when it is first wanted.
#pragma once

#include "audio/openal.h"
#include "base/hash.h"
#include "base/memory.h"

enum { CLIP_NAME_SIZE = 32, MAX_TAKES = 8 };

typedef struct Clip {
    char name[CLIP_NAME_SIZE];
    int count, last;
    ALuint takes[MAX_TAKES];
} Clip;

// All zero is ready for use.
typedef struct Clips {
    ARRAY(Clip) loaded;
    Random random;
} Clips;

// After the sources that play them are gone.
void clips_free(Clips *clips);

// The buffer of any take but the one that it last gave; 0 if there is no such clip.
ALuint clips_take(Clips *clips, const char *name);
