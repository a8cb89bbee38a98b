#include "store/store.h"

#include <stdio.h>
#include <unistd.h>
#include <zstd.h>

#include "base/system.h"
#include "script/pack.h"
#include "store/backups.h"
#include "store/chunk_codec.h"
#include "support/messages.h"
#include "support/scenery.h"

static const WorldRecipe RECIPE = {WORLD_FLAT, TERRAIN_NATURAL, 0, "семя \"种\"", 1};
static const ChunkAddress PLACE = {3, {{-31250000, -1, 31250000}}};

static Chunk *chunk_of_kinds(int kinds) {
    State states[CHUNK_CELLS];
    Random random = {(uint64_t)kinds};
    for (int i = 0; i < CHUNK_CELLS; i++)
        states[i] = test_placed_state(i < kinds ? i : random_int(&random, 0, kinds - 1));
    return chunk_pack(states);
}

static bool same_cells(const Chunk *a, const Chunk *b) {
    State states[2][CHUNK_CELLS];
    chunk_unpack(a, states[0]);
    chunk_unpack(b, states[1]);
    return memcmp(states[0], states[1], sizeof states[0]) == 0;
}

static void chunks_round_trip_at_every_width(void **unused) {
    (void)unused;
    const int kinds[] = {1, 2, 16, 17, 256, 257, test_placed_count()};
    StateNumbers *numbers = NEW(StateNumbers);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Chunk *chunk = chunk_of_kinds(kinds[i]);
        Bytes bytes = chunk_encode(chunk, numbers);
        assert_int_equal(numbers->count, kinds[i]);
        Error error;
        Chunk *decoded = chunk_decode(bytes.items, bytes.count, numbers, &error);
        assert_non_null(decoded);
        assert_true(same_cells(chunk, decoded));
        chunk_release(chunk);
        chunk_release(decoded);
        ARRAY_FREE(bytes);
    }
    free(numbers);
}

static void a_damaged_chunk_is_never_read_as_another(void **unused) {
    (void)unused;
    StateNumbers *numbers = NEW(StateNumbers);
    Chunk *chunk = chunk_create(STATE_AIR);
    Random random = {1};
    for (int i = 0; i < 20; i++)
        chunk_set(&chunk, random_int(&random, 0, CHUNK_CELLS - 1), random_state(&random));
    Bytes bytes = chunk_encode(chunk, numbers);
    Error error;
    for (size_t at = 0; at < bytes.count; at++) {
        assert_null(chunk_decode(bytes.items, at, numbers, &error));
        for (int bit = 0; bit < 8; bit++) {
            bytes.items[at] ^= (uint8_t)(1 << bit);
            Chunk *decoded = chunk_decode(bytes.items, bytes.count, numbers, &error);
            assert_true(decoded == NULL || same_cells(chunk, decoded));
            chunk_release(decoded);
            bytes.items[at] ^= (uint8_t)(1 << bit);
        }
    }
    uint8_t plain[4 + CHUNK_CELLS] = {1, 0, 0, 0, [100] = 1};
    uint8_t packed[200];
    assert_null(chunk_decode(packed, ZSTD_compress(packed, sizeof packed, plain, sizeof plain, 1),
                             numbers, &error));
    assert_says(error, "outside its palette");
    chunk_release(chunk);
    ARRAY_FREE(bytes);
    free(numbers);
}

static bool create(const char *path, Error *error) {
    json_t *play = json_object();
    bool created = store_create(path, &RECIPE, test_content()->terrain, play, error);
    json_decref(play);
    return created;
}

static Store *open_or_fail(const char *path, const Content *content) {
    Error error;
    Store *store = store_open(path, content, false, &error);
    if (store == NULL) fail_msg("%s", error.message);
    assert_true(store_take_over(store, &error));
    return store;
}

// A closed world that holds one chunk, which is released.
static const char *world_with(const char *name, Chunk *chunk) {
    const char *path = test_path(name);
    Error error;
    assert_true(create(path, &error));
    Store *store = open_or_fail(path, test_content());
    Save save = {.play = json_pack("{s:i}", "tick", 7)};
    ARRAY_PUSH(save.chunks, (SavedChunk){PLACE, chunk, 1});
    assert_true(store_commit(store, &save, &error));
    json_decref(save.play);
    ARRAY_FREE(save.chunks);
    chunk_release(chunk);
    store_close(store);
    return path;
}

static uint64_t file_hash(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    uint64_t hash = 0;
    for (int byte; (byte = getc(file)) != EOF;) hash = hash_combine(hash, (uint64_t)byte);
    fclose(file);
    return hash;
}

static void a_save_is_found_again(void **unused) {
    (void)unused;
    Chunk *chunk = chunk_of_kinds(test_placed_count());
    Store *store = open_or_fail(world_with("мир 世界 'a' \"b\"?%.sixfold", chunk_retain(chunk)),
                                test_content());
    assert_memory_equal(store_recipe(store), &RECIPE, sizeof RECIPE);
    Error error;
    json_t *play = store_read_document(store, "play", &error);
    json_t *tables = store_read_document(store, "tables", &error);
    assert_int_equal(json_integer_value(json_object_get(play, "tick")), 7);
    assert_true(json_equal(tables, test_content()->terrain));
    AddressList places = {0};
    assert_true(store_list_chunks(store, &places, &error));
    assert_true(places.count == 1 && memcmp(places.items, &PLACE, sizeof PLACE) == 0);
    Chunk *read = store_read_chunk(store, PLACE, &error);
    assert_true(read != NULL && same_cells(read, chunk));
    assert_null(store_read_chunk(store, (ChunkAddress){0, PLACE.place}, &error));
    assert_says(error, "-32 1000000000: it is missing");
    chunk_release(read);
    chunk_release(chunk);
    ARRAY_FREE(places);
    json_decref(play);
    json_decref(tables);
    store_close(store);
}

static void blocks_are_stored_by_name(void **unused) {
    (void)unused;
    const char *path = world_with("names.sixfold", chunk_create(test_state("stone")));
    Content *content = content_create();
    Error error;
    Store *store = open_or_fail(path, content);
    assert_null(store_read_chunk(store, PLACE, &error));
    assert_says(error, "a block that this version does not know");
    store_close(store);

    assert_true(pack_run(content, "base", "test.lua", "sixfold.block { name = 'stone' }", &error));
    store = open_or_fail(path, content);
    Chunk *chunk = store_read_chunk(store, PLACE, &error);
    assert_non_null(chunk);
    assert_int_not_equal(chunk_get(chunk, 0), test_state("stone"));
    assert_string_equal(content_block(content, chunk_get(chunk, 0))->name, "base:stone");
    chunk_release(chunk);
    store_close(store);
    content_destroy(content);
}

static void assert_refused_untouched(const char *path, const char *cause) {
    uint64_t before = file_hash(path);
    Error error;
    assert_null(store_open(path, test_content(), false, &error));
    assert_says(error, cause);
    assert_false(create(path, &error));
    assert_says(error, "already exists");
    assert_int_equal(file_hash(path), before);
}

static void files_that_are_no_world_are_refused_untouched(void **unused) {
    (void)unused;
    const char *path = test_path("other.sixfold");
    Error error;
    assert_null(store_open(path, test_content(), false, &error));
    assert_says(error, "no such file");
    assert_int_equal(system_path_kind(path), PATH_MISSING);
    assert_null(store_open(test_path(""), test_content(), false, &error));
    assert_says(error, "folder");
    test_write_file(path, "", 0);
    assert_refused_untouched(path, "not a Sixfold world");
    test_run_sql(path, "CREATE TABLE notes (text); PRAGMA user_version = 1");
    assert_refused_untouched(path, "not a Sixfold world");
    test_write_file(path, "A letter, which is long enough to pass for the start of a database.",
                    67);
    assert_refused_untouched(path, "not a Sixfold world");
}

static void newer_and_damaged_worlds_are_refused_untouched(void **unused) {
    (void)unused;
    static const char *const cases[][3] = {
        {"newer", "PRAGMA user_version = 999", "newer version"},
        {"older", "PRAGMA user_version = 1", "not a Sixfold world"},
        {"torn", "UPDATE documents SET json = '{' WHERE name = 'recipe'",
         "'recipe' record is damaged"},
        {"odd", "UPDATE documents SET json = replace(json, 'flat', 'ring')",
         "'recipe' record is damaged"},
        {"bare", "DROP TABLE states", "states"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *path = world_with(cases[i][0], chunk_create(STATE_AIR));
        test_run_sql(path, cases[i][1]);
        assert_refused_untouched(path, cases[i][2]);
    }
    const char *path = world_with("cut", chunk_of_kinds(200));
    assert_int_equal(truncate(path, 8192), 0);
    assert_refused_untouched(path, "damaged");
}

static void a_second_opener_is_told_that_the_world_is_in_use(void **unused) {
    (void)unused;
    const char *path = test_path("shared.sixfold");
    Error error;
    assert_true(create(path, &error));
    for (int round = 0; round < 2; round++) {
        Store *store = open_or_fail(path, test_content());
        assert_null(store_open(path, test_content(), false, &error));
        assert_says(error, "in use");
        store_close(store);
    }
}

static void commit_tick(Store *store, Save save, int tick) {
    save.play = json_pack("{s:i}", "tick", tick);
    assert_true(store_commit(store, &save, &(Error){0}));
    json_decref(save.play);
}

static int tick_in_copy_of(const char *path) {
    size_t size = 0;
    char *bytes = system_read_file(path, 1 << 28, &size, &(Error){0});
    test_write_file(test_path("copy.sixfold"), bytes, size);
    free(bytes);
    WorldSummary summary;
    assert_true(world_files_summarise(test_path("copy.sixfold"), &summary, &(Error){0}));
    return (int)summary.tick;
}

static bool save_meanwhile(void *store, double share) {
    if (share == 1) return true;
    commit_tick(store, (Save){0}, 9);
    assert_int_equal(tick_in_copy_of(store_path(store)), 9);
    return true;
}

static void a_backup_under_way_keeps_no_save_out_of_the_file(void **unused) {
    (void)unused;
    Chunk *chunk = chunk_of_kinds(test_placed_count());
    const char *path = world_with("large.sixfold", chunk_retain(chunk));
    Store *store = open_or_fail(path, test_content());
    Save save = {0};
    for (int x = 0; x < 50; x++) ARRAY_PUSH(save.chunks, (SavedChunk){{0, {{x, 0, 0}}}, chunk, 1});
    commit_tick(store, save, 8);
    ARRAY_FREE(save.chunks);
    chunk_release(chunk);
    Error error;
    assert_true(
        store_back_up(store, (Progress){.go_on = save_meanwhile, .context = store}, &error));
    store_close(store);
    Names backups = {0};
    assert_true(backups_list(path, &backups, &error) && backups.count == 1);
    assert_int_equal(tick_in_copy_of(backups.items[0]), 9);
    names_free(&backups);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_round_trip_at_every_width),
        cmocka_unit_test(a_damaged_chunk_is_never_read_as_another),
        cmocka_unit_test(a_save_is_found_again),
        cmocka_unit_test(blocks_are_stored_by_name),
        cmocka_unit_test(files_that_are_no_world_are_refused_untouched),
        cmocka_unit_test(newer_and_damaged_worlds_are_refused_untouched),
        cmocka_unit_test(a_second_opener_is_told_that_the_world_is_in_use),
        cmocka_unit_test(a_backup_under_way_keeps_no_save_out_of_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
