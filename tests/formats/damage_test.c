// A short, seeded run of what the fuzzers do. With a folder as its argument, it leaves its starting
// inputs there for them.
#include "support/testing.h"

#include <string.h>

#include "base/hash.h"
#include "base/system.h"
#include "base/text.h"
#include "fuzz.h"

enum { ROUNDS = 1500, LARGEST_SEED = 1 << 14 };

static const char *corpus;

// As the fuzzers take it: unpacked.
static Bytes written_seed(const char *name) {
    static const char *const blocks[] = {
        "stone", "stairs[facing=+x,up=+z]", "paint[color=f80]", "door[open=true]",
        "fence", "water[level=2]"};
    Model *model = model_create();
    ModelReport report = {0};
    Error error;
    for (int i = 0; i < (int)COUNT_OF(blocks); i++)
        assert_true(model_add(model, cell_at(i * 60, i % 2, 0), test_state(blocks[i]), &error));
    const char *path = test_path(name);
    assert_true(
        model_finish(model, (Progress){0}, &error) &&
        model_write(model, path, test_content(), MODEL_CUBES, &report, (Progress){0}, &error));
    model_destroy(model);
    Bytes seed = {0};
    ARRAY_RESERVE(seed, LARGEST_SEED);
    gzFile file = gzopen(path, "rb");
    seed.count = (size_t)gzread(file, seed.items, LARGEST_SEED);
    gzclose(file);
    return seed;
}

static Bytes mts_seed(void) {
    static const char *const names[] = {"doors:door_wood_c", "default:torch", "doors:hidden",
                                        "a:b"};
    static const uint16_t header[] = {4, 2, 2, 1, 0x7f7f, COUNT_OF(names)};
    Bytes seed = {0};
    bytes_put(&seed, "MTSM", 4);
    for (size_t i = 0; i < COUNT_OF(header); i++) bytes_big(&seed, header[i], 2);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bytes_big(&seed, (uint32_t)strlen(names[i]), 2);
        bytes_put(&seed, names[i], strlen(names[i]));
    }
    for (uint32_t id = 0; id < COUNT_OF(names); id++) bytes_big(&seed, id, 2);
    bytes_big(&seed, 0x7f7f7f7f, 4);
    bytes_big(&seed, 0x01020304, 4);
    return seed;
}

static void assert_every_cut_is_refused(const Bytes *seed) {
    Bytes file = fuzz_file(seed->items, seed->count);
    assert_true(fuzz_read(test_content(), file.items, file.count));
    for (size_t size = 0; size < file.count; size++) {
        uint8_t *cut = memory_copy(file.items, size);
        assert_false(fuzz_read(test_content(), cut, size));
        free(cut);
    }
    ARRAY_FREE(file);
}

static void damage(Bytes seed, const char *name) {
    if (corpus != NULL) {
        Error error;
        char *path = text_format("%s/%s", corpus, name);
        assert_true(system_write_file(path, seed.items, seed.count, &error));
        free(path);
    }
    assert_every_cut_is_refused(&seed);
    Random random = {hash_text(name)};
    int read = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t *input = memory_copy(seed.items, seed.count);
        for (int n = random_int(&random, 1, 4); n > 0; n--) {
            input[random_next(&random) % seed.count] =
                (uint8_t)random_int(&random, -1, round % 2 == 0 ? 12 : 254);
        }
        Bytes file = fuzz_file(input, seed.count);
        read += fuzz_read(test_content(), file.items, file.count);
        ARRAY_FREE(file);
        free(input);
    }
    assert_in_range(read, 1, ROUNDS - 1);
    ARRAY_FREE(seed);
}

static void a_damaged_vox_is_read_or_refused(void **unused) {
    (void)unused;
    damage(written_seed("seed.vox"), "vox");
}
static void a_damaged_schem_is_read_or_refused(void **unused) {
    (void)unused;
    damage(written_seed("seed.schem"), "schem");
}
static void a_damaged_mts_is_read_or_refused(void **unused) {
    (void)unused;
    damage(mts_seed(), "mts");
}

int main(int argc, char **argv) {
    corpus = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_vox_is_read_or_refused),
        cmocka_unit_test(a_damaged_schem_is_read_or_refused),
        cmocka_unit_test(a_damaged_mts_is_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
