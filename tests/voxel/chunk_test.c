#include "voxel/chunk.h"

#include "support/scenery.h"
#include "voxel/reader.h"

static void check_holds(const Chunk *chunk, const State *states, Random *random) {
    State unpacked[CHUNK_CELLS];
    chunk_unpack(chunk, unpacked);
    assert_memory_equal(unpacked, states, sizeof unpacked);
    for (int i = 0; i < CHUNK_CELLS; i++) unpacked[i] = chunk_get(chunk, i);
    assert_memory_equal(unpacked, states, sizeof unpacked);

    uint16_t table[1 << 16];
    for (size_t i = 0; i < COUNT_OF(table); i++) table[i] = (uint16_t)~i;
    ChunkReader reader;
    chunk_reader_open(&reader, chunk, table);
    for (int round = 0; round < 100; round++) {
        int rows = random_int(random, 1, 8);
        int first = CHUNK_SIDE * (round < 2 ? 1024 - rows : random_int(random, 0, 1024 - rows));
        ChunkReader way = reader;
        way.wide = reader.wide && round % 2 == 0;
        uint16_t values[8][PADDED_SIDE];
        RowBits bits;
        chunk_read_rows(&way, first, rows, values[0], PADDED_SIDE);
        chunk_read_bits(&way, first, rows, &bits);
        for (int i = 0; i < rows * CHUNK_SIDE; i++) {
            uint16_t value = table[states[first + i]];
            assert_int_equal(values[i / 32][i % 32], value);
            for (int n = 0; n < 3; n++)
                assert_int_equal(bits.words[n][i / 32] >> i % 32 & 1, value >> n & 1);
        }
    }
}

// Distinct states, many of which share their low byte.
static State nth_state(int n) { return (State)(n % 7 + n / 7 * 256); }

static const struct {
    int kinds, bits;
} WIDTHS[] = {{1, 0},  {2, 4},  {16, 4},  {17, 8},   {33, 8},
              {48, 8}, {49, 8}, {256, 8}, {257, 16}, {1500, 16}};

static void packing_takes_the_fewest_bits_and_loses_nothing(void **unused) {
    (void)unused;
    Random random = {1};
    State states[CHUNK_CELLS];
    for (size_t n = 0; n < COUNT_OF(WIDTHS); n++) {
        for (int i = 0; i < CHUNK_CELLS; i++)
            states[i] = nth_state(random_int(&random, 1, WIDTHS[n].kinds));
        Chunk *chunk = chunk_pack(states);
        assert_int_equal(chunk->bits, WIDTHS[n].bits);
        check_holds(chunk, states, &random);
        chunk_release(chunk);
    }
}

static void a_change_widens_the_chunk_and_spares_its_snapshots(void **unused) {
    (void)unused;
    Random random = {2};
    State states[CHUNK_CELLS] = {0};
    Chunk *chunk = chunk_create(0);
    int kinds = 1;
    for (size_t n = 0; n < COUNT_OF(WIDTHS); n++) {
        for (; kinds < WIDTHS[n].kinds; kinds++) {
            states[kinds * 21] = nth_state(kinds);
            chunk_set(&chunk, kinds * 21, nth_state(kinds));
        }
        assert_int_equal(chunk->bits, WIDTHS[n].bits);
        check_holds(chunk, states, &random);
        // With a state that it has, and with one that it lacks.
        for (int other = kinds - 1; other <= kinds; other++) {
            Chunk *changed = chunk_retain(chunk);
            chunk_set(&changed, 1, nth_state(other));
            assert_int_equal(chunk_get(changed, 1), nth_state(other));
            assert_int_equal(chunk->references, 1);
            check_holds(chunk, states, &random);
            chunk_release(changed);
        }
    }
    chunk_release(chunk);
}

static void states_that_went_out_of_use_do_not_widen_a_chunk(void **unused) {
    (void)unused;
    Chunk *chunk = chunk_create(0);
    for (int n = 1; n < 300; n++) {
        chunk_set(&chunk, 77, nth_state(n));
        assert_int_equal(chunk_get(chunk, 77), nth_state(n));
        assert_int_equal(chunk->bits, 4);
    }
    chunk_release(chunk);
}

static void a_volume_keeps_and_logs_changes_on_both_sides_of_chunk_borders(void **unused) {
    (void)unused;
    static const int at[6] = {-33, -32, -1, 0, 31, 32};
    Volume *volume = volume_create(space_cube(128), test_content(), NULL, NULL);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 216; i++) {
            Cell cell = cell_at(at[i % 6], at[i / 6 % 6], at[i / 36]);
            assert_int_equal(volume_get(volume, cell), pass == 0 ? STATE_AIR : i + 2);
            assert_int_equal(volume_set(volume, cell, (State)(i + 2)), pass == 0);
            const Change *change = &volume->changes.items[i];
            assert_true(change->single && cell_equal(change->box.low, cell));
            assert_true(change->before == STATE_AIR && change->after == i + 2);
        }
    }
    assert_int_equal(volume->changes.count, 216);
    volume_destroy(volume);
}

static void nothing_changes_outside_the_body_or_in_an_unreadable_chunk(void **unused) {
    (void)unused;
    Volume *volume = volume_create(space_cube(64), test_content(), NULL, NULL);
    StateChoice stone = state_choice_of(test_state("stone"));
    volume_insert(volume, cell_at(0, 0, 0), NULL);
    assert_false(volume_set(volume, cell_at(1, 1, 1), STATE_AIR));
    assert_false(volume_set(volume, cell_at(-33, 0, 0), stone.in_region[0]));
    assert_int_equal(volume_fill(volume, space_cube(256).buildable, &stone), 7 * CHUNK_CELLS);
    assert_int_equal(volume_fill(volume, space_cube(256).buildable, &stone), 0);
    assert_int_equal(volume->changes.count, 1);
    assert_int_equal(volume_get(volume, cell_at(1, 1, 1)), STATE_UNREADABLE);
    assert_int_equal(volume_get(volume, cell_at(-33, 0, 0)), STATE_AIR);
    volume_destroy(volume);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packing_takes_the_fewest_bits_and_loses_nothing),
        cmocka_unit_test(a_change_widens_the_chunk_and_spares_its_snapshots),
        cmocka_unit_test(states_that_went_out_of_use_do_not_widen_a_chunk),
        cmocka_unit_test(a_volume_keeps_and_logs_changes_on_both_sides_of_chunk_borders),
        cmocka_unit_test(nothing_changes_outside_the_body_or_in_an_unreadable_chunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
