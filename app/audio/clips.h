// The packs' sounds, by the names of content/sounds.h. A take is decoded and handed to OpenAL when
// it is first wanted.
#pragma once

#include "audio/openal.h"
#include "base/hash.h"
#include "content/sounds.h"

enum { CLIP_NAME_SIZE = 160 };

typedef struct Take {
    uint64_t key; // a hash of its file, as another world's mods may have another of that name
    ALuint buffer;
    int last; // in a sound's first take: which of them was last given
} Take;

// All zero is ready for use.
typedef struct Clips {
    ARRAY(Take) loaded;
    bool has_foreign; // some are a mod's or a server's
    Random random;
} Clips;

// After the sources that play them are gone.
void clips_free(Clips *clips);

// The buffer of any take of a built-in sound but the one that it last gave; 0 if there is none.
ALuint clips_take(Clips *clips, const char *name);

// The same for "PACK:NAME", as mods have left it. It has one channel, so that it can have a place.
ALuint clips_take_named(Clips *clips, const Content *content, const char *name);

// For a sound that has no place: it keeps two channels if its file has them.
ALuint clips_take_stereo(Clips *clips, const Content *content, const char *name);
