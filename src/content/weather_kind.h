// The kinds of weather that packs define, and how often each type of planet has them.
#pragma once

#include "content/block.h"

// Clear weather is no kind; the others are numbered by their places in the content.
enum { WEATHER_CLEAR = -1, MAX_WEATHER_KINDS = 64, MAX_WEATHER_CHANCES = 1024 };

typedef enum Precipitation {
    PRECIPITATION_NONE,
    PRECIPITATION_RAIN, // it is snow where the land is cold
    PRECIPITATION_SNOW,
    PRECIPITATION_DUST,
    PRECIPITATION_ASH,
    PRECIPITATION_COUNT
} Precipitation;

extern const char *const PRECIPITATION_NAMES[PRECIPITATION_COUNT];

typedef struct WeatherKind {
    char name[NAME_SIZE]; // with no namespace, like a planet type's
    Precipitation falls;
    int amount;          // percent of the most that can fall
    uint32_t colour;     // of what falls
    int overcast;        // percent of the sun that is hidden
    uint32_t sky_colour; // at noon
    int visibility;      // blocks; 0 adds no fog
    int wind;            // blocks a second
    int lightning;       // ticks from one strike to the next, on average; or 0
} WeatherKind;

typedef struct WeatherChance {
    char planet_type[NAME_SIZE];
    int kind;
    int percent; // of the time
} WeatherChance;

// Weather that a command or a mod has put in place of a face's own. All zero is none.
typedef struct WeatherOverride {
    int64_t until; // a tick
    int kind;
} WeatherOverride;

typedef struct WeatherOverrides {
    WeatherOverride faces[DIRECTION_COUNT];
} WeatherOverrides;

struct Content;

// It replaces a kind of the same name.
bool content_add_weather(struct Content *content, const WeatherKind *kind, Error *error);

// It replaces the chance of that kind on that type.
bool content_add_weather_chance(struct Content *content, const WeatherChance *chance, Error *error);

// "clear" is found too. The message lists the names.
bool content_find_weather(const struct Content *content, const char *name, int *kind, Error *error);

const char *content_weather_name(const struct Content *content, int kind);
