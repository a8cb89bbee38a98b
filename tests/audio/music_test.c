// The composer, the synthesiser, and when music plays.
#include "audio/music/music.h"
#include "base/system.h"
#include "booth.h"

static void check_score(const Score *score) {
    assert_between(score->seconds, 70, 220);
    unsigned classes = 0;
    const Note *last = NULL;
    int sung = 0;
    int leaps = 0;
    for (const Note *note = score->notes.items; note < score->notes.items + score->notes.count;
         note++) {
        assert_in_range(note->pitch, 30, 100);
        assert_true(note->length > 0.2 && note->start + note->length < score->seconds - 2);
        classes |= 1U << note->pitch % 12;
        if (note->line != LINE_MELODY) continue;
        if (last != NULL) assert_true(note->start > last->start + last->length - 0.03);
        leaps += last != NULL && abs(note->pitch - last->pitch) > 9;
        sung++;
        last = note;
    }
    assert_true(__builtin_popcount(classes) <= 7 && sung >= 25 && leaps < sung / 2);
    assert_true(last != NULL && last->pitch == score->tonic + 12);
}

static void every_piece_keeps_to_its_key_ends_at_home_and_is_new(void **unused) {
    (void)unused;
    enum { SEEDS = 200 };
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        uint64_t hashes[SEEDS] = {0};
        for (int seed = 0; seed < SEEDS; seed++) {
            Score score = score_compose(mood, hash_mix((uint64_t)seed));
            check_score(&score);
            for (size_t i = 0; i < score.notes.count; i++)
                hashes[seed] += hash_mix((uint64_t)(score.notes.items[i].pitch - score.tonic));
            for (int other = 0; other < seed; other++) assert_true(hashes[other] != hashes[seed]);
            ARRAY_FREE(score.notes);
        }
    }
}

static void it_is_quiet_has_no_clicks_and_ends_in_silence(void **unused) {
    (void)unused;
    static int16_t block[2 * MUSIC_BLOCK];
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        Synth *synth = synth_create(score_compose(mood, 7));
        double power = 0;
        double count = 0;
        int peak = 0;
        int sharpest = 0;
        int before[2] = {0};
        for (bool more = true; more; count += MUSIC_BLOCK) {
            more = synth_render(synth, block, MUSIC_BLOCK);
            for (int i = 0; i < 2 * MUSIC_BLOCK; i += 2) {
                power += block[i] * block[i];
                peak = max_int(peak, max_int(abs(block[i]), abs(block[i + 1])));
                sharpest = max_int(sharpest, abs(block[i] - 2 * before[0] + before[1]));
                before[1] = before[0];
                before[0] = block[i];
            }
        }
        assert_between(sqrt(power / count) / INT16_MAX, 0.025, 0.1);
        assert_true(peak < 0.6 * INT16_MAX && sharpest < 0.03 * INT16_MAX && abs(before[0]) <= 1);
        synth_destroy(synth);
    }
}

static void the_mood_is_that_of_the_place(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(256, TERRAIN_NATURAL, 1);
    const Client *client = sitting->client;
    Vec3 eye = client_player(client)->motion.pose.eye;
    sitting_say(sitting, "time noon");
    assert_int_equal(mood_of(client, eye, 1), MOOD_DAY);
    assert_int_equal(mood_of(client, eye, 0), MOOD_DAY);
    assert_int_equal(mood_of(client, vec3_scale(eye, 0.5), 0), MOOD_CAVE);
    assert_int_equal(mood_of(client, vec3_scale(eye, 30), 1), MOOD_SPACE);
    sitting_say(sitting, "time midnight");
    assert_int_equal(mood_of(client, eye, 1), MOOD_NIGHT);
    sitting_destroy(sitting);
}

// The peak over some seconds, which pass only as fast as the music is made.
static double play(Booth *booth, Music *music, Mood mood, double gain, double seconds) {
    float peak = 0;
    for (int frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) {
        music_follow(music, mood, (Bus){.gain = gain}, TICK);
        while (music->decks[0].rendering || music->decks[1].rendering) {
            system_sleep(0.001);
            music_follow(music, mood, (Bus){.gain = gain}, 0);
        }
        float samples[2 * FRAME_SAMPLES];
        audio_render(booth->audio, samples, FRAME_SAMPLES);
        for (int i = 0; i < 2 * FRAME_SAMPLES; i++) peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak;
}

static void pieces_come_between_silences_and_fade_into_each_other(void **unused) {
    (void)unused;
    Booth booth = booth_open(sitting_create(0, TERRAIN_EMPTY, 1));
    audio_cue(booth.audio, CUE_MOVE); // which wakes the device
    Music music;
    music_init(&music);
    music.random.state = 1;
    play(&booth, &music, MOOD_NONE, 1, 1);
    assert_true(play(&booth, &music, MOOD_DAY, 0, 90) < SILENT && music.pool == NULL);
    assert_true(play(&booth, &music, MOOD_DAY, 1, 39) < SILENT && music.pool == NULL);
    music.silence = 0;
    assert_between(play(&booth, &music, MOOD_DAY, 1, 5), 0.03, 0.6);
    play(&booth, &music, MOOD_NIGHT, 1, 20);
    play(&booth, &music, MOOD_CAVE, 1, 10);
    assert_null(music.decks[1].block);
    assert_between(play(&booth, &music, MOOD_CAVE, 1, 8), 0.03, 0.6);
    assert_near(music.decks[0].fade, 0.5, 0.05);
    assert_near(music.decks[1].fade, 0.5, 0.05);
    play(&booth, &music, MOOD_CAVE, 1, 4);
    assert_true(music.decks[0].block == NULL && music.decks[1].mood == MOOD_CAVE);
    play(&booth, &music, MOOD_CAVE, 0.01, 0.1);
    assert_between(play(&booth, &music, MOOD_CAVE, 0.01, 2), 0.0003, 0.006);
    play(&booth, &music, MOOD_NONE, 1, 220);
    assert_true(play(&booth, &music, MOOD_CAVE, 1, 175) < SILENT && music.pool == NULL);
    music.silence = 0;
    play(&booth, &music, MOOD_SPACE, 1, 2);
    music_end(&music);
    play(&booth, &music, MOOD_NONE, 1, 6.5);
    assert_null(music.pool);
    booth_close(&booth);
}

static void the_game_plays_it_and_can_close_meanwhile(void **unused) {
    (void)unused;
    Booth booth = booth_open(sitting_create(0, TERRAIN_EMPTY, 1));
    audio_set_volumes(booth.audio, (Volumes){.master = 1, .music = 1});
    audio_follow(booth.audio, booth.sitting->client, booth_listener(&booth), 80);
    for (int i = 0; booth_record(&booth, 0.1).level < HEARD; i++) {
        assert_true(i < 3000);
        system_sleep(0.01);
    }
    booth_close(&booth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_keeps_to_its_key_ends_at_home_and_is_new),
        cmocka_unit_test(it_is_quiet_has_no_clicks_and_ends_in_silence),
        cmocka_unit_test(the_mood_is_that_of_the_place),
        cmocka_unit_test(pieces_come_between_silences_and_fade_into_each_other),
        cmocka_unit_test(the_game_plays_it_and_can_close_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
