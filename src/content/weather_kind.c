#include "content/weather_kind.h"

#include <string.h>

#include "base/parse.h"
#include "content/checks.h"
#include "content/schema_rows.h"

#define CLEAR_NAME "clear"
#define KIND(member) AT(WeatherKind, member), GIVEN_ALWAYS
#define CHANCE(member) AT(WeatherChance, member), GIVEN_NEVER

// Faster flashes would be hard on the eyes.
enum { LEAST_LIGHTNING_SECONDS = 3 };

const char *const PRECIPITATION_NAMES[PRECIPITATION_COUNT] = {"nothing", "rain", "snow", "dust",
                                                              "ash"};

static const SchemaField KIND_FIELDS[] = {
    {"name", KIND(name), REQUIRED_TEXT},
    {"falls", KIND(falls), CHOICE(PRECIPITATION_NAMES)},
    {"amount", KIND(amount), NUMBER(1, 100, 60)},
    {"color", KIND(colour), COLOUR(0xffffff)},
    {"overcast", KIND(overcast), NUMBER(0, 100, 100)},
    {"sky_color", KIND(sky_colour), COLOUR(0xa0a8b2)},
    {"visibility", KIND(visibility), NUMBER(0, 10000, 0)},
    {"wind", KIND(wind), NUMBER(0, 30, 0)},
    {"lightning", KIND(lightning), SECONDS(3600, 0)},
};

static const SchemaField CHANCE_FIELDS[] = {
    {"planet_type", CHANCE(planet_type), REQUIRED_TEXT},
    {"kind", CHANCE(kind), NUMBER(0, MAX_WEATHER_KINDS - 1, 0)},
    {"percent", CHANCE(percent), NUMBER(0, 100, 0)},
};

const Schema WEATHER_SCHEMA = {KIND_FIELDS, COUNT_OF(KIND_FIELDS), sizeof(WeatherKind)};
const Schema WEATHER_CHANCE_SCHEMA = {CHANCE_FIELDS, COUNT_OF(CHANCE_FIELDS),
                                      sizeof(WeatherChance)};

bool content_add_weather(Content *content, const WeatherKind *kind, Error *error) {
    WeatherKind copy;
    if (!record_copy_checked(content, &WEATHER_SCHEMA, &copy, kind, error)) return false;
    if (copy.name[0] == '\0' || copy.name[strspn(copy.name, NAME_LETTERS)] != '\0' ||
        strcmp(copy.name, CLEAR_NAME) == 0)
        return FAIL(error, "weather_bad_name|a weather's name is of small letters, digits and _, "
                           "and is not 'clear'");
    if (copy.lightning > 0 && copy.lightning < LEAST_LIGHTNING_SECONDS * TICKS_PER_SECOND)
        return FAIL(error, "definition_bad_number|%s must be from %d to %d", "lightning",
                    LEAST_LIGHTNING_SECONDS, 3600);
    int same = 0;
    if (content_find_weather(content, copy.name, &same, &(Error){0})) {
        content->weathers.items[same] = copy;
        return true;
    }
    if (content->weathers.count == MAX_WEATHER_KINDS)
        return FAIL(error, "too_much_weather|there are too many kinds of weather or climates");
    ARRAY_PUSH(content->weathers, copy);
    return true;
}

bool content_add_weather_chance(Content *content, const WeatherChance *chance, Error *error) {
    WeatherChance copy;
    if (!record_copy_checked(content, &WEATHER_CHANCE_SCHEMA, &copy, chance, error)) return false;
    if ((size_t)copy.kind >= content->weathers.count)
        return FAIL(error, "definition_bad_name|%s names nothing of the right kind", "climate");
    for (size_t i = 0; i < content->weather_chances.count; i++) {
        WeatherChance *other = &content->weather_chances.items[i];
        if (other->kind != copy.kind || strcmp(other->planet_type, copy.planet_type) != 0) continue;
        *other = copy;
        return true;
    }
    if (content->weather_chances.count == MAX_WEATHER_CHANCES)
        return FAIL(error, "too_much_weather|there are too many kinds of weather or climates");
    ARRAY_PUSH(content->weather_chances, copy);
    return true;
}

bool content_find_weather(const Content *content, const char *name, int *kind, Error *error) {
    const char *names[MAX_WEATHER_KINDS + 1];
    int count = (int)content->weathers.count + 1;
    for (int i = 0; i < count; i++) names[i] = content_weather_name(content, WEATHER_CLEAR + i);
    int choice = 0;
    if (!parse_choice(name, "the weather", names, count, &choice, error)) return false;
    *kind = WEATHER_CLEAR + choice;
    return true;
}

const char *content_weather_name(const Content *content, int kind) {
    return kind == WEATHER_CLEAR ? CLEAR_NAME : content->weathers.items[kind].name;
}
