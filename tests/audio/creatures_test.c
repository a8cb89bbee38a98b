// Creatures' voices: that each kind has them, and when they are heard.
#include "audio/creature_sounds.h"
#include "booth.h"

static void each_kind_has_the_sounds_that_it_needs(void **unused) {
    (void)unused;
    static const char *const phrases[] = {"call", "hurt", "death", "warn", "strike"};
    const Content *content = test_content();
    assert_true(content->species.count >= 16);
    for (size_t i = 0; i < content->species.count; i++) {
        const Species *species = content->species.items[i];
        for (int n = 0; n < (species->temper == TEMPER_HOSTILE ? 5 : 3); n++) {
            char name[CLIP_NAME_SIZE];
            snprintf(name, sizeof name, "%s_%s", species->voice, phrases[n]);
            if (!content_has_sound(content, name)) fail_msg("%s is missing", name);
        }
    }
}

static void a_cry_comes_from_the_creature(void **unused) {
    (void)unused;
    Booth booth = booth_open(sitting_create(0, TERRAIN_EMPTY, 1));
    audio_set_volumes(booth.audio, (Volumes){1, 1, 0, 0, 0});
    booth_stand(&booth, 0, vec3_of(0.5, 40, 0.5));
    Vec3 at = booth_beside(&booth, 4, 0);
    json_t *reply = sitting_say(booth.sitting, "spawn tuffet %f %f %f", at.x, at.y, at.z);
    Creature *creature = entities_find(&booth.sitting->world->sim.entities,
                                       (EntityId)json_integer_value(json_object_get(reply, "id")))
                             ->creature;
    creature->activity = ACTIVITY_SLEEP;
    assert_between(booth_record(&booth, 0.5).level, 0, SILENT);
    creature->health--;
    Recording heard = booth_record(&booth, 0.3);
    assert_true(heard.level > HEARD && heard.right > 1.5 * heard.left && heard.peak < 1);
    booth_close(&booth);
}

typedef struct Tally {
    int count;
    double pitch; // of the last
} Tally;

static Tally listen_to(Booth *booth, const Sightings *herd, int seconds) {
    CreatureSounds sounds = {0};
    Clips clips = {0};
    Tally tally = {0};
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        creature_sounds_listen(&sounds, &clips, herd, client_volume(booth->sitting->client),
                               vec3_of(0, 0, 0), TICK);
        tally.count += (int)sounds.due.count;
        if (sounds.due.count > 0) tally.pitch = sounds.due.items[0].pitch;
    }
    creature_sounds_free(&sounds);
    clips_free(&clips);
    return tally;
}

static void calls_are_seldom_even_in_a_herd_and_higher_from_the_young(void **unused) {
    (void)unused;
    Booth booth = booth_open(sitting_create(0, TERRAIN_EMPTY, 1));
    Sightings herd = {0};
    Sighting one = {.id = 1,
                    .species = content_find_species(test_content(), "tuffet", &(Error){0})};
    ARRAY_PUSH(herd, one);
    Tally grown = listen_to(&booth, &herd, 300);
    assert_in_range(grown.count, 10, 35);
    herd.items[0].marks = 1 << MARK_YOUNG;
    assert_true(listen_to(&booth, &herd, 300).pitch > 1.25 * grown.pitch);
    while (++one.id < 100) ARRAY_PUSH(herd, one);
    assert_in_range(listen_to(&booth, &herd, 60).count, 20, 41);
    ARRAY_FREE(herd);
    booth_close(&booth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_the_sounds_that_it_needs),
        cmocka_unit_test(a_cry_comes_from_the_creature),
        cmocka_unit_test(calls_are_seldom_even_in_a_herd_and_higher_from_the_young)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
