// Rain, storms and thunder, as they come out of the mixer.
#include "booth.h"
#include "client/weather.h"

static Booth open_field(void) {
    Booth booth = booth_open(sitting_create(0, TERRAIN_EMPTY, 1));
    audio_set_volumes(booth.audio, (Volumes){.master = 1, .ambience = 1});
    sitting_say(booth.sitting, "fill -8 -1 -8 8 -1 8 stone");
    booth_stand(&booth, HOME, vec3_of(0.5, 0, 0.5));
    return booth;
}

static Recording after(Booth *booth, const char *line) {
    sitting_say(booth->sitting, "%s", line);
    scenery_settle(client_scenery(booth->sitting->client), 16);
    booth_record(booth, 5);
    return booth_record(booth, 2);
}

static void rain_is_bright_outside_dull_indoors_and_gone_deep_down(void **unused) {
    (void)unused;
    Booth booth = open_field();
    Recording clear = after(&booth, "weather clear");
    Recording dust = after(&booth, "weather dust");
    Recording outside = after(&booth, "weather rain");
    assert_true(dust.level > 2 * clear.level && outside.level > 2 * clear.level);
    assert_true(outside.brightness > 2 * dust.brightness && outside.peak < 0.5);
    sitting_say(booth.sitting, "fill -4 0 -4 4 3 4 planks");
    Recording indoors = after(&booth, "fill -3 0 -3 3 2 3 air");
    assert_between(indoors.level, HEARD, outside.level / 2);
    assert_true(indoors.brightness < 0.6 * outside.brightness);
    assert_true(after(&booth, "fill -4 4 -4 4 30 4 stone").level < SILENT);
    booth_close(&booth);
}

static void thunder_follows_its_flash_by_the_distance(void **unused) {
    (void)unused;
    Booth booth = open_field();
    double rain = after(&booth, "weather thunder").level;
    booth.ticking = true;
    Lightning strike = {0};
    Forecast forecast;
    Vec3 ear = booth_listener(&booth).position;
    double delay = 0;
    do {
        booth_record(&booth, TICK);
        forecast = client_forecast(booth.sitting->client);
        bool strikes = weather_last_lightning(&forecast, PLUS_Y, ear, &strike);
        delay = strikes && strike.tick == forecast.tick
                    ? vec3_length(vec3_sub(strike.ground, ear)) / 90
                    : 0;
        assert_true(forecast.tick < 7200);
    } while (delay < 0.7);
    assert_true(booth_record(&booth, delay - 0.1).level < 1.4 * rain);
    Recording thunder = booth_record(&booth, 1);
    assert_between(thunder.level / rain, 1.6, 8);
    assert_true(thunder.peak < 1);
    booth_close(&booth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rain_is_bright_outside_dull_indoors_and_gone_deep_down),
        cmocka_unit_test(thunder_follows_its_flash_by_the_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
