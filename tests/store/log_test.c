// The log that a crash leaves: damaged, torn, or beside a file that it does not go with.
#include "base/hash.h"
#include "base/system.h"
#include "base/text.h"
#include "store/store.h"
#include "support/testing.h"

enum { SAVES = 6, LOG_HEADER = 32, FRAME_HEADER = 24, FRAME = FRAME_HEADER + 4096 };

static const WorldRecipe RECIPE = {WORLD_FLAT, TERRAIN_EMPTY, 0, "log", 1};

typedef struct Image {
    char *bytes;
    size_t size;
} Image;

// The file after each save, when nothing held it back; and a log of all the saves but the first.
typedef struct Crash {
    Image files[SAVES + 1], log;
} Crash;

static Image image_of(const char *path, const char *ending) {
    char *name = text_format("%s%s", path, ending);
    Image image = {0};
    image.bytes = system_read_file(name, 1 << 24, &image.size, &(Error){0});
    assert_non_null(image.bytes);
    free(name);
    return image;
}

static State state_of(int tick) { return test_placed_state(tick); }

static void save(Store *store, int tick) {
    Save save = {.play = json_pack("{s:i}", "tick", tick)};
    ARRAY_PUSH(save.chunks, (SavedChunk){{0, {{tick, 0, 0}}}, chunk_create(state_of(tick)), 1});
    assert_true(store_commit(store, &save, &(Error){0}));
    chunk_release(save.chunks.items[0].chunk);
    ARRAY_FREE(save.chunks);
    json_decref(save.play);
}

// With `holding`, the file is kept open as if by a copy, so that the log grows.
static void play(Crash *crash, const char *name, bool holding) {
    const char *path = test_path(name);
    json_t *none = json_object();
    assert_true(store_create(path, &RECIPE, none, none, &(Error){0}));
    json_decref(none);
    Store *store = store_open(path, test_content(), false, &(Error){0});
    FILE *copier = NULL;
    for (int tick = 0; tick <= SAVES; tick++) {
        save(store, tick);
        crash->files[tick] = image_of(path, "");
        if (holding && copier == NULL) copier = fopen(path, "rb");
    }
    crash->log = image_of(path, "-wal");
    if (copier != NULL) fclose(copier);
    store_close(store);
}

static void crash_free(Crash *crash) {
    for (int i = 0; i <= SAVES; i++) free(crash->files[i].bytes);
    free(crash->log.bytes);
}

typedef struct Outcome {
    int tick;
    bool told, recovered, foreign;
} Outcome;

static const char *lay_down(Image file, Image log) {
    test_write_file(test_path("w.sixfold-wal"), log.bytes, log.size);
    test_write_file(test_path("w.sixfold"), file.bytes, file.size);
    return test_path("w.sixfold");
}

// Fails unless the world is that of one save.
static Outcome open_world(const char *path, bool read_only) {
    Error error;
    Store *store = store_open(path, test_content(), read_only, &error);
    if (store == NULL || !store_take_over(store, &error)) fail_msg("%s", error.message);
    json_t *play = store_read_document(store, "play", &error);
    const Notice *notice = store_log_notice(store);
    Outcome outcome = {(int)json_integer_value(json_object_get(play, "tick")), notice != NULL,
                       notice != NULL && strstr(notice->message, "every save") != NULL,
                       notice != NULL && strstr(notice->message, "another copy") != NULL};
    json_decref(play);
    AddressList places = {0};
    assert_true(store_list_chunks(store, &places, &error));
    assert_int_equal(places.count, outcome.tick + 1);
    Chunk *chunk = store_read_chunk(store, (ChunkAddress){0, {{outcome.tick, 0, 0}}}, &error);
    assert_true(chunk != NULL && chunk_get(chunk, 0) == state_of(outcome.tick));
    chunk_release(chunk);
    ARRAY_FREE(places);
    store_close(store);
    return outcome;
}

static Outcome open_flipped(Image file, Image log, size_t bit, bool read_only) {
    log.bytes[bit / 8] = (char)(log.bytes[bit / 8] ^ 1 << bit % 8);
    const char *path = lay_down(file, log);
    log.bytes[bit / 8] = (char)(log.bytes[bit / 8] ^ 1 << bit % 8);
    return open_world(path, read_only);
}

// A third each are in the log's header, in a frame's, and anywhere.
static size_t choose_bit(Image log, int trial, Random *random) {
    int frame = random_int(random, 0, (int)(log.size / FRAME) - 1);
    return trial % 3 == 0   ? random_int(random, 0, 8 * LOG_HEADER - 1)
           : trial % 3 == 1 ? 8 * (LOG_HEADER + frame * FRAME) + random_int(random, 0, 191)
                            : random_int(random, 0, 8 * (int)log.size - 1);
}

static void any_flipped_bit_is_reported_and_nearly_every_save_recovered(void **unused) {
    (void)unused;
    const int trials = 240;
    Crash crash;
    play(&crash, "flips.sixfold", true);
    Random random = {1};
    int whole = 0;
    for (int trial = 0; trial < trials; trial++) {
        size_t bit = choose_bit(crash.log, trial, &random);
        Outcome outcome = open_flipped(crash.files[0], crash.log, bit, true);
        if (!outcome.told || outcome.foreign || (outcome.recovered && outcome.tick != SAVES))
            fail_msg("bit %zu gave save %d", bit, outcome.tick);
        whole += outcome.tick == SAVES;
        if (trial % 4 != 0) continue;
        // The file's own doublewrite buffer has them all.
        outcome = open_flipped(crash.files[SAVES], crash.log, bit, true);
        assert_true(outcome.told && outcome.tick == SAVES);
    }
    print_message("all saves recovered after %d flips of %d\n", whole, trials);
    assert_true(whole > trials * 3 / 4);
    crash_free(&crash);
}

static size_t count_kept(Image log, const char *ending) {
    Names names = {0};
    assert_true(system_list_names(test_path(""), &names, &(Error){0}));
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (!text_ends_with(names.items[i], ending)) continue;
        Image kept = image_of(test_path(names.items[i]), "");
        count += kept.size == log.size && memcmp(kept.bytes, log.bytes, log.size) == 0;
        free(kept.bytes);
    }
    names_free(&names);
    return count;
}

static void a_damaged_log_is_kept_and_what_it_gave_stays(void **unused) {
    (void)unused;
    Crash crash;
    play(&crash, "kept.sixfold", true);
    crash.log.bytes[LOG_HEADER + FRAME + 2000] ^= 1;
    const char *path = lay_down(crash.files[0], crash.log);
    Outcome outcome = open_world(path, false);
    assert_true(outcome.recovered && outcome.tick == SAVES);
    assert_int_equal(count_kept(crash.log, ".damaged"), 1);
    outcome = open_world(path, false);
    assert_true(!outcome.told && outcome.tick == SAVES);

    memset(crash.log.bytes + crash.log.size / 2, 0, 2 * (size_t)FRAME);
    outcome = open_world(lay_down(crash.files[0], crash.log), false);
    assert_true(outcome.told && !outcome.recovered);
    assert_in_range(outcome.tick, 1, SAVES - 1);
    assert_int_equal(count_kept(crash.log, ".damaged"), 1);
    crash_free(&crash);
}

static void a_log_that_was_cut_short_is_no_damage(void **unused) {
    (void)unused;
    Crash crash;
    play(&crash, "torn.sixfold", true);
    int last = 0;
    for (Image log = {crash.log.bytes, 0}; log.size < crash.log.size; log.size += 3001) {
        Outcome outcome = open_world(lay_down(crash.files[0], log), true);
        assert_false(outcome.told);
        assert_in_range(outcome.tick, last, last + 1);
        last = outcome.tick;
    }
    assert_int_equal(last, SAVES - 1);
    crash_free(&crash);
}

static void a_log_goes_only_with_the_file_that_it_follows(void **unused) {
    (void)unused;
    Crash crash;
    Crash other;
    play(&crash, "ours.sixfold", false);
    play(&other, "other.sixfold", false);
    size_t kept = 0;
    for (int tick = 0; tick <= SAVES; tick++) {
        Outcome outcome = open_world(lay_down(crash.files[tick], crash.log), false);
        bool fits = tick >= SAVES - 1;
        assert_int_equal(outcome.foreign, !fits);
        assert_int_equal(outcome.tick, fits ? SAVES : tick);
        outcome = open_world(lay_down(other.files[tick], crash.log), false);
        assert_true(outcome.foreign && outcome.tick == tick);
        assert_int_equal(count_kept(crash.log, ".stray"), kept += 1 + !fits);
    }
    const char *path = lay_down(crash.files[SAVES], crash.log);
    Store *store = store_open(path, test_content(), false, &(Error){0});
    save(store, SAVES + 1);
    Image newer = image_of(path, "");
    store_close(store);
    Outcome outcome = open_world(lay_down(newer, crash.log), false);
    assert_true(outcome.foreign && outcome.tick == SAVES + 1);
    free(newer.bytes);
    crash_free(&crash);
    crash_free(&other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_flipped_bit_is_reported_and_nearly_every_save_recovered),
        cmocka_unit_test(a_damaged_log_is_kept_and_what_it_gave_stays),
        cmocka_unit_test(a_log_that_was_cut_short_is_no_damage),
        cmocka_unit_test(a_log_goes_only_with_the_file_that_it_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
