// The sounds that go on: wind, rain, water, lava, fire, being under a liquid, thrust, and a mod's
// own.
#pragma once

#include "audio/loop.h"
#include "audio/surroundings.h"
#include "audio/weather_sounds.h"

typedef enum Layer {
    LAYER_WIND_LEFT,
    LAYER_WIND_RIGHT,
    LAYER_RAIN_LEFT,
    LAYER_RAIN_RIGHT,
    LAYER_WATER,
    LAYER_LAVA,
    LAYER_FIRE,
    LAYER_SUBMERGED,
    LAYER_THRUST,
    LAYER_MODS,
    LAYER_COUNT
} Layer;

typedef struct Ambience {
    Loop loops[LAYER_COUNT];
    Tone tones[LAYER_COUNT]; // as last asked for
    char mods_sound[SOUND_NAME_SIZE];
    bool present;
    NearbySounds nearby;
    WeatherSounds weather;
    Vec3 to_water, to_lava, to_fire; // the scan's, eased
    double clock, next_scan;         // seconds
} Ambience;

void ambience_init(Ambience *ambience);
void ambience_free(Ambience *ambience);

// Forgets the place, for when the next is another.
void ambience_leave(Ambience *ambience);

// Decides what is to be heard. `under` is the liquid that the listener is in, or NULL.
void ambience_listen(Ambience *ambience, const Client *client, const Listener *listener,
                     const Block *under, double seconds);

// Plays that, or fades out if nothing was decided since it left. Thrust is the player's own doing,
// and so counts among the `effects`. Returns whether anything plays.
bool ambience_play(Ambience *ambience, Clips *clips, const Content *content, Bus surroundings,
                   Bus effects, double seconds);
