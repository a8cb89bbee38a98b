// What an honest server offers, and what a client makes of it.
#include <zstd.h>

#include "base/catalogue.h"
#include "base/system.h"
#include "base/text.h"
#include "content/creature_model.h"
#include "formats/png_file.h"
#include "support/modded.h"
#include "support/testing.h"
#include "terrain/fingerprint.h"
#include "transfer/manifest.h"
#include "transfer/tables.h"

#define ASSERT_SAME_ARRAY(a, b)                                                                    \
    do {                                                                                           \
        assert_int_equal((a).count, (b).count);                                                    \
        assert_memory_equal((a).items, (b).items, (a).count * sizeof *(a).items);                  \
    } while (0)

static Content *fetch(const Content *content, const char *cache, size_t *wanted) {
    Error error;
    Offer *offer = offer_create(content, &error);
    if (offer == NULL) fail_msg("%s", error.message);
    Download *download = download_create(offer_manifest(offer), cache, &error);
    download_wanted(download, wanted);
    assert_int_equal(download_is_complete(download), *wanted == 0);
    modded_serve(download, offer);
    offer_destroy(offer);
    Content *fetched = download_finish(download, &error);
    assert_non_null(fetched);
    download_destroy(download);
    return fetched;
}

static void assert_same_pixels(const Asset *a, const Asset *b) {
    int side = 0;
    uint8_t *first = png_file_decode(a->bytes, a->size, &side, &side, &(Error){0});
    uint8_t *second = png_file_decode(b->bytes, b->size, &side, &side, &(Error){0});
    assert_true(first != NULL && second != NULL);
    assert_memory_equal(first, second, (size_t)16 * 16 * 4);
    free(first);
    free(second);
}

static void assert_same_models(const Content *server, const Content *client) {
    assert_int_equal(client->species.count, server->species.count);
    for (size_t i = 0; i < server->species.count; i++) {
        const CreatureModel *sent = server->species.items[i]->model;
        const CreatureModel *received = client->species.items[i]->model;
        assert_memory_equal(received, sent, offsetof(CreatureModel, tracks));
        assert_memory_equal(received->tracks, sent->tracks,
                            (size_t)sent->track_count * sizeof(KeyTrack));
        assert_same_pixels(content_file(server, sent->skin), content_file(client, sent->skin));
    }
}

static void assert_same(const Content *server, const Content *client) {
    assert_int_equal(client->blocks.count, server->blocks.count);
    for (size_t i = 0; i < server->blocks.count; i++) {
        const Block *sent = server->blocks.items[i];
        Block received;
        memcpy(&received, client->blocks.items[i], sizeof received);
        assert_memory_equal(received.guises, sent->guises,
                            (size_t)sent->properties.combinations * sizeof(Guise));
        received.guises = sent->guises;
        received.watched = sent->watched;
        assert_memory_equal(&received, sent, sizeof(Block));
    }
    assert_int_equal(client->states.count, server->states.count);
    for (size_t i = 0; i < server->states.count; i++) {
        const StateInfo *a = &server->states.items[i];
        const StateInfo *b = &client->states.items[i];
        assert_true(a->block->index == b->block->index && a->variant == b->variant &&
                    a->stance == b->stance);
    }
    assert_int_equal(client->textures.count, server->textures.count);
    for (size_t i = 0; i < server->textures.count; i++) {
        const char *path = server->textures.items[i];
        assert_string_equal(client->textures.items[i], path);
        assert_same_pixels(content_file(server, path), content_file(client, path));
    }
    assert_same_models(server, client);
    ASSERT_SAME_ARRAY(server->recipes, client->recipes);
    ASSERT_SAME_ARRAY(server->goals, client->goals);
    ASSERT_SAME_ARRAY(server->commands, client->commands);
    ASSERT_SAME_ARRAY(server->starting_blocks, client->starting_blocks);
    assert_true(json_equal(server->foreign_names, client->foreign_names));
    assert_true(server->translations == client->translations ||
                json_equal(server->translations, client->translations));
    assert_null(client->scripts.context);
}

static void without_mods_only_the_tables_travel_and_only_once(void **state) {
    (void)state;
    for (int visit = 0; visit < 2; visit++) {
        size_t wanted = 0;
        Content *client = fetch(test_content(), test_path("plain"), &wanted);
        assert_int_equal(wanted, visit == 0 ? 1 : 0);
        assert_same(test_content(), client);
        content_destroy(client);
    }
}

static void mods_and_stand_ins_arrive_whole(void **state) {
    (void)state;
    Content *server = modded_content();
    modded_load(server, EXAMPLE_MODS "/candy", "candy");
    json_t *away = json_pack("{s:s,s:s,s:s,s:s,s:s}", "away:a", "door", "away:b", "liquid",
                             "away:c", "item", "away:d", "paint", "away:e", "boxes a=0..2 b=c|d");
    assert_true(content_add_missing(server, away, &(Error){0}));
    json_decref(away);
    size_t wanted = 0;
    Content *client = fetch(server, NULL, &wanted);
    assert_int_equal(wanted, 4); // the tables, two textures and a sound
    assert_same(server, client);
    Asset sound = modded_sound();
    static const char *const clips[] = {"packs/gems/sounds/chime_dig_1.wav",
                                        "packs/gems/sounds/chime_step_2.wav",
                                        "packs/base/sounds/wood_dig_1.wav"};
    for (size_t i = 0; i < COUNT_OF(clips); i++) {
        assert_int_equal(content_file(client, clips[i])->size, sound.size);
        assert_memory_equal(content_file(client, clips[i])->bytes, sound.bytes, sound.size);
    }
    assert_string_equal(catalogue_translate((Catalogue){"ru", NULL, client->translations}, "Ruby"),
                        "Рубин");
    content_destroy(client);
    content_destroy(server);
}

static void assert_discreet(const void *bytes, size_t size) {
    const char *const secrets[] = {"SECRET", "sixfold.", "function", ".lua", test_path("")};
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        assert_null(memmem(bytes, size, secrets[i], strlen(secrets[i])));
}

static void no_script_comment_path_or_unused_file_is_offered(void **state) {
    (void)state;
    Content *server = modded_content();
    Offer *offer = offer_create(server, &(Error){0});
    Manifest manifest = {0};
    assert_true(manifest_read(&manifest, tables_format(), offer_manifest(offer), &(Error){0}));
    assert_int_equal(manifest.count, offer_blob_count(offer));
    for (size_t i = 0; i < manifest.count; i++) {
        Blob blob;
        assert_true(offer_find(offer, &manifest.items[i].hash, &blob));
        assert_discreet(blob.bytes, blob.size);
        if (i != TABLES_ENTRY) continue;
        char *plain = NEW_ARRAY(char, MAX_TABLE_BYTES);
        size_t size = ZSTD_decompress(plain, MAX_TABLE_BYTES, blob.bytes, blob.size);
        assert_non_null(memmem(plain, size, "gems:ruby", 9));
        assert_discreet(plain, size);
        free(plain);
    }
    const Asset *script = content_file(server, "packs/gems/init.lua");
    BlobHash hash = blob_hash((Blob){(const uint8_t *)script->bytes, script->size});
    assert_false(offer_find(offer, &hash, &(Blob){0}));
    ARRAY_FREE(manifest);
    offer_destroy(offer);
    content_destroy(server);
}

static void blobs_come_in_pieces_and_in_any_order(void **state) {
    (void)state;
    Content *server = modded_content();
    Offer *offer = offer_create(server, &(Error){0});
    Download *download = download_create(offer_manifest(offer), NULL, &(Error){0});
    size_t count = 0;
    const BlobHash *wanted = download_wanted(download, &count);
    size_t sent = 0;
    for (size_t at = 0; !download_is_complete(download); at += 20) {
        assert_null(download_finish(download, &(Error){0}));
        for (size_t i = count; i-- > 0;) {
            Blob blob;
            assert_true(offer_find(offer, &wanted[i], &blob));
            if (at >= blob.size) continue;
            Blob piece = {blob.bytes + at, blob.size - at < 20 ? blob.size - at : 20};
            assert_true(download_take(download, &wanted[i], piece, &(Error){0}));
            sent += piece.size;
            assert_int_equal(download_progress(download).received, sent);
        }
    }
    assert_int_equal(download_progress(download).total, sent);
    Content *client = download_finish(download, &(Error){0});
    assert_same(server, client);
    content_destroy(client);
    download_destroy(download);
    offer_destroy(offer);
    content_destroy(server);
}

static void a_damaged_or_unwritable_cache_only_costs_time(void **state) {
    (void)state;
    Content *server = modded_content();
    const char *cache = test_path("cache/content");
    size_t wanted = 0;
    content_destroy(fetch(server, cache, &wanted));
    assert_int_equal(wanted, 3);
    Names names = {0};
    assert_true(system_list_names(cache, &names, &(Error){0}));
    assert_int_equal(names.count, 3);
    for (size_t i = 0; i < names.count; i++) {
        char *path = text_format("%s/%s", cache, names.items[i]);
        size_t size = 0;
        char *bytes = system_read_file(path, MAX_BLOB_BYTES, &size, &(Error){0});
        if (i == 0) bytes[size / 2] ^= 1;
        test_write_file(path, bytes, i == 1 ? size - 1 : size);
        free(bytes);
        free(path);
    }
    names_free(&names);
    test_write_file(test_path("file"), "", 0);
    const char *const folders[] = {cache, cache, test_path("file/cache"), test_path("file/cache")};
    static const size_t expected[] = {2, 0, 3, 3};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        Content *client = fetch(server, folders[i], &wanted);
        assert_int_equal(wanted, expected[i]);
        assert_same(server, client);
        content_destroy(client);
    }
    content_destroy(server);
}

static void what_a_client_would_refuse_is_not_offered(void **state) {
    (void)state;
    Content *server = modded_content();
    char *po = text_format("msgid \"long\"\nmsgstr \"%*s\"\n", MAX_TEXT_BYTES + 1, "");
    translations_add(&server->translations, "ru", po);
    free(po);
    Error error;
    assert_null(offer_create(server, &error));
    assert_string_equal(error.message, "the mods cannot be sent to players: a translation must be "
                                       "UTF-8 text of at most 4096 bytes");
    content_destroy(server);
}

static uint64_t fingerprint(WorldKind kind, const char *seed, json_t *tables,
                            const Content *content) {
    WorldRecipe recipe = {kind, TERRAIN_NATURAL, 256, .generator = GENERATOR_VERSION};
    assert_true(recipe_set_seed(&recipe, seed, &(Error){0}));
    Universe *universe = universe_create(&recipe, tables, content, &(Error){0});
    uint64_t hash = universe_fingerprint(universe);
    universe_release(universe);
    return hash;
}

static void the_fingerprint_tells_whether_both_generate_alike(void **state) {
    (void)state;
    const Content *server = test_content();
    Content *client = fetch(server, NULL, &(size_t){0});
    json_t *other = json_deep_copy(server->terrain);
    json_object_set_new(
        json_object_get(json_array_get(json_object_get(other, "types"), 0), "materials"), "rock",
        json_string("marble"));
    for (WorldKind kind = 0; kind < WORLD_KINDS; kind++) {
        uint64_t hash = fingerprint(kind, "a", server->terrain, server);
        assert_int_equal(fingerprint(kind, "a", server->terrain, client), hash);
        assert_int_not_equal(fingerprint(kind, "b", server->terrain, client), hash);
        assert_int_not_equal(fingerprint(kind, "a", other, client), hash);
    }
    json_decref(other);
    content_destroy(client);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_mods_only_the_tables_travel_and_only_once),
        cmocka_unit_test(mods_and_stand_ins_arrive_whole),
        cmocka_unit_test(no_script_comment_path_or_unused_file_is_offered),
        cmocka_unit_test(blobs_come_in_pieces_and_in_any_order),
        cmocka_unit_test(a_damaged_or_unwritable_cache_only_costs_time),
        cmocka_unit_test(what_a_client_would_refuse_is_not_offered),
        cmocka_unit_test(the_fingerprint_tells_whether_both_generate_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
