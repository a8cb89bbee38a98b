#include "light/sky_map.h"

#include "support/scenery.h"

enum { TOP = 80 }; // no test builds above this shell

static bool window_is_open(const SkyWindow *window, Cell place, Cell cell) {
    Box box = box_grow(chunk_box(place), WINDOW_MARGIN);
    bool open = false;
    EACH_DIRECTION (region) {
        if ((window->regions >> region & 1) == 0) continue;
        int bottom = 0;
        int top = 0;
        region_heights(region, box, &bottom, &top);
        Column column = column_of(region, cell_sub(cell, box.low));
        open = open || region_height(region, cell) - bottom >=
                           window->lowest_open[region][column.v][column.u];
    }
    return open;
}

// `cells` is at most WINDOW_MARGIN wide.
static void check_view(SkyMap *map, Volume *volume, Box cells) {
    SkyWindow window;
    Cell place = chunk_place(cells.low);
    sky_map_window(map, place, cells, &window);
    EACH_CELL (cell, cells) {
        if (window_is_open(&window, place, cell) != walk_to_sky(volume, cell, TOP))
            fail_msg("the map is wrong at %d %d %d", cell.x, cell.y, cell.z);
    }
}

typedef struct Witness {
    Cell cell;
    bool open;
} Witness;

typedef ARRAY(Witness) Witnesses;

// Notes the view from every cell that is in line with a box.
static void post_witnesses(Volume *volume, Box box, Witnesses *witnesses) {
    for (int axis = 0; axis < 3; axis++) {
        Box line = box;
        line.low.axis[axis] -= 40;
        line.high.axis[axis] += 40;
        EACH_CELL (cell, line) {
            ARRAY_PUSH(*witnesses, (Witness){cell, walk_to_sky(volume, cell, TOP)});
        }
    }
}

// Makes a few changes before the map hears of any. Returns how many cells' views changed.
static int change_and_follow(SkyMap *map, Volume *volume, Box site, Random *random) {
    Box boxes[3];
    int count = random_int(random, 1, 3);
    Witnesses witnesses = {0};
    for (int i = 0; i < count; i++) {
        boxes[i] = random_box(random, site, random_int(random, 0, 7) == 0 ? 3 : 1);
        post_witnesses(volume, boxes[i], &witnesses);
    }
    for (int i = 0; i < count; i++) {
        StateChoice choice =
            state_choice_of(random_int(random, 0, 4) > 0 ? STATE_AIR : random_state(random));
        volume_fill(volume, boxes[i], &choice);
    }
    Box reported[3 * DIRECTION_COUNT];
    int reports = 0;
    for (size_t i = 0; i < volume->changes.count; i++)
        reports += sky_map_apply(map, &volume->changes.items[i], &reported[reports]);
    volume->changes.count = 0;
    int changed = 0;
    for (size_t i = 0; i < witnesses.count; i++) {
        Cell cell = witnesses.items[i].cell;
        if (witnesses.items[i].open == walk_to_sky(volume, cell, TOP)) continue;
        bool covered = false;
        for (int n = 0; n < reports; n++) covered = covered || box_contains(reported[n], cell);
        if (!covered) fail_msg("the change at %d %d %d was not reported", cell.x, cell.y, cell.z);
        changed++;
    }
    ARRAY_FREE(witnesses);
    return changed;
}

static void the_map_follows_changes_and_reports_all_that_they_alter(void **unused) {
    (void)unused;
    static const Cell sites[] = {{{0, 32, 0}},      {{-32, 0, 64}},  {{0, 32, -1}}, {{32, 32, 0}},
                                 {{-32, -32, -32}}, {{20, -20, 20}}, {{0, 0, 0}},   {{-62, 0, 62}}};
    for (size_t seed = 0; seed < 2 * COUNT_OF(sites); seed++) {
        Random random = {seed};
        Rubble rubble = {.seed = seed,
                         .space = seed / 2 < 2 ? space_flat() : space_cube(128),
                         .specks = 0.01,
                         .state_count = 2,
                         .states = {test_state("leaves"), test_state("stone")}};
        // Every other world starts empty.
        rubble.ceiling = seed % 2 == 0 ? 30 : rubble.space.buildable.low.y - 1;
        Volume *volume = rubble_volume(&rubble);
        SkyMap *map = sky_map_create(volume, rubble.ceiling);
        Box site = box_grow(box_of_cell(sites[seed / 2]), 2);
        int changed = 0;
        for (int round = 1; round <= 150; round++) {
            changed += change_and_follow(map, volume, site, &random);
            if (round % 3 == 0) check_view(map, volume, site);
            if (round % 7 == 0) check_view(map, volume, random_box(&random, box_grow(site, 36), 8));
            if (round % 20 == 0)
                sky_map_trim(map, cell_centre(site.low), random_int(&random, 0, 8));
        }
        assert_true(changed > 0);
        SkyMap *fresh = sky_map_create_like(map);
        check_view(fresh, volume, box_grow(site, 5));
        check_view(map, volume, box_grow(site, 5));
        sky_map_destroy(fresh);
        sky_map_destroy(map);
        volume_destroy(volume);
    }
}

// Solid ground stops the scan of a tile, which must go on once there is a hole in it.
static void a_shaft_lets_the_sky_into_chunks_that_were_never_scanned(void **unused) {
    (void)unused;
    EACH_DIRECTION (region) {
        Rubble rubble = {.space = space_cube(256), .ceiling = TOP, .lumps = 1};
        Volume *volume = rubble_volume(&rubble);
        SkyMap *map = sky_map_create(volume, TOP);
        for (int height = TOP; height > 20; height--) {
            Cell cell = column_cell((Column){region, -3, 4}, height);
            check_view(map, volume, box_of_cell(cell));
            assert_true(volume_set(volume, cell, STATE_AIR));
            Box changed[DIRECTION_COUNT];
            assert_int_equal(sky_map_apply(map, &volume->changes.items[TOP - height], changed), 1);
            assert_true(box_contains(changed[0], cell));
            check_view(map, volume, box_grow(box_of_cell(cell), 1));
        }
        sky_map_destroy(map);
        volume_destroy(volume);
    }
}

typedef ARRAY(Cell) Places;

static void note_wanted(void *context, Cell place) { ARRAY_PUSH(*(Places *)context, place); }

static void a_chunk_that_is_not_loaded_never_passes_for_sky(void **unused) {
    (void)unused;
    EACH_DIRECTION (region) {
        Volume *volume = volume_create(space_cube(1024), test_content(), NULL, NULL);
        SkyMap *map = sky_map_create(volume, 200);
        Cell cell = column_cell((Column){region, 5, -7}, 70);
        Cell roof = column_cell(column_of(region, chunk_place(cell)), 13);
        sky_map_include(map, roof);
        Places wanted = {0};
        for (int round = 0; !sky_map_prepare(map, box_of_cell(cell), note_wanted, &wanted);
             round++) {
            assert_int_equal(round, 0);
            assert_int_equal(volume->residents.count, 0);
            assert_true(wanted.count > 0 && cell_equal(wanted.items[0], roof));
            volume_insert(volume, roof, chunk_create(test_state("stone")));
        }
        SkyWindow window;
        sky_map_window(map, chunk_place(cell), box_of_cell(cell), &window);
        assert_false(window_is_open(&window, chunk_place(cell), cell));
        assert_int_equal(volume->residents.count, 1);
        ARRAY_FREE(wanted);
        sky_map_destroy(map);
        volume_destroy(volume);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_follows_changes_and_reports_all_that_they_alter),
        cmocka_unit_test(a_shaft_lets_the_sky_into_chunks_that_were_never_scanned),
        cmocka_unit_test(a_chunk_that_is_not_loaded_never_passes_for_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
