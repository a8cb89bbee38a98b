#include "terrain/weather.h"

#include <string.h>

// A new world is clear for at least this many whole spells.
enum { CLEAR_SPELLS = 2 };

// Blocks: above the clouds, at which no weather is left; and between strikes at the same moment.
#define FADING_HEIGHT 36.0
#define STRIKE_SPACING 200.0

// Weaker weather has no lightning, and nothing that counts as falling.
#define SET_IN 0.5

bool weather_is_possible(const Universe *universe, int body) {
    const Land *land = universe_land(universe, body);
    return land != NULL && land->tables.traits.air > 0;
}

static const Land *land_of(const Forecast *forecast) {
    return universe_land(forecast->universe, forecast->body);
}

static uint64_t face_seed(const Forecast *forecast, Region face) {
    return hash_point(land_of(forecast)->seed ^ hash_text("weather"), forecast->body, (int)face, 0);
}

static int kind_in_spell(const Forecast *forecast, uint64_t seed, int64_t spell) {
    if (spell <= CLEAR_SPELLS) return WEATHER_CLEAR;
    const Content *content = forecast->universe->content;
    const char *type = land_of(forecast)->tables.traits.name;
    int roll = (int)(hash_combine(seed, (uint64_t)spell) % 100);
    for (size_t i = 0; i < content->weather_chances.count; i++) {
        const WeatherChance *chance = &content->weather_chances.items[i];
        if (strcmp(chance->planet_type, type) != 0) continue;
        roll -= chance->percent;
        if (roll < 0) return chance->kind;
    }
    return WEATHER_CLEAR;
}

static double eased(int64_t ticks) { return smoothstep(0, WEATHER_EASING, (double)ticks); }

// Each face's spells begin at their own times.
static Weather own_weather(const Forecast *forecast, Region face) {
    uint64_t seed = face_seed(forecast, face);
    int64_t time = forecast->tick + (int64_t)(seed % SPELL_TICKS);
    int64_t spell = time / SPELL_TICKS;
    int64_t into = time % SPELL_TICKS;
    Weather weather = {kind_in_spell(forecast, seed, spell), 1};
    if (weather.kind == WEATHER_CLEAR) return weather;
    if (kind_in_spell(forecast, seed, spell - 1) != weather.kind) weather.strength *= eased(into);
    if (kind_in_spell(forecast, seed, spell + 1) != weather.kind)
        weather.strength *= eased(SPELL_TICKS - into);
    return weather;
}

Weather weather_on_face(const Forecast *forecast, Region face) {
    Weather weather = {WEATHER_CLEAR, 0};
    if (!weather_is_possible(forecast->universe, forecast->body)) return weather;
    WeatherOverride set =
        forecast->overrides != NULL ? forecast->overrides->faces[face] : (WeatherOverride){0};
    if (forecast->tick < set.until) {
        weather = (Weather){set.kind, eased(set.until - forecast->tick)};
    } else if (forecast->universe->recipe.terrain == TERRAIN_NATURAL) {
        weather = own_weather(forecast, face);
        weather.strength *= eased(forecast->tick - set.until);
    }
    if (weather.kind == WEATHER_CLEAR) weather.strength = 0;
    return weather;
}

const WeatherKind *weather_kind(const Content *content, Weather weather) {
    return weather.kind == WEATHER_CLEAR ? NULL : &content->weathers.items[weather.kind];
}

double weather_cloud_height(const Land *land) { return land->sea + land->peak * 0.7 + 9; }

static double height_of(const Land *land, Vec3 point) {
    return vec3_dot(point, direction_vector(space_region_at(&land->space, point)));
}

double weather_share_at(const Land *land, Vec3 point) {
    double clouds = weather_cloud_height(land);
    return smoothstep(clouds + FADING_HEIGHT, clouds, height_of(land, point));
}

bool weather_is_cold_at(const Forecast *forecast, Vec3 point) {
    const Land *land = land_of(forecast);
    if (forecast->universe->recipe.terrain != TERRAIN_NATURAL) return false;
    Column column = column_of(space_region_at(&land->space, point), cell_of(point));
    double altitude = clamp(height_of(land, point) - land->sea - 2, 0, land->peak);
    Cover cover = land_cover(land, land_point(land, column), altitude, 0);
    return cover.biome->frozen ||
           content_block(forecast->universe->content, cover.top)->sound == SOUND_SNOW;
}

Precipitation weather_precipitation_at(const Forecast *forecast, Vec3 point) {
    const Land *land = land_of(forecast);
    if (land == NULL) return PRECIPITATION_NONE;
    Weather weather = weather_on_face(forecast, space_region_at(&land->space, point));
    if (weather.strength * weather_share_at(land, point) < SET_IN) return PRECIPITATION_NONE;
    Precipitation falls = weather_kind(forecast->universe->content, weather)->falls;
    return falls == PRECIPITATION_RAIN && weather_is_cold_at(forecast, point) ? PRECIPITATION_SNOW
                                                                              : falls;
}

Vec3 weather_wind_direction(Region face) {
    return vec3_cross(direction_vector(face),
                      direction_axis(face) != 2 ? vec3_of(0, 0, 1) : vec3_of(0, 1, 0));
}

static int strike_coordinate(const Land *land, int near, Random *random) {
    double reach = land->space.flat ? FLAT_HALF_WIDTH - 1 : land->sea - 1;
    double spacing = lesser(STRIKE_SPACING, 2 * reach);
    double first = (random_unit(random) - 0.5) * spacing;
    double nearest = first + spacing * floor((clamp(near, -reach, reach) - first) / spacing + 0.5);
    return (int)(nearest > reach    ? nearest - spacing
                 : nearest < -reach ? nearest + spacing
                                    : nearest);
}

bool weather_last_lightning(const Forecast *forecast, Region face, Vec3 near, Lightning *strike) {
    Weather weather = weather_on_face(forecast, face);
    if (weather.strength < SET_IN) return false;
    int period = weather_kind(forecast->universe->content, weather)->lightning;
    if (period == 0) return false;
    // One strike in the first half of each period, so that no two come close together.
    int64_t start = forecast->tick - forecast->tick % period;
    Random random = {hash_combine(~face_seed(forecast, face), (uint64_t)start)};
    strike->tick = start + random_int(&random, 0, period / 2);
    if (strike->tick > forecast->tick) return false;
    const Land *land = land_of(forecast);
    Column column = column_of(face, cell_of(near));
    column.u = strike_coordinate(land, column.u, &random);
    column.v = strike_coordinate(land, column.v, &random);
    double altitude = land_altitude(land, land_point(land, column));
    strike->ground = cell_centre(column_cell(column, land_ground(land, greater(altitude, 0))));
    strike->seed = random_next(&random);
    return true;
}
