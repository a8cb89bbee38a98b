// What a client refuses from a server, and how large its cache grows.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

#include "base/catalogue.h"
#include "base/system.h"
#include "base/text.h"
#include "content/foreign.h"
#include "content/schema.h"
#include "script/pack.h"
#include "support/modded.h"
#include "support/testing.h"
#include "transfer/cache.h"
#include "transfer/manifest.h"
#include "transfer/tables.h"

#define ASSERT_SAYS(error, words)                                                                  \
    do {                                                                                           \
        if (strstr((error).message, words) == NULL)                                                \
            fail_msg("'%s' lacks '%s'", (error).message, words);                                   \
    } while (0)

static Blob blob_of(const char *bytes, size_t size) { return (Blob){(const uint8_t *)bytes, size}; }

// Tables of `first` bytes, and then files of `each`.
static WordWriter manifest_of(size_t count, size_t first, size_t each) {
    Manifest manifest = {0};
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(manifest, (ManifestEntry){{{(uint8_t)(i >> 8), (uint8_t)i}}, i ? each : first});
    WordWriter writer = {0};
    manifest_write(&manifest, tables_format(), &writer);
    ARRAY_FREE(manifest);
    return writer;
}

// `words` is NULL if it is to be accepted.
static void judge_manifest(WordWriter bytes, const char *words) {
    Error error;
    Download *download = download_create((Blob){bytes.items, bytes.count}, NULL, &error);
    assert_int_equal(download != NULL, words == NULL);
    if (words != NULL) ASSERT_SAYS(error, words);
    download_destroy(download);
    free(bytes.items);
}

static void a_manifest_is_held_to_its_limits(void **state) {
    (void)state;
    WordWriter longest = manifest_of(MAX_BLOBS, MAX_TABLE_BYTES, 1);
    assert_int_equal(longest.count, MAX_MANIFEST_BYTES);
    judge_manifest(longest, NULL);
    judge_manifest(manifest_of(MAX_BLOBS + 1, 1, 1), "the number of files must be");
    judge_manifest(manifest_of(0, 1, 1), "the number of files must be");
    judge_manifest(manifest_of(1, MAX_TABLE_BYTES + 1, 1), "size must be from 1 to 8388608");
    judge_manifest(manifest_of(2, 1, MAX_BLOB_BYTES), NULL);
    judge_manifest(manifest_of(2, 1, MAX_BLOB_BYTES + 1), "size must be from 1 to 67108864");
    judge_manifest(manifest_of(2, 1, 0), "size must be");
    judge_manifest(manifest_of(3, 1, MAX_BLOB_BYTES), "larger than 128 MiB");
    for (int damage = 0; damage < 5; damage++) {
        WordWriter bytes = manifest_of(3, 1, 1);
        uint8_t *last_hash = bytes.items + bytes.count - 4 - BLOB_HASH_SIZE;
        if (damage < 2) last_hash[1] = (uint8_t)damage; // as an earlier one
        if (damage == 2) bytes.count--;
        if (damage == 3) ARRAY_PUSH(bytes, 0);
        if (damage == 4) bytes.items[0] ^= 1;
        judge_manifest(bytes, damage == 4 ? "another version" : "malformed");
    }
}

static void only_what_was_asked_for_is_taken_or_cached(void **state) {
    (void)state;
    const char *cache = test_path("asked");
    ManifestEntry entry = {blob_hash(blob_of("true", 4)), 4};
    WordWriter manifest = {0};
    manifest_write(&(Manifest){&entry, 1, 0}, tables_format(), &manifest);
    const struct {
        BlobHash hash;
        const char *piece, *words;
    } cases[] = {{blob_hash(blob_of("else", 4)), "else", "not asked for"},
                 {entry.hash, "true!", "not asked for"},
                 {entry.hash, "", "not asked for"},
                 {entry.hash, "fake", "does not have its hash"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        Download *download = download_create((Blob){manifest.items, manifest.count}, cache, &error);
        assert_false(download_take(download, &cases[i].hash,
                                   blob_of(cases[i].piece, strlen(cases[i].piece)), &error));
        ASSERT_SAYS(error, cases[i].words);
        assert_false(download_is_complete(download));
        assert_int_equal(system_path_kind(cache), PATH_MISSING);
        download_destroy(download);
    }
    Download *download = download_create((Blob){manifest.items, manifest.count}, NULL, &(Error){0});
    assert_true(download_take(download, &entry.hash, blob_of("true", 4), &(Error){0}));
    assert_false(download_take(download, &entry.hash, blob_of("true", 4), &(Error){0}));
    download_destroy(download);
    ARRAY_FREE(manifest);
}

static void a_compressed_bomb_is_not_unpacked(void **state) {
    (void)state;
    char *zeros = NEW_ARRAY(char, MAX_TABLE_BYTES + 1);
    uint8_t packed[4096];
    ZSTD_CCtx *context = ZSTD_createCCtx();
    for (int states_size = 0; states_size < 2; states_size++) {
        ZSTD_CCtx_setParameter(context, ZSTD_c_contentSizeFlag, states_size);
        size_t size = ZSTD_compress2(context, packed, sizeof packed, zeros, MAX_TABLE_BYTES + 1);
        Error error;
        assert_null(tables_read((Blob){packed, size}, NULL, 0, &error));
        ASSERT_SAYS(error, "larger than 8 MiB");
    }
    // Behind a small frame.
    size_t size = ZSTD_compress(packed, sizeof packed, zeros, 100, 1);
    size += ZSTD_compress(packed + size, sizeof packed - size, zeros, MAX_TABLE_BYTES, 1);
    Error error;
    assert_null(tables_read((Blob){packed, size}, NULL, 0, &error));
    ASSERT_SAYS(error, "malformed");
    ZSTD_freeCCtx(context);
    free(zeros);
}

static Content *small_content(void) {
    Content *content = content_create();
    assert_true(pack_run(content, "base", "init.lua",
                         "sixfold.block { name = 'stone' }\n"
                         "sixfold.block { name = 'paint', shape = 'paint' }\n"
                         "sixfold.item { name = 'coal' }\n"
                         "sixfold.block { name = 'pot', properties = { full = '0..1' },"
                         " texture = 'stone', boxes = { { 0, 0, 0, 8, 8, 8 } }, drops = 'coal' }\n"
                         "sixfold.recipe { makes = 'coal', needs = { stone = 1 } }\n"
                         "sixfold.goal { item = 'coal', title = 'Coal' }\n"
                         "sixfold.command { name = 'a', summary = 'b', run = function() end }\n",
                         &(Error){0}));
    return content;
}

// Sends a content unchecked, with `copies` of a file. `words` is NULL if it is to be accepted.
static void judge(const Content *content, Asset file, size_t copies, const char *words) {
    TableFile *files = NEW_ARRAY(TableFile, copies + 1);
    for (size_t i = 0; i < copies; i++) files[i].path = file.path;
    WordWriter tables = tables_write(content, files, copies);
    Blob blob = blob_of(file.bytes, file.size);
    Error error;
    Content *read = tables_read((Blob){tables.items, tables.count}, &blob, 1, &error);
    if (read == NULL && words == NULL) fail_msg("%s", error.message);
    if (read != NULL && words != NULL) fail_msg("accepted in spite of '%s'", words);
    if (words != NULL) ASSERT_SAYS(error, words);
    content_destroy(read);
    ARRAY_FREE(tables);
    free(files);
}

static void judge_tables(const Content *content, const char *words) {
    judge(content, modded_texture(), 0, words);
}

static void a_file_is_a_small_texture_or_a_sound(void **state) {
    (void)state;
    static const char neither[] = "neither a texture nor a sound";
    Content *content = small_content();
    Asset texture = modded_texture();
    Asset sound = modded_sound();
    judge(content, texture, MAX_BLOBS, NULL);
    judge(content, texture, MAX_BLOBS + 1, "the number of files must be");
    judge(content, sound, 1, NULL);
    const char *const paths[] = {
        "player.glb",       "shaders/block.frag",     "../../x.png",
        "packs/a/init.lua", "packs/a/textures/a.lua", "/packs/a/textures/a.png",
        sound.path};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        judge(content, (Asset){paths[i], texture.bytes, texture.size}, 1, neither);
    judge(content, (Asset){texture.path, sound.bytes, sound.size}, 1, neither);

    char *bytes = NEW_ARRAY(char, 1 << 20);
    enum { WIDTH_AT = 16, AFTER_HEADER = 33 };
    memcpy(bytes, texture.bytes, texture.size);
    bytes[WIDTH_AT + 1] = 0x7f;
    judge(content, (Asset){texture.path, bytes, texture.size}, 1, neither);
    bytes[WIDTH_AT + 1] = 0;
    memcpy(bytes + AFTER_HEADER, "\0\0\0\x10zTXt", 9);
    judge(content, (Asset){texture.path, bytes, AFTER_HEADER + 12 + 0x10}, 1, neither);
    memcpy(bytes + AFTER_HEADER, "\0\0\x10\0IDAT", 9);
    judge(content, (Asset){texture.path, bytes, AFTER_HEADER + 12 + 0x1000}, 1, neither);

    memcpy(bytes, sound.bytes, sound.size);
    judge(content, (Asset){sound.path, bytes, 1 << 20}, 129, "larger than 128 MiB");
    free(bytes);
    content_destroy(content);
}

static void spoil_each_field(Content *content, const Schema *schema, void *record) {
    void *good = memory_copy(record, schema->size);
    EACH_FIELD (field, schema) {
        if (field->kind == FIELD_TEXT) {
            memcpy((char *)record + field->offset, "\xc0\x80", 3);
            judge_tables(content, "must be UTF-8 text");
        } else {
            bool refers = field->kind >= FIELD_STATE;
            const int values[] = {refers ? UINT16_MAX : field->most + 1,
                                  field->kind == FIELD_STATE || field->kind == FIELD_ITEM
                                      ? STATE_UNREADABLE
                                      : field->least - 1};
            for (size_t i = 0; i < COUNT_OF(values); i++) {
                schema_set(field, record, values[i]);
                judge_tables(content, field->name);
            }
        }
        memcpy(record, good, schema->size);
    }
    free(good);
}

static void every_field_is_held_to_its_limits(void **state) {
    (void)state;
    Content *content = small_content();
    spoil_each_field(content, &BLOCK_SCHEMA, content->blocks.items[BUILT_IN_BLOCKS]);
    Guise *pot = &content->blocks.items[BUILT_IN_BLOCKS + 3]->guises[1];
    spoil_each_field(content, &GUISE_SCHEMA, pot);
    spoil_each_field(content, &BOX_SCHEMA, pot->boxes);
    spoil_each_field(content, &DROP_SCHEMA, pot->drops);
    spoil_each_field(content, &RECIPE_SCHEMA, content->recipes.items);
    spoil_each_field(content, &GOAL_SCHEMA, content->goals.items);
    spoil_each_field(content, &COMMAND_SCHEMA, content->commands.items);
    judge_tables(content, NULL);
    content_destroy(content);
}

// Returns what the refusal says, or NULL after the last way.
static const char *spoil(Content *content, int way) {
    Block *stone = content->blocks.items[BUILT_IN_BLOCKS];
    Block *paint = content->blocks.items[BUILT_IN_BLOCKS + 1];
    Block *coal = content->blocks.items[BUILT_IN_BLOCKS + 2];
    Block *pot = content->blocks.items[BUILT_IN_BLOCKS + 3];
    Recipe *recipe = content->recipes.items;
    switch (way) {
    case 0: stone->optics = OPTICS_CLEAR; return "opaque optics";
    case 1: *paint = (Block){.guises = paint->guises}; return "shape must be";
    case 2: paint->rules.use = USE_CHEST; return "must be a cube";
    case 3: paint->pass = PASS_CUTOUT, paint->optics = OPTICS_CLEAR; return "drawn that way";
    case 4: paint->name[5] = 'f'; return "malformed";
    case 5: memcpy(coal->name, stone->name, NAME_SIZE); return "defined twice";
    case 6: stone->doubled = coal->first_state; return "doubled names nothing";
    case 7: coal->item.counts_as = (State)(stone->first_state + 1); return "counts_as names";
    case 8: recipe->need_count = 2; return "needs names nothing";
    case 9: recipe->station = coal->first_state; return "at must name a block";
    case 10: content->commands.items[0].name[0] = '\033'; return "small letters";
    case 11: foreign_add(content, GAME_LUANTI, "a", coal->first_state); return "foreign_names";
    case 12: ARRAY_PUSH(content->starting_blocks, 60000); return "starting_blocks";
    case 13: content_add_texture(content, "player.glb"); return "no texture player.glb";
    case 14: content_add_texture(content, "packs/a/textures/b.png"); return "no texture";
    case 15: stone->name[6] = ' '; return "malformed";
    case 16: pot->guises[1].box_count = 0; return "at least one box";
    case 17: pot->guises[1].boxes[0].low[2] = 8; return "least corner";
    case 18: pot->guises[1].drops[0].least = 2; return "the least before the most";
    case 19: stone->guises->box_count = 1; return "cannot have boxes";
    case 20: memcpy(pot->properties.declaration, "open", 4); return "cannot be called open";
    case 21: memcpy(pot->properties.declaration, "a=0..256", 9); return "256 combinations";
    case 22: memcpy(pot->properties.declaration, "a=b|b", 6); return "different values";
    case 23: stone->passable = true; return "cannot have passable";
    default: return NULL;
    }
}

static void fields_must_agree_with_one_another(void **state) {
    (void)state;
    const char *words = "";
    for (int way = 0; words != NULL; way++) {
        Content *content = small_content();
        words = spoil(content, way);
        judge_tables(content, words);
        content_destroy(content);
    }
}

#define REPEAT_FIRST(array, total)                                                                 \
    while ((array).count < (total)) ARRAY_PUSH(array, (array).items[0])

static void add_blocks(Content *content, const Block *model, int count) {
    for (int i = 0; i < count; i++) {
        Block *block = memory_copy(model, sizeof *model);
        block->guises = memory_copy(model->guises, sizeof *model->guises);
        text_append(block->name, NAME_SIZE, "%d", i);
        ARRAY_PUSH(content->blocks, block);
    }
}

static const char *overfill(Content *content, int way) {
    switch (way) {
    case 0: REPEAT_FIRST(content->recipes, MAX_RECIPES + 1); return "number of recipes";
    case 1: REPEAT_FIRST(content->goals, MAX_GOALS + 1); return "number of goals";
    case 2: REPEAT_FIRST(content->commands, MAX_COMMANDS + 1); return "number of commands";
    case 3: add_blocks(content, content->blocks.items[BUILT_IN_BLOCKS], 1000); return "no room";
    case 4: add_blocks(content, content->blocks.items[BUILT_IN_BLOCKS + 1], 3); return "no room";
    case 5:
        while (content->textures.count < MAX_TEXTURES + 2)
            ARRAY_PUSH(content->textures, memory_copy_text("a"));
        return "number of textures";
    case 6:
        for (int i = 0; i < MAX_TEXTS; i++) foreign_add(content, GAME_LUANTI, "*", STATE_AIR);
        translations_add(&content->translations, "ru", "msgid \"a\"\nmsgstr \"b\"\n");
        return "more than 131072 names and translations";
    default: return NULL;
    }
}

static void every_list_is_held_to_its_limit(void **state) {
    (void)state;
    const char *words = "";
    for (int way = 0; words != NULL; way++) {
        Content *content = small_content();
        words = overfill(content, way);
        judge_tables(content, words);
        content_destroy(content);
    }
}

static size_t count_files(const char *folder) {
    Names names = {0};
    assert_true(system_list_names(folder, &names, &(Error){0}));
    size_t count = names.count;
    names_free(&names);
    return count;
}

static void age_files(const char *folder, time_t seconds) {
    Names names = {0};
    assert_true(system_list_names(folder, &names, &(Error){0}));
    for (size_t i = 0; i < names.count; i++) {
        char *path = text_format("%s/%s", folder, names.items[i]);
        int64_t changed = 0;
        assert_true(system_file_facts(path, &(int64_t){0}, &changed));
        struct timespec then = {(time_t)changed - seconds, 0};
        assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0), 0);
        free(path);
    }
    names_free(&names);
}

static bool is_cached(const char *folder, const char *text) {
    BlobHash hash = blob_hash(blob_of(text, strlen(text)));
    uint8_t *bytes = cache_read(folder, &hash, strlen(text));
    bool found = bytes != NULL;
    free(bytes);
    return found;
}

static void the_cache_drops_what_is_used_least_and_nothing_else(void **state) {
    (void)state;
    const char *folder = test_path("trimmed");
    static const char *const texts[] = {"one", "two", "six", "ten"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        BlobHash hash = blob_hash(blob_of(texts[i], 3));
        cache_write(folder, &hash, blob_of(texts[i], 3));
        if (i == 0) test_write_file(test_path("trimmed/notes.txt"), "mine", 4);
        age_files(folder, 100);
    }
    assert_true(is_cached(folder, "one"));
    cache_trim(folder, 11, 100);
    assert_false(is_cached(folder, "two"));
    assert_int_equal(count_files(folder), 4);
    cache_trim(folder, 100, 2);
    assert_true(is_cached(folder, "one") && is_cached(folder, "ten") && !is_cached(folder, "six"));
    cache_trim(folder, 0, 0);
    assert_int_equal(count_files(folder), 1);
}

static void a_download_makes_room_before_it_writes(void **state) {
    (void)state;
    const char *folder = test_path("full");
    char *path = text_format("%s/%064d", folder, 7);
    assert_true(system_make_parents(path, &(Error){0}));
    test_write_file(path, "", 0);
    assert_int_equal(truncate(path, CACHE_BYTES - 10), 0);
    for (size_t size = 10; size <= 11; size++) {
        WordWriter manifest = manifest_of(1, size, 0);
        download_destroy(
            download_create((Blob){manifest.items, manifest.count}, folder, &(Error){0}));
        assert_int_equal(count_files(folder), size == 10);
        ARRAY_FREE(manifest);
    }
    free(path);
}

static void the_cache_is_in_the_users_cache_folder(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"/c", "/c/sixfold/content"},
                                           {"relative", "/h/.cache/sixfold/content"}};
    setenv("HOME", "/h", 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        setenv("XDG_CACHE_HOME", cases[i][0], 1);
        char *folder = cache_default_folder();
        assert_string_equal(folder, cases[i][1]);
        free(folder);
    }
    unsetenv("HOME");
    assert_null(cache_default_folder());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_manifest_is_held_to_its_limits),
        cmocka_unit_test(only_what_was_asked_for_is_taken_or_cached),
        cmocka_unit_test(a_compressed_bomb_is_not_unpacked),
        cmocka_unit_test(a_file_is_a_small_texture_or_a_sound),
        cmocka_unit_test(every_field_is_held_to_its_limits),
        cmocka_unit_test(fields_must_agree_with_one_another),
        cmocka_unit_test(every_list_is_held_to_its_limit),
        cmocka_unit_test(the_cache_drops_what_is_used_least_and_nothing_else),
        cmocka_unit_test(a_download_makes_room_before_it_writes),
        cmocka_unit_test(the_cache_is_in_the_users_cache_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
