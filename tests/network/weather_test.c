// Weather that is set reaches those who have joined, and only who may cheat sets it.
#include "client/weather.h"
#include "support/test_host.h"

static const char *weather_seen_by(Console *console) {
    joined_say(console, "wait 6");
    const Client *client = session_client(console->session);
    Forecast forecast = client_forecast(client);
    Weather weather = weather_on_face(&forecast, client_player(client)->motion.pose.region);
    return content_weather_name(client_content(client), weather.kind);
}

static void a_mods_weather_reaches_those_who_join_before_and_after(void **unused) {
    (void)unused;
    test_add_mod("sleet", "sixfold.weather_kind { name = 'sleet', falls = 'snow' }\n"
                          "sixfold.command { name = 'dance', summary = 'x', role = 'visitor',\n"
                          "  fair = true, run = function() sixfold.set_weather('sleet') end }");
    TestHost *host = test_host_create(MODE_SURVIVAL, 0);
    JoinOptions options = test_host_options(host, "ann");
    Console ann = test_host_join(host, &options);
    json_t *refusal = console_execute(&ann, "weather rain");
    assert_true(json_is_false(json_object_get(refusal, "ok")));
    json_decref(refusal);
    assert_string_equal(weather_seen_by(&ann), "clear");
    joined_say(&ann, "dance");
    assert_string_equal(weather_seen_by(&ann), "sleet");
    options = test_host_options(host, "bob");
    Console bob = test_host_join(host, &options);
    assert_string_equal(weather_seen_by(&bob), "sleet");
    assert_fields(joined_say(&bob, "weather"), "'weather':'sleet'");
    session_close(ann.session);
    session_close(bob.session);
    test_host_destroy(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mods_weather_reaches_those_who_join_before_and_after)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
