// The weather that follows from a seed and the tick.
#include "support/player_console.h"
#include "terrain/weather.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, SPELLS = 2000 };

static Sitting *open_system(WorldTerrain terrain) {
    return sitting_create_from(
        &(WorldRecipe){.kind = WORLD_SYSTEM, .terrain = terrain, .size = 256, .seed = "1"}, 1);
}

static int percent_of(const Content *content, const Land *land, int kind) {
    for (size_t i = 0; i < content->weather_chances.count; i++) {
        const WeatherChance *chance = &content->weather_chances.items[i];
        if (chance->kind == kind && strcmp(chance->planet_type, land->tables.traits.name) == 0)
            return chance->percent;
    }
    return 0;
}

static void each_body_has_its_climate_and_is_mostly_clear(void **unused) {
    (void)unused;
    Sitting *sitting = open_system(TERRAIN_NATURAL);
    const Universe *universe = sitting->world->universe;
    int totals[MAX_WEATHER_KINDS] = {0};
    for (int body = 0; body < universe->system.count; body++) {
        int counts[MAX_WEATHER_KINDS + 1] = {0};
        int differences = 0;
        for (int64_t spell = 0; spell < SPELLS; spell++) {
            Forecast forecast = {universe, body, spell * SPELL_TICKS, NULL};
            int kind = weather_on_face(&forecast, PLUS_Y).kind;
            counts[kind - WEATHER_CLEAR]++;
            differences += kind != weather_on_face(&forecast, MINUS_X).kind;
        }
        if (!weather_is_possible(universe, body)) {
            assert_int_equal(counts[0], SPELLS);
            continue;
        }
        assert_in_range(counts[0], SPELLS / 2, SPELLS * 4 / 5);
        assert_true(differences > SPELLS / 4);
        for (int kind = 0; kind < (int)universe->content->weathers.count; kind++) {
            int percent = percent_of(universe->content, universe_land(universe, body), kind);
            assert_near(100.0 * counts[kind + 1] / SPELLS, percent, percent > 0 ? 3.5 : 0);
            totals[kind] += counts[kind + 1];
        }
    }
    for (size_t kind = 0; kind < universe->content->weathers.count; kind++)
        assert_true(totals[kind] > 0);
    sitting_destroy(sitting);
}

static void it_starts_clear_and_never_jumps(void **unused) {
    (void)unused;
    for (WorldTerrain terrain = 0; terrain < TERRAIN_KINDS; terrain++) {
        Sitting *sitting = open_system(terrain);
        EACH_DIRECTION (face) {
            Weather last = {WEATHER_CLEAR, 0};
            double strongest = 0;
            for (int64_t tick = 0; tick < (int64_t)300 * MINUTE; tick += 20) {
                Weather now =
                    weather_on_face(&(Forecast){sitting->world->universe, HOME, tick, NULL}, face);
                if (tick <= (int64_t)10 * MINUTE) assert_int_equal(now.kind, WEATHER_CLEAR);
                assert_near(now.strength, now.kind == last.kind ? last.strength : -last.strength,
                            0.021);
                strongest = fmax(strongest, now.strength);
                last = now;
            }
            assert_near(strongest, terrain == TERRAIN_NATURAL, 0);
        }
        sitting_destroy(sitting);
    }
}

static void rain_is_snow_on_the_ice_planet_and_ends_above_the_clouds(void **unused) {
    (void)unused;
    Sitting *sitting = open_system(TERRAIN_NATURAL);
    const Universe *universe = sitting->world->universe;
    assert_fields(sitting_say(sitting, "weather rain"), "'falls':'rain'");
    WeatherOverrides rain = {{sitting->world->sim.weather[HOME].faces[PLUS_Y]}};
    int body = 1;
    while (universe_land(universe, body) == NULL ||
           strcmp(universe_land(universe, body)->tables.traits.name, "ice") != 0)
        assert_true(++body < universe->system.count);
    const Land *land = universe_land(universe, body);
    Forecast forecast = {universe, body, 0, &rain};
    assert_int_equal(weather_precipitation_at(&forecast, vec3_of(0, land->sea + 3, 0)),
                     PRECIPITATION_SNOW);
    assert_int_equal(
        weather_precipitation_at(&forecast, vec3_of(0, weather_cloud_height(land) + 30, 0)),
        PRECIPITATION_NONE);
    sitting_destroy(sitting);
}

static void lightning_strikes_its_own_face_and_never_twice_in_five_seconds(void **unused) {
    (void)unused;
    Sitting *sitting = open_system(TERRAIN_NATURAL);
    const Universe *universe = sitting->world->universe;
    const Land *land = universe_land(universe, HOME);
    int thunder = 0;
    assert_true(content_find_weather(universe->content, "thunder", &thunder, &(Error){0}));
    EACH_DIRECTION (face) {
        WeatherOverrides storm = {0};
        storm.faces[face] = (WeatherOverride){(int64_t)20 * MINUTE, thunder};
        Vec3 near = cell_centre(column_cell((Column){face, land->sea - 2, 0}, land->sea));
        int64_t last = -MINUTE;
        int strikes = 0;
        for (int64_t tick = 0; tick < (int64_t)10 * MINUTE; tick += 30) {
            Lightning strike;
            if (!weather_last_lightning(&(Forecast){universe, HOME, tick, &storm}, face, near,
                                        &strike) ||
                strike.tick == last)
                continue;
            assert_true(strike.tick - last >= (int64_t)5 * TICKS_PER_SECOND && strike.tick <= tick);
            assert_int_equal(space_region_at(&land->space, strike.ground), face);
            last = strike.tick;
            strikes++;
        }
        assert_in_range(strikes, 44, 48);
    }
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_body_has_its_climate_and_is_mostly_clear),
        cmocka_unit_test(it_starts_clear_and_never_jumps),
        cmocka_unit_test(rain_is_snow_on_the_ice_planet_and_ends_above_the_clouds),
        cmocka_unit_test(lightning_strikes_its_own_face_and_never_twice_in_five_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
