// The packs' sounds, by name. A clip's takes are handed to OpenAL when it is first wanted.
#pragma once

#include "audio/openal.h"
#include "base/hash.h"
#include "content/content.h"

enum { CLIP_NAME_SIZE = 96, MAX_TAKES = 8 };

typedef struct Clip {
    uint64_t key; // a hash of its first take, as another world's mods may have another of that name
    int count, last;
    ALuint takes[MAX_TAKES];
} Clip;

// All zero is ready for use.
typedef struct Clips {
    ARRAY(Clip) loaded;
    bool has_foreign; // some are a mod's or a server's
    Random random;
} Clips;

// After the sources that play them are gone.
void clips_free(Clips *clips);

// The buffer of any take but the one that it last gave; 0 if there is no such clip.
ALuint clips_take(Clips *clips, const char *name);

// The same from any pack, as mods have left it.
ALuint clips_take_from(Clips *clips, const Content *content, const char *pack, const char *name);

// The same by "PACK:NAME".
ALuint clips_take_named(Clips *clips, const Content *content, const char *full_name);
