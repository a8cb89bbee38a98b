// What creatures sound like: cries when they are seen to change, footsteps, and now and then a
// call.
#pragma once

#include "audio/clips.h"
#include "audio/voices.h"

// A creature as it was at the last listening.
typedef struct HeardCreature {
    uint64_t id;
    int health;
    unsigned marks;
    Activity activity;
    double paced; // blocks since its last footstep
} HeardCreature;

typedef ARRAY(HeardCreature) HeardCreatures;

// All zero has heard none.
typedef struct CreatureSounds {
    HeardCreatures heard; // by id
    double hush;          // seconds until any may call again, so that a herd is no din
    ARRAY(OneShot) due;   // since the last listening
} CreatureSounds;

void creature_sounds_free(CreatureSounds *sounds);

// Finds what is `due`, `seconds` after the last time. The creatures are by id.
void creature_sounds_listen(CreatureSounds *sounds, Clips *clips, const Sightings *creatures,
                            const Volume *volume, Vec3 ear, double seconds);
