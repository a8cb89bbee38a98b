#include "audio/weather_sounds.h"

#include "base/easing.h"
#include "client/weather.h"

// What a roof leaves of the amplitude, and of that at 5 kHz.
#define INDOOR_GAIN 0.6
#define INDOOR_TREBLE 0.02

// Blocks under the roof or the ground, at which the weather starts to fade, and is gone.
#define SHALLOW 6.0
#define DEEP 20.0

// Blocks a second. Sound is slow, so that the delay can be told in so small a world.
#define STRONGEST_WIND 14.0
#define SOUND_SPEED 90.0

#define THUNDER_GAIN 1.0

void weather_sounds_init(WeatherSounds *sounds) {
    *sounds = (WeatherSounds){.thunder = source_create(1)};
    alGenFilters(1, &sounds->low_pass);
    alFilteri(sounds->low_pass, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

void weather_sounds_free(WeatherSounds *sounds) {
    alDeleteSources(1, &sounds->thunder);
    alDeleteFilters(1, &sounds->low_pass);
}

void weather_sounds_leave(WeatherSounds *sounds) {
    sounds->rain = sounds->wind = 0;
    sounds->thunder_is_due = false;
}

// From nine columns, so that one block overhead is no roof.
static void find_shelter(WeatherSounds *sounds, const Client *client, Region face, Vec3 listener,
                         double exposure) {
    Cell cell = cell_of(listener);
    int height = region_height(face, cell);
    double covered = 0;
    sounds->carrying = 0;
    for (int i = 0; i < 9; i++) {
        Column column = column_of(face, cell);
        column.u += i % 3 - 1;
        column.v += i / 3 - 1;
        double depth = client_rain_floor(client, column, height) - (height + 1);
        covered += depth > 0;
        sounds->carrying += smoothstep(DEEP, SHALLOW, depth) / 9;
    }
    // Leaves keep the rain off, but neither the wind nor the sound.
    sounds->shelter = covered / 9 * (1 - exposure);
    sounds->carrying = fmax(sounds->carrying, sqrt(exposure));
}

static void watch_for_lightning(WeatherSounds *sounds, const Forecast *forecast, Region face,
                                Vec3 listener) {
    Lightning strike;
    if (!weather_last_lightning(forecast, face, listener, &strike) ||
        strike.tick == sounds->last_strike)
        return;
    sounds->last_strike = strike.tick;
    sounds->distance = vec3_length(vec3_sub(strike.ground, listener));
    sounds->delay =
        sounds->distance / SOUND_SPEED - (double)(forecast->tick - strike.tick) / TICKS_PER_SECOND;
    sounds->thunder_is_due = sounds->delay > -0.5;
}

void weather_sounds_scan(WeatherSounds *sounds, const Client *client, Vec3 listener,
                         double exposure) {
    sounds->rain = sounds->wind = 0;
    Forecast forecast = client_forecast(client);
    const Land *land = client_land(client, forecast.body);
    if (land == NULL) return;
    Region face = space_region_at(&land->space, listener);
    Weather weather = weather_on_face(&forecast, face);
    double strength = weather.strength * weather_share_at(land, listener);
    if (strength == 0) return;
    const WeatherKind *kind = weather_kind(client_content(client), weather);
    find_shelter(sounds, client, face, listener, exposure);
    sounds->carrying *= strength;
    if (kind->falls == PRECIPITATION_RAIN && !weather_is_cold_at(&forecast, listener))
        sounds->rain = sounds->carrying * kind->amount / 100;
    sounds->wind = sounds->carrying * sqrt(fmin(kind->wind / STRONGEST_WIND, 1)) *
                   lerp(1, 0.25, sounds->shelter);
    watch_for_lightning(sounds, &forecast, face, listener);
}

Bus weather_sounds_muffle(WeatherSounds *sounds, Bus bus, double seconds) {
    ease(&sounds->muffling, sounds->shelter, seconds, 0.3);
    if (sounds->muffling < 0.001) return bus;
    alFilterf(sounds->low_pass, AL_LOWPASS_GAINHF, (float)pow(INDOOR_TREBLE, sounds->muffling));
    // A liquid's filter is the stronger.
    return (Bus){bus.gain * pow(INDOOR_GAIN, sounds->muffling),
                 bus.filter != AL_FILTER_NULL ? bus.filter : sounds->low_pass};
}

// From far off it is fainter, deeper and longer.
static void start_thunder(WeatherSounds *sounds, Clips *clips, const Content *content) {
    double far = fmin(sounds->distance / 150, 1);
    sounds->thunder_gain = THUNDER_GAIN * sounds->carrying * lerp(1, 0.7, far);
    alSourceStop(sounds->thunder);
    alSourcei(sounds->thunder, AL_BUFFER, (ALint)clips_take_stereo(clips, content, "base:thunder"));
    alSourcef(sounds->thunder, AL_PITCH,
              (float)(lerp(1.3, 0.7, far) * lerp(0.9, 1.1, random_unit(&clips->random))));
}

bool weather_sounds_thunder(WeatherSounds *sounds, Clips *clips, const Content *content, Bus bus,
                            bool present, double seconds) {
    sounds->delay -= seconds;
    bool starts = sounds->thunder_is_due && sounds->delay <= 0;
    if (starts) {
        sounds->thunder_is_due = false;
        start_thunder(sounds, clips, content);
    }
    if (sounds->thunder_gain == 0) return false;
    if (!present) ease(&sounds->thunder_gain, 0, seconds, 0.07);
    source_set(sounds->thunder, vec3_of(0, 0, 0), sounds->thunder_gain, bus);
    if (starts) alSourcePlay(sounds->thunder);
    if (sounds->thunder_gain * bus.gain >= INAUDIBLE && source_is_playing(sounds->thunder))
        return true;
    alSourceStop(sounds->thunder);
    sounds->thunder_gain = 0;
    return false;
}
