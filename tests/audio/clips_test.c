// The sound files, and the choice among their takes.
#include <string.h>

#include "audio/event_sounds.h"
#include "base/text.h"
#include "booth.h"
#include "content/samples.h"

static void check_file(const Asset *file) {
    DecodedSound wav = {0};
    if (!sound_decode(&wav, file, false) || wav.samples == NULL) {
        fail_msg("%s is unreadable", file->path);
        return;
    }
    const int16_t *samples = wav.samples;
    int last = wav.count - 1;
    double sum = 0;
    double peak = 0;
    double bends = 0;
    for (int i = 0; i <= last; i++) {
        sum += samples[i];
        peak = fmax(peak, abs(samples[i]));
        if (i >= 2) bends += pow(samples[i] - 2 * samples[i - 1] + samples[i - 2], 2);
    }
    assert_near(sum / wav.count, 0, 1);
    assert_between(peak / INT16_MAX, 0.2, 0.9);
    if (strstr(file->path, "/loop_") != NULL) {
        // The seam is no sharper a corner than the rest has.
        assert_near(samples[0] - 2 * samples[last] + samples[last - 1], 0, 4 * sqrt(bends / last));
    } else {
        assert_near(samples[0], 0, 0);
        assert_near(samples[last], 0, 0);
        assert_near(samples[last - 4], 0, 16);
    }
    free(wav.samples);
}

static bool is_a_voice(const char *path) {
    static const char *const phrases[] = {"_call_", "_hurt_",   "_death_",
                                          "_warn_", "_strike_", "_habit_"};
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        if (strstr(path, phrases[i]) != NULL) return true;
    }
    return false;
}

static void every_file_is_centred_unclipped_and_free_of_clicks_at_its_ends(void **unused) {
    (void)unused;
    size_t bytes = 0;
    size_t voices = 0;
    for (size_t i = 0; i < ASSET_COUNT; i++) {
        if (!text_ends_with(ASSETS[i].path, ".wav")) continue;
        check_file(&ASSETS[i]);
        *(is_a_voice(ASSETS[i].path) ? &voices : &bytes) += ASSETS[i].size;
    }
    assert_in_range(bytes, 1, 1500000);
    assert_in_range(voices, 1, 1000000);
}

static void a_cut_or_foreign_file_is_refused(void **unused) {
    (void)unused;
    const Asset *good = asset_find("packs/base/sounds/cue_move_1.wav");
    DecodedSound wav;
    for (size_t size = 0; size < good->size; size++)
        assert_false(sound_decode(&wav, &(Asset){good->path, good->bytes, size}, false));
    // The tag, the format, the channels, the bits and the data's tag.
    static const int fields[] = {0, 20, 22, 34, 36};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        char *bytes = memory_copy(good->bytes, good->size);
        bytes[fields[i]]++;
        assert_false(sound_decode(&wav, &(Asset){good->path, bytes, good->size}, false));
        free(bytes);
    }
}

static void check_variety(Clips *clips, Event event) {
    OneShot last = {0};
    ALuint seen[MAX_TAKES] = {0};
    double lowest = INFINITY;
    double highest = 0;
    for (int i = 0; i < 60; i++) {
        OneShot shot = event_sound(clips, test_content(), &event);
        assert_true(shot.buffer != 0 && shot.buffer != last.buffer);
        int place = 0;
        while (seen[place] != 0 && seen[place] != shot.buffer) place++;
        seen[place] = shot.buffer;
        lowest = fmin(lowest, shot.pitch);
        highest = fmax(highest, shot.pitch);
        last = shot;
    }
    assert_int_not_equal(seen[2], 0);
    assert_between(highest / lowest, 1.08, 1.16);
}

static void every_block_has_several_takes_and_pitches_and_never_one_twice_running(void **unused) {
    (void)unused;
    Booth booth = booth_open(sitting_create(128, TERRAIN_EMPTY, 1));
    const Content *content = test_content();
    Clips clips = {0};
    for (size_t i = 0; i < content->blocks.count; i++) {
        State state = block_plain_state(content->blocks.items[i]);
        for (EventKind kind = EVENT_DIG; kind <= EVENT_STROKE; kind++)
            check_variety(&clips, (Event){.kind = kind, .state = state});
    }
    assert_int_equal(clips_take(&clips, "jelly_dig"), 0);
    clips_free(&clips);
    assert_int_equal(alGetError(), AL_NO_ERROR);
    booth_close(&booth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_is_centred_unclipped_and_free_of_clicks_at_its_ends),
        cmocka_unit_test(a_cut_or_foreign_file_is_refused),
        cmocka_unit_test(every_block_has_several_takes_and_pitches_and_never_one_twice_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
