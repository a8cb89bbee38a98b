#include "audio/ambience.h"

#include <string.h>

#include "base/angle.h"
#include "base/easing.h"

// Seconds. A glide is the time to make up all but 1/e of a change.
#define SCAN_PERIOD 0.2
#define LEAVING_GLIDE 0.07
#define TURNING_GLIDE 0.25

// The gains of the wind at sea level, on a peak, and in a dive.
#define BREEZE 0.07
#define GALE 0.24
#define RUSH 0.4

// What the strongest weather adds to it.
#define STORM 0.22

// Blocks a second: a sprint stirs no wind, and the fastest fall stirs all there is.
#define STILL_SPEED 6.5
#define RUSH_SPEED 60.0

#define WATER_GAIN 0.4
#define RAIN_GAIN 0.25
#define LAVA_GAIN 0.75
#define FIRE_GAIN 0.45
#define SUBMERGED_GAIN 0.4
#define THRUST_GAIN 0.42
#define MODS_GAIN 0.5

static const struct {
    const char *sound;
    double glide;
} LAYERS[LAYER_COUNT] = {
    [LAYER_WIND_LEFT] = {"base:loop_wind", 0.35}, [LAYER_WIND_RIGHT] = {"base:loop_wind", 0.35},
    [LAYER_RAIN_LEFT] = {"base:loop_rain", 0.6},  [LAYER_RAIN_RIGHT] = {"base:loop_rain", 0.6},
    [LAYER_WATER] = {"base:loop_water", 0.3},     [LAYER_LAVA] = {"base:loop_lava", 0.3},
    [LAYER_FIRE] = {"base:loop_fire", 0.3},       [LAYER_SUBMERGED] = {"base:loop_submerged", 0.12},
    [LAYER_THRUST] = {"base:loop_thrust", 0.15},  [LAYER_MODS] = {NULL, 0.35},
};

void ambience_init(Ambience *ambience) {
    *ambience = (Ambience){0};
    for (int i = 0; i < LAYER_COUNT; i++) loop_init(&ambience->loops[i]);
    weather_sounds_init(&ambience->weather);
}

void ambience_free(Ambience *ambience) {
    for (int i = 0; i < LAYER_COUNT; i++) loop_free(&ambience->loops[i]);
    weather_sounds_free(&ambience->weather);
}

void ambience_leave(Ambience *ambience) {
    ambience->present = false;
    ambience->nearby = (NearbySounds){0};
    weather_sounds_leave(&ambience->weather);
    ambience->next_scan = ambience->clock;
    for (int i = 0; i < LAYER_COUNT; i++) ambience->tones[i].gain = 0;
}

// From -1 to 1. The periods have no short common multiple.
static double gust_at(double seconds) {
    return 0.5 * angle_sine(seconds / 13.7) + 0.3 * angle_sine(seconds / 5.9) +
           0.2 * angle_sine(seconds / 2.3);
}

static Tone wind_of(const Client *client, const Airspace *air, double exposure, double storm,
                    double gust) {
    const Motion *motion = &client_player(client)->motion;
    const Land *land = client_land(client, motion->body);
    if (land == NULL) return (Tone){0};
    double altitude = vec3_dot(motion->pose.eye, direction_vector(motion->pose.region)) - land->sea;
    double height = smoothstep(0, land->peak, altitude);
    double rush = clamp((vec3_length(motion->velocity) - STILL_SPEED) / RUSH_SPEED, 0, 1);
    double weather = (exposure * lerp(BREEZE, GALE, height) + STORM * storm) * (1 + 0.55 * gust);
    return (Tone){.gain = land->tables.traits.air * (1 - air->space) * hypot(weather, RUSH * rush),
                  .pitch =
                      0.85 + 0.25 * height + 0.12 * gust + 0.6 * rush + 0.3 * storm * exposure};
}

// One loop on each side, at different pitches, is wide and does not come round again. A gust
// reaches the right a little after the left.
static void listen_to_wind(Ambience *ambience, const Client *client, const Airspace *air,
                           bool submerged) {
    for (int side = 0; side < 2; side++) {
        double gust = gust_at(ambience->clock - 0.6 * side);
        Tone tone = wind_of(client, air, ambience->nearby.exposure, ambience->weather.wind, gust);
        tone.gain *= submerged ? 0 : 1;
        tone.pitch *= 1 + 0.07 * side;
        tone.place = vec3_of(side == 0 ? -0.7 : 0.7, 0, -0.7);
        ambience->tones[LAYER_WIND_LEFT + side] = tone;
    }
}

// The loop is short, so its pitch wanders, and differently on each side.
static void listen_to_rain(Ambience *ambience) {
    for (int side = 0; side < 2; side++) {
        double gust = gust_at(ambience->clock + 20 * side);
        ambience->tones[LAYER_RAIN_LEFT + side] =
            (Tone){.gain = RAIN_GAIN * ambience->weather.rain * (1 + 0.15 * gust),
                   .pitch = 0.93 + 0.21 * side + 0.06 * gust,
                   .place = vec3_of(side == 0 ? -0.7 : 0.7, 0.3, 0)};
    }
}

// The strength follows the share of the speed that is to be had here, and the pitch goes on rising
// with the speed itself, which grows a thousandfold on a voyage.
static Tone thrust_of(const Motion *motion, const Airspace *air) {
    double speed = motion->flying ? vec3_length(motion->velocity) : 0;
    double effort = fmin(speed / flight_speed(air, true), 1);
    return (Tone){.gain = THRUST_GAIN * sqrt(effort),
                  .pitch = 0.75 + 0.3 * effort + 0.05 * log2(1 + speed / RUSH_SPEED)};
}

static Tone pool_tone(const LiquidSound *pool, Vec3 *toward, const Listener *listener, double gain,
                      double step) {
    if (pool->loudness > 0) *toward = vec3_lerp(*toward, pool->toward, step);
    return (Tone){
        .gain = gain * pool->loudness, .pitch = 1, .place = listener_locate(listener, *toward)};
}

// Their sound takes the wind's place. What tells of water and lava goes on.
static void listen_to_mods(Ambience *ambience, const Display *display) {
    bool sounds = display->replaces_ambience && display->ambience[0] != '\0';
    if (sounds) memcpy(ambience->mods_sound, display->ambience, sizeof display->ambience);
    ambience->tones[LAYER_MODS] =
        (Tone){.gain = sounds ? MODS_GAIN * display->ambience_volume : 0, .pitch = 1};
    if (display->replaces_ambience)
        ambience->tones[LAYER_WIND_LEFT].gain = ambience->tones[LAYER_WIND_RIGHT].gain = 0;
}

void ambience_listen(Ambience *ambience, const Client *client, const Listener *listener,
                     const Block *under, double seconds) {
    ambience->present = true;
    ambience->clock += seconds;
    if (ambience->clock >= ambience->next_scan) {
        surroundings_scan(&ambience->nearby, client, listener->position);
        weather_sounds_scan(&ambience->weather, client, listener->position,
                            ambience->nearby.exposure);
        ambience->next_scan = ambience->clock + SCAN_PERIOD;
    }
    const Motion *motion = &client_player(client)->motion;
    Airspace air = airspace_of(motion, client_system(client), (double)client_state(client)->clock);
    listen_to_wind(ambience, client, &air, under != NULL);
    listen_to_rain(ambience);

    const NearbySounds *nearby = &ambience->nearby;
    Tone *tones = ambience->tones;
    double step = ease_share(seconds, TURNING_GLIDE);
    tones[LAYER_WATER] = pool_tone(&nearby->water, &ambience->to_water, listener, WATER_GAIN, step);
    tones[LAYER_LAVA] = pool_tone(&nearby->lava, &ambience->to_lava, listener, LAVA_GAIN, step);
    tones[LAYER_FIRE] = pool_tone(&nearby->fire, &ambience->to_fire, listener, FIRE_GAIN, step);
    bool in_lava = under != NULL && under->sound == SOUND_LAVA;
    if (in_lava) tones[LAYER_LAVA] = (Tone){.gain = LAVA_GAIN, .pitch = 1};
    tones[LAYER_SUBMERGED] =
        (Tone){.gain = under != NULL ? SUBMERGED_GAIN : 0, .pitch = in_lava ? 0.6 : 1};
    tones[LAYER_THRUST] = thrust_of(motion, &air);
    listen_to_mods(ambience, client_display(client));
}

bool ambience_play(Ambience *ambience, Clips *clips, const Content *content, Bus surroundings,
                   Bus effects, double seconds) {
    Bus sheltered = weather_sounds_muffle(&ambience->weather, surroundings, seconds);
    bool playing = weather_sounds_thunder(&ambience->weather, clips, content, sheltered,
                                          ambience->present, seconds);
    for (int i = 0; i < LAYER_COUNT; i++) {
        Bus bus = i == LAYER_THRUST ? effects : surroundings;
        if (i == LAYER_SUBMERGED) bus.filter = AL_FILTER_NULL;
        if (i == LAYER_RAIN_LEFT || i == LAYER_RAIN_RIGHT) bus = sheltered;
        double step = ease_share(seconds, ambience->present ? LAYERS[i].glide : LEAVING_GLIDE);
        Tone tone = ambience->tones[i];
        tone.sound = i == LAYER_MODS ? ambience->mods_sound : LAYERS[i].sound;
        playing |= loop_follow(&ambience->loops[i], clips, content, tone, step, bus);
    }
    return playing;
}
