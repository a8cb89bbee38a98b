// Models that are built from states, and what comes back from their files.
#include "support/testing.h"

#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "formats/colour.h"

static Model *write_and_read(const Model *model, const char *name, ModelReport *report) {
    Error error;
    const char *path = test_path(name);
    Model *read =
        model_write(model, path, test_content(), MODEL_SHAPES, report, (Progress){0}, &error)
            ? model_read(path, test_content(), report, (Progress){0}, &error)
            : NULL;
    if (read == NULL) fail_msg("%s", error.message);
    return read;
}

static void assert_same_cells(const Model *a, const Model *b) {
    assert_true(cell_equal(a->size, b->size));
    assert_int_equal(a->cells.count, b->cells.count);
    for (size_t i = 0; i < a->cells.count; i++)
        assert_true(cell_equal(model_cell(a, i), model_cell(b, i)));
}

// One cell each of `count` states from `first` on, scattered through a box.
// Of the states that a cell can be given, from one on.
static Model *scatter(State state, int count, Cell size) {
    Model *model = model_create();
    Random random = {7};
    Error error;
    for (int i = 0; i < count; i++) {
        Cell cell = cell_at(i % size.x, i / size.x, random_int(&random, 1, size.z));
        while (!content_is_placeable(test_content(), state)) state++;
        assert_true(model_add(model, cell, state++, &error));
    }
    assert_true(model_finish(model, (Progress){0}, &error));
    return model;
}

static void cells_are_sorted_from_the_least_corner_and_the_last_stands(void **unused) {
    (void)unused;
    enum { SIDE = 9, FAR = 3000 };
    State expected[SIDE][SIDE][SIDE] = {0};
    Model *model = model_create();
    Random random = {1};
    Error error;
    for (int i = 0; i < 900; i++) {
        Cell at = cell_at(random_int(&random, 0, SIDE - 1), random_int(&random, 0, SIDE - 1),
                          random_int(&random, 0, SIDE - 1));
        State state = expected[at.y][at.z][at.x] = (State)random_int(&random, 2, 99);
        assert_true(
            model_add(model, cell_at(at.x * FAR - 7, at.y - 1000000000, at.z), state, &error));
    }
    assert_true(model_add(model, cell_at(99, 99, 99), STATE_AIR, &error));
    assert_true(model_finish(model, (Progress){0}, &error));
    size_t next = 0;
    Box box = {cell_at(0, 0, 0), cell_at(SIDE - 1, SIDE - 1, SIDE - 1)};
    EACH_CELL (at, box) {
        if (expected[at.y][at.z][at.x] == STATE_AIR) continue;
        assert_true(cell_equal(model_cell(model, next), cell_at(at.x * FAR, at.y, at.z)));
        assert_int_equal(model_state(model, next++), expected[at.y][at.z][at.x]);
    }
    assert_int_equal(next, model->cells.count);
    model_destroy(model);
}

static void every_state_comes_back_from_a_schem(void **unused) {
    (void)unused;
    Model *model = scatter(test_placed_state(0), test_placed_count(), cell_at(90, 0, 2));
    ModelReport report = {0};
    Model *read = write_and_read(model, "all.schem", &report);
    assert_same_cells(model, read);
    for (size_t i = 0; i < model->cells.count; i++)
        assert_int_equal(model_state(read, i), model_state(model, i));
    assert_true(report.nearest_blocks > 0 && report.nearest_colours > 0);
    assert_int_equal(report.unknown.count, 0);
    Error error;
    assert_true(model_write(model, test_path("all.glb"), test_content(), MODEL_SHAPES, &report,
                            (Progress){0}, &error));
    model_destroy(model);
    model_destroy(read);
}

static void a_vox_holds_a_long_model_and_255_paints_exactly(void **unused) {
    (void)unused;
    Model *model = scatter(test_state("paint[color=400]"), 255, cell_at(50, 0, 900));
    ModelReport report = {0};
    Model *read = write_and_read(model, "long.vox", &report);
    assert_same_cells(model, read);
    for (size_t i = 0; i < model->cells.count; i++)
        assert_int_equal(model_state(read, i), model_state(model, i));
    model_report_paint(read, &report);
    assert_int_equal(report.nearest_colours, 0);
    model_destroy(model);
    model_destroy(read);
}

static void more_colours_become_near_ones_with_a_warning(void **unused) {
    (void)unused;
    Model *model = scatter(test_state("paint[color=000]"), PAINT_WHITE + 1, cell_at(600, 0, 300));
    ModelReport report = {0};
    Model *read = write_and_read(model, "many.vox", &report);
    assert_same_cells(model, read);
    assert_true(report.nearest_colours >= PAINT_WHITE + 1 - 255);
    for (size_t i = 0; i < model->cells.count; i++) {
        uint32_t wanted =
            paint_colour(content_state(test_content(), model_state(model, i))->variant);
        uint32_t got = read->materials.items[read->cells.items[i].material].colour;
        for (int channel = 0; channel < 3; channel++)
            assert_true(abs(colour_channel(wanted, channel) - colour_channel(got, channel)) <
                        3 * 17);
    }
    report = (ModelReport){0};
    model_report_paint(read, &report);
    assert_true(report.nearest_colours > 0);
    model_destroy(model);
    model_destroy(read);
}

static bool cut_file(void *path, double share) {
    (void)share;
    return truncate(path, 100) == 0;
}

static void a_file_that_shrinks_while_it_is_read_is_refused(void **unused) {
    (void)unused;
    Model *model = scatter(1, 5000, cell_at(100, 50, 20));
    ModelReport report = {0};
    Error error;
    model_destroy(write_and_read(model, "cut.vox", &report));
    Progress cutter = {.go_on = cut_file, .context = (void *)test_path("cut.vox")};
    assert_null(model_read(cutter.context, test_content(), &report, cutter, &error));
    assert_non_null(strstr(error.message, "changed while it was being read"));
    model_destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_shrinks_while_it_is_read_is_refused),
        cmocka_unit_test(cells_are_sorted_from_the_least_corner_and_the_last_stands),
        cmocka_unit_test(every_state_comes_back_from_a_schem),
        cmocka_unit_test(a_vox_holds_a_long_model_and_255_paints_exactly),
        cmocka_unit_test(more_colours_become_near_ones_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
