// How the weather sounds from where the listener is: loud in the open, dull under a roof, and not
// at all deep down. Thunder comes after its flash, the later the farther off it was.
#pragma once

#include "audio/clips.h"
#include "audio/source.h"

typedef struct WeatherSounds {
    double rain, wind; // from 0 to 1
    double carrying;   // the share of the amplitude that reaches the listener
    double shelter;    // from 0 in the open to 1 indoors
    double muffling;   // that, eased
    ALuint low_pass;

    int64_t last_strike; // its tick
    bool thunder_is_due;
    double delay, distance; // of that; seconds and blocks
    ALuint thunder;
    double thunder_gain;
} WeatherSounds;

void weather_sounds_init(WeatherSounds *sounds);
void weather_sounds_free(WeatherSounds *sounds);

// Forgets the place.
void weather_sounds_leave(WeatherSounds *sounds);

// A few times a second. `exposure` is as in NearbySounds.
void weather_sounds_scan(WeatherSounds *sounds, const Client *client, Vec3 listener,
                         double exposure);

// The bus as it is through the roof.
Bus weather_sounds_muffle(WeatherSounds *sounds, Bus bus, double seconds);

// It fades out unless the listener is `present`. Returns whether it plays.
bool weather_sounds_thunder(WeatherSounds *sounds, Clips *clips, const Content *content, Bus bus,
                            bool present, double seconds);
