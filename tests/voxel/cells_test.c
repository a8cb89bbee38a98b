// Sets of cells, sparse chunks and schedules, each against a plain array.
#include "base/hash.h"
#include "sim/blocks/schedule_json.h"
#include "support/testing.h"
#include "voxel/place_set.h"
#include "voxel/sparse_chunk.h"

static void a_set_has_what_was_added(void **unused) {
    (void)unused;
    static bool plain[CHUNK_CELLS];
    CellSet set = {0};
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        int index = (random_int(&random, -150, 150) + CHUNK_CELLS) % CHUNK_CELLS;
        bool adds = random_int(&random, 0, 2) > 0;
        assert_int_equal((adds ? cell_set_add : cell_set_remove)(&set, index),
                         plain[index] != adds);
        plain[index] = adds;
    }
    char *text = cell_set_to_text(&set);
    CellSet read = {0};
    assert_true(cell_set_from_text(&read, text));
    for (int i = 0; i < CHUNK_CELLS; i++) assert_int_equal(cell_set_has(&read, i), plain[i]);
    assert_int_equal(read.count, set.count);
    static const char *const bad[] = {"", "-1", "5-4", "32768", "1,,2", "1-3,2", "1x"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        read.count = 0;
        assert_false(cell_set_from_text(&read, bad[i]));
    }
    free(text);
    ARRAY_FREE(set);
    ARRAY_FREE(read);
}

static void a_sparse_chunk_keeps_its_states_as_it_grows(void **unused) {
    (void)unused;
    static State plain[CHUNK_CELLS];
    static State unpacked[CHUNK_CELLS];
    SparseChunk sparse = {0};
    sparse_chunk_unpack(&sparse, plain);
    Random random = {2};
    for (int i = 1; i <= 1500; i++) {
        int index = random_int(&random, 0, 2000) * 16;
        plain[index] = (State)random_int(&random, 0, i / 4);
        sparse_chunk_set(&sparse, index, plain[index]);
        assert_int_equal(sparse_chunk_get(&sparse, index), plain[index]);
        assert_int_equal(sparse_chunk_get(&sparse, index + 1), STATE_NONE);
        if (i % 100 != 0) continue;
        sparse_chunk_unpack(&sparse, unpacked);
        assert_memory_equal(unpacked, plain, sizeof plain);
    }
    sparse_chunk_free(&sparse);
}

// Saving drops the causes, which must not change the order.
static void a_schedule_runs_in_one_order_before_and_after_saving(void **unused) {
    (void)unused;
    Schedule own = {0};
    Random random = {3};
    for (int i = 0; i < 5000; i++) {
        Cell cell = cell_at(random_int(&random, -35, 35), random_int(&random, -1, 0),
                            random_int(&random, 30, 33));
        if (i % 3 == 0) schedule_remove(&own, cell);
        if (i % 3 != 0)
            schedule_add(&own, (ScheduleEntry){random_int(&random, 1, 9), cell,
                                               (StepId)random_int(&random, 0, 3)});
    }
    Schedule read = {0};
    for (size_t i = 0; i < own.changed.sites.count; i++) {
        Cell place = own.changed.sites.items[i].cell;
        DueRuns runs = schedule_copy_chunk(&own, place);
        json_t *list = due_runs_to_json(runs.items, runs.count);
        assert_true(schedule_add_json(&read, place, list));
        json_decref(list);
        ARRAY_FREE(runs);
    }
    assert_true(read.count == own.count && own.count > 300);
    for (int64_t tick = 0; tick <= 9; tick++) {
        ScheduleEntry first;
        ScheduleEntry second;
        while (schedule_take_due(&own, tick, &first)) {
            assert_true(schedule_take_due(&read, tick, &second));
            assert_true(first.due == tick && second.due == tick &&
                        cell_equal(first.cell, second.cell));
        }
    }
    assert_true(own.count == 0 && read.count == 0 && own.chunks.count == 0);
    schedule_free(&own);
    schedule_free(&read);
}

static void a_set_of_places_holds_each_once(void **unused) {
    (void)unused;
    enum { SIDE = 12 };
    bool plain[SIDE][SIDE][SIDE] = {0};
    PlaceSet set = {0};
    Random random = {5};
    for (int i = 0; i < 2000; i++) {
        Cell at = cell_at(random_int(&random, 0, SIDE - 1), random_int(&random, 0, SIDE - 1),
                          random_int(&random, 0, SIDE - 1));
        Cell place = cell_sub(at, cell_at(5, 6, 7));
        assert_int_equal(place_set_has(&set, place), plain[at.x][at.y][at.z]);
        place_set_add(&set, place);
        plain[at.x][at.y][at.z] = true;
    }
    size_t count = 0;
    Cell place;
    for (size_t cursor = 0; place_set_next(&set, &cursor, &place); count++) {
        assert_true(plain[place.x + 5][place.y + 6][place.z + 7]);
        plain[place.x + 5][place.y + 6][place.z + 7] = false;
    }
    assert_true(count == set.count && memchr(plain, true, sizeof plain) == NULL);
    place_set_free(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_has_what_was_added),
        cmocka_unit_test(a_sparse_chunk_keeps_its_states_as_it_grows),
        cmocka_unit_test(a_schedule_runs_in_one_order_before_and_after_saving),
        cmocka_unit_test(a_set_of_places_holds_each_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
