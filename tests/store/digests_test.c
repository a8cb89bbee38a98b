// Digests: what they say of a chunk, and how the world file keeps them.
#include "store/digest_codec.h"
#include "store/store.h"
#include "support/saved_sim.h"
#include "support/scenery.h"
#include "terrain/digest_maker.h"

static Generator *flat_generator(void) {
    GeneratorRecipe recipe = {
        .space = space_flat(), .seed = "digests", .tables = test_terrain(1), .version = 1};
    return generator_create(&recipe, test_content(), &(Error){0});
}

// With boxes of air and of blocks in it.
static Chunk *edited_chunk(Generator *generator, Cell place, Random *random) {
    Chunk *chunk = generator_make_chunk(generator, place);
    for (int i = random_int(random, 1, 12); i > 0; i--) {
        Box box = random_box(random, chunk_box(place), 24);
        State state = i % 2 == 0 ? STATE_AIR : random_state(random);
        if (content_block(test_content(), state)->shape == SHAPE_ITEM) continue;
        EACH_CELL (cell, box) {
            chunk_set(&chunk, chunk_index(cell), state);
        }
    }
    return chunk;
}

static Digest *digest_of(Generator *generator, Cell place, const Chunk *chunk) {
    DigestMaker *maker = digest_maker_create(test_content());
    Digest *digest = digest_maker_run(maker, generator, place, chunk);
    digest_maker_destroy(maker);
    return digest;
}

static bool are_equal(const Digest *a, const Digest *b) {
    const DigestTally *x = &a->whole;
    const DigestTally *y = &b->whole;
    return x->built == y->built && x->removed == y->removed && x->left == y->left &&
           x->material.leader == y->material.leader && x->material.lead == y->material.lead &&
           x->scar.leader == y->scar.leader && x->scar.lead == y->scar.lead &&
           a->runs.count == b->runs.count &&
           (a->runs.count == 0 ||
            memcmp(a->runs.items, b->runs.items, a->runs.count * sizeof(DigestRun)) == 0);
}

static DigestWork plain_work(const Chunk *now, const Chunk *before, int level, int index) {
    int side = CHUNK_SIDE >> level;
    Cell low =
        cell_at(index % side << level, index / side / side << level, index / side % side << level);
    Box box = {low, cell_add(low, cell_at((1 << level) - 1, (1 << level) - 1, (1 << level) - 1))};
    const Content *content = test_content();
    DigestTally tally = {0};
    EACH_CELL (cell, box) {
        State is = chunk_get(now, chunk_index(cell));
        State was = chunk_get(before, chunk_index(cell));
        bool shows = state_shows_afar(content, is);
        tally.left += shows;
        tally.built += shows && content_block(content, is) != content_block(content, was);
        tally.removed += !shows && state_shows_afar(content, was);
    }
    return digest_tally_work(&tally, level);
}

static void runs_agree_with_a_plain_count(void **unused) {
    (void)unused;
    Generator *generator = flat_generator();
    Random random = {1};
    for (int i = 0; i < 6; i++) {
        Cell place = cell_at(i, i % 3 - 2, 0);
        Chunk *before = generator_make_chunk(generator, place);
        Chunk *now = edited_chunk(generator, place, &random);
        Digest *digest = digest_of(generator, place, now);
        uint8_t works[CHUNK_SHIFT + 1][CHUNK_CELLS / 8] = {0};
        for (size_t n = 0; n < digest->runs.count; n++) {
            DigestRun run = digest->runs.items[n];
            memset(&works[run.level][run.first], run.work, run.count);
        }
        for (int level = 1; level <= CHUNK_SHIFT; level++) {
            for (int index = 0; index < CHUNK_CELLS >> 3 * level; index++)
                assert_int_equal(works[level][index], plain_work(now, before, level, index));
        }
        digest_release(digest);
        chunk_release(now);
        chunk_release(before);
    }
    generator_destroy(generator);
}

static void commit(Store *store, Generator *generator, Save save) {
    save.generators = &generator;
    save.play = play_to_json((PlayState){0}, test_content());
    assert_true(store_commit(store, &save, &(Error){0}));
    json_decref(save.play);
}

// `expected` is NULL for none.
static void assert_stored(Store *store, Cell place, const Digest *expected) {
    DigestList found = {0};
    store_read_digests(store, HOME, box_of_cell(place), &found);
    assert_int_equal(found.count, expected != NULL);
    if (expected != NULL)
        assert_true(cell_equal(found.items[0].place, place) &&
                    are_equal(found.items[0].digest, expected));
    digest_list_free(&found);
}

static void each_is_saved_with_its_chunk_and_a_damaged_one_is_replaced(void **unused) {
    (void)unused;
    enum { COUNT = 12 };
    const char *path = test_path("digests.sixfold");
    saved_sim_create(path);
    Generator *generator = flat_generator();
    Random random = {2};
    Save save = {0};
    Digest *digests[COUNT];
    for (int i = 0; i < COUNT; i++) {
        Cell place = cell_at(i % 3 - 1, i / 3 % 2 - 1, i / 6 * 7 - 8);
        ARRAY_PUSH(save.chunks,
                   (SavedChunk){{HOME, place}, edited_chunk(generator, place, &random), 1});
        digests[i] = digest_of(generator, place, save.chunks.items[i].chunk);
    }
    SavedSim *saved = saved_sim_open(path, false);
    commit(saved->store, generator, save);
    saved_sim_close(saved);
    assert_int_equal(test_run_sql(path, "UPDATE digests SET sum = sum + 1"
                                        " WHERE (x, y, z, chunk) = (-1, -1, -1, 7 * 64 + 7)"),
                     1);
    saved = saved_sim_open(path, false);
    SavedDigest late[COUNT];
    for (int i = 0; i < COUNT; i++) {
        late[i] = (SavedDigest){save.chunks.items[i].address, digests[0]};
        assert_stored(saved->store, late[i].address.place, i > 0 ? digests[i] : NULL);
    }
    commit(saved->store, generator, (Save){.digests = late, .digest_count = COUNT});
    for (int i = 0; i < COUNT; i++) {
        assert_stored(saved->store, late[i].address.place, digests[i]);
        digest_release(digests[i]);
        chunk_release(save.chunks.items[i].chunk);
    }
    saved_sim_close(saved);
    ARRAY_FREE(save.chunks);
    generator_destroy(generator);
}

static void no_bytes_give_a_run_outside_its_chunk(void **unused) {
    (void)unused;
    Generator *generator = flat_generator();
    Random random = {3};
    Chunk *chunk = edited_chunk(generator, cell_at(0, -1, 0), &random);
    Digest *sound = digest_of(generator, cell_at(0, -1, 0), chunk);
    StateNumbers *numbers = NEW(StateNumbers);
    DigestCodec *encoder = digest_codec_create();
    DigestCodec *decoder = digest_codec_create();
    const Bytes *bytes = digest_encode(encoder, sound, numbers);
    int refused = 0;
    for (size_t bit = 0; bit < 8 * bytes->count; bit++) {
        bytes->items[bit / 8] ^= 1 << bit % 8;
        Digest *digest = digest_decode(decoder, bytes->items, bytes->count, numbers);
        bytes->items[bit / 8] ^= 1 << bit % 8;
        refused += digest == NULL;
        for (size_t i = 0; digest != NULL && i < digest->runs.count; i++) {
            DigestRun run = digest->runs.items[i];
            assert_in_range(run.level, 1, CHUNK_SHIFT);
            assert_in_range(run.first + run.count, run.first + 1, CHUNK_CELLS >> 3 * run.level);
        }
        digest_release(digest);
    }
    assert_true(refused > 100);
    digest_codec_destroy(encoder);
    digest_codec_destroy(decoder);
    free(numbers);
    digest_release(sound);
    chunk_release(chunk);
    generator_destroy(generator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_agree_with_a_plain_count),
        cmocka_unit_test(each_is_saved_with_its_chunk_and_a_damaged_one_is_replaced),
        cmocka_unit_test(no_bytes_give_a_run_outside_its_chunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
