// The sounds that mods ask for, as they come out of the mixer.
#include "booth.h"
#include "support/display_mod.h"

static Booth quiet_booth(Volumes volumes) {
    Booth booth = booth_open(sitting_create(0, TERRAIN_EMPTY, 1));
    audio_set_volumes(booth.audio, volumes);
    booth_stand(&booth, 0, vec3_of(0.5, 40, 0.5));
    booth_record(&booth, 0.1);
    return booth;
}

static void a_sound_comes_from_its_place_or_from_the_head(void **unused) {
    (void)unused;
    Booth booth = quiet_booth((Volumes){1, 1, 0, 0, 0});
    Vec3 at = booth_beside(&booth, 3, 0);
    sitting_say(booth.sitting, "knock %f %f %f", at.axis[0], at.axis[1], at.axis[2]);
    Recording heard = booth_record(&booth, 0.3);
    assert_true(heard.level > HEARD && heard.right > 1.5 * heard.left);
    booth_record(&booth, 1);
    sitting_say(booth.sitting, "whisper");
    heard = booth_record(&booth, 0.3);
    assert_between(heard.right / heard.left, 0.9, 1.1);
    booth_close(&booth);
}

static Recording mood(Booth *booth, const char *sound) {
    sitting_say(booth->sitting, "mood %s", sound);
    booth_record(booth, 7);
    return booth_record(booth, 2);
}

static void the_wind_gives_way_to_a_mods_ambience_and_comes_back(void **unused) {
    (void)unused;
    Booth booth = quiet_booth((Volumes){1, 0, 1, 0, 0});
    assert_between(mood(&booth, "none").level, 0, SILENT);
    Recording lava = mood(&booth, "loop_lava");
    assert_between(lava.level, HEARD, 1);
    assert_true(mood(&booth, "loop_water").brightness > 1.5 * lava.brightness);
    assert_between(mood(&booth, "").level, HEARD / 3, lava.level);
    booth_close(&booth);
}

int main(void) {
    test_add_mod("shows", DISPLAY_MOD);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_comes_from_its_place_or_from_the_head),
        cmocka_unit_test(the_wind_gives_way_to_a_mods_ambience_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
