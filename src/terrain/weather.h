// The weather on each face of each body, as a pure function of the seed and the tick, so that a
// server and its clients agree without a word. Time is cut into spells, and each has one kind.
#pragma once

#include "terrain/universe.h"

// Ticks: of a spell, and of the easing at each end of one.
enum { SPELL_TICKS = 300 * TICKS_PER_SECOND, WEATHER_EASING = 25 * TICKS_PER_SECOND };

// A body at one moment.
typedef struct Forecast {
    const Universe *universe;
    int body;
    int64_t tick;
    const WeatherOverrides *overrides; // the body's, or NULL
} Forecast;

typedef struct Weather {
    int kind;
    double strength; // from 0 to 1; 0 if it is clear
} Weather;

// Whether the body has air for it. If not, it is always clear.
bool weather_is_possible(const Universe *universe, int body);

Weather weather_on_face(const Forecast *forecast, Region face);

// NULL if it is clear.
const WeatherKind *weather_kind(const Content *content, Weather weather);

// The height of the clouds' undersides.
double weather_cloud_height(const Land *land);

// The share of the weather that is left at a point: 1 under the clouds, and 0 well above them.
double weather_share_at(const Land *land, Vec3 point);

// Whether rain would be snow there.
bool weather_is_cold_at(const Forecast *forecast, Vec3 point);

// What comes down at a point, if it is under the open sky.
Precipitation weather_precipitation_at(const Forecast *forecast, Vec3 point);

// A unit vector: the way that wind and clouds go over a face.
Vec3 weather_wind_direction(Region face);

typedef struct Lightning {
    int64_t tick;
    uint64_t seed; // of its shape
    Vec3 ground;   // where it strikes the land as that was generated
} Lightning;

// The latest strike on a face, if there was one in the last few seconds. Where the face is wide it
// strikes in many places at once, of which this is the nearest to `near`.
bool weather_last_lightning(const Forecast *forecast, Region face, Vec3 near, Lightning *strike);
