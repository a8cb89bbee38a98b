// The public mesher, against a plain reading of its header.
#include <sixfold/mesh.h>

#include "base/hash.h"
#include "space/cell.h"
#include "support/messages.h"
#include "support/testing.h"

static const bool SEE_THROUGH[] = {false, false, true, true};
static const uint16_t VALUES[] = {0, 0, 1, 2, 3, 65535};

static Box inside(const six_grid *grid) {
    return (Box){cell_at(0, 0, 0),
                 cell_at(grid->size[0] - 1, grid->size[1] - 1, grid->size[2] - 1)};
}

static uint16_t *at(const six_grid *grid, Cell cell) {
    return (uint16_t *)&grid
        ->cells[cell.x + 1 +
                (grid->size[0] + 2) * (cell.y + 1 + (grid->size[1] + 2) * (cell.z + 1))];
}

static bool is_opaque(const six_grid *grid, Cell cell) {
    return *at(grid, cell) == 1 || *at(grid, cell) > 3;
}

static Cell random_cell(const six_grid *grid, Random *random) {
    return cell_at(random_int(random, -1, grid->size[0]), random_int(random, -1, grid->size[1]),
                   random_int(random, -1, grid->size[2]));
}

static six_grid random_grid(Cell size, Random *random) {
    six_grid grid = {
        sizeof grid, NULL, SEE_THROUGH, COUNT_OF(SEE_THROUGH), {size.x, size.y, size.z}};
    grid.cells = NEW_ARRAY(uint16_t, (size_t)box_volume(box_grow(inside(&grid), 1)));
    for (int i = 0; i < 60; i++) {
        Cell corner = random_cell(&grid, random);
        Box box = box_between(corner, i < 12 ? random_cell(&grid, random) : corner);
        uint16_t value = VALUES[random_int(random, 0, COUNT_OF(VALUES) - 1)];
        EACH_CELL (cell, box) {
            *at(&grid, cell) = value;
        }
    }
    return grid;
}

static bool shows(const six_grid *grid, Cell cell, Direction direction) {
    Cell front = cell_step(cell, direction);
    return *at(grid, cell) != 0 && *at(grid, cell) != *at(grid, front) && !is_opaque(grid, front);
}

static int occlusion_of(const six_grid *grid, Cell cell, Direction direction) {
    int packed = 0;
    for (int corner = 0; corner < 4 && grid->flags == 0; corner++) {
        Direction u = direction_along(plane_u_axis(direction_axis(direction)), (corner & 1) == 0);
        Direction v = direction_along(plane_v_axis(direction_axis(direction)), corner < 2);
        Cell front = cell_step(cell, direction);
        int sides = is_opaque(grid, cell_step(front, u)) + is_opaque(grid, cell_step(front, v));
        packed |= (sides == 2 ? 3 : sides + is_opaque(grid, cell_step(cell_step(front, u), v)))
                  << 2 * corner;
    }
    return packed;
}

// Returns the number of faces.
static int assert_covers(const six_grid *grid, const six_quad *quads, size_t count) {
    Box cells = inside(grid);
    uint8_t *seen = NEW_ARRAY(uint8_t, (size_t)box_volume(box_grow(cells, 1)));
    int faces = 0;
    for (const six_quad *quad = quads; count > 0 && quad < quads + count; quad++) {
        Box box = box_of_cell(cell_at(quad->x, quad->y, quad->z));
        box.high.axis[plane_u_axis(direction_axis(quad->direction))] += quad->width - 1;
        box.high.axis[plane_v_axis(direction_axis(quad->direction))] += quad->height - 1;
        EACH_CELL (cell, box) {
            assert_true(box_contains(cells, cell) && shows(grid, cell, quad->direction));
            assert_int_equal(quad->value, *at(grid, cell));
            assert_int_equal(quad->occlusion, occlusion_of(grid, cell, quad->direction));
            seen[at(grid, cell) - grid->cells] ^= 1 << quad->direction;
            faces++;
        }
    }
    int expected = 0;
    EACH_CELL (cell, cells) {
        EACH_DIRECTION (direction) {
            expected += shows(grid, cell, direction);
            assert_true((seen[at(grid, cell) - grid->cells] >> direction & 1) ==
                        shows(grid, cell, direction));
        }
    }
    assert_int_equal(faces, expected);
    free(seen);
    return faces;
}

static const Cell SIZES[] = {{{1, 1, 1}},    {{32, 32, 32}}, {{31, 33, 5}},
                             {{16, 70, 16}}, {{65, 2, 64}},  {{3, 1, 200}}};

static void grids_of_any_size_are_meshed_and_patched(void **unused) {
    (void)unused;
    six_mesher *mesher = six_mesher_create();
    Random random = {5};
    int spared = 0; // by merging
    for (size_t i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        six_grid grid = random_grid(SIZES[i / 2], &random);
        grid.flags = i % 2 * SIX_GRID_NO_OCCLUSION;
        const six_quad *quads = NULL;
        size_t count = 0;
        assert_true(six_mesher_run(mesher, &grid, &quads, &count, NULL));
        spared += assert_covers(&grid, quads, count) - (int)count;

        six_patch *patch = six_patch_create(mesher, &grid, NULL);
        quads = six_patch_quads(patch, &count);
        six_quad *copy = NEW_ARRAY(six_quad, count + 10000);
        if (count > 0) memcpy(copy, quads, count * sizeof *copy);
        for (int edit = 1; edit <= 600; edit++) {
            Cell cell = random_cell(&grid, &random);
            *at(&grid, cell) = VALUES[random_int(&random, 0, COUNT_OF(VALUES) - 1)];
            assert_true(six_patch_set(patch, cell.x, cell.y, cell.z, *at(&grid, cell), NULL));
            if (edit % 3 != 0) continue;
            size_t changed = 0;
            const uint32_t *changes = six_patch_take_changes(patch, &changed);
            quads = six_patch_quads(patch, &count);
            assert_in_range(changed, 0, 3 * 60);
            for (size_t n = 0; n < changed; n++) copy[changes[n]] = quads[changes[n]];
        }
        assert_int_equal(assert_covers(&grid, copy, count), count);
        six_patch_destroy(patch);
        free(copy);
        free((void *)grid.cells);
    }
    assert_true(spared > 10000);
    six_mesher_destroy(mesher);
}

static Vec3 vector_at(const float *numbers, size_t index) {
    return vec3_of(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]);
}

static void arrays_face_outward_in_each_convention(void **unused) {
    (void)unused;
    enum { COUNT = 20000 };
    six_quad *quads = NEW_ARRAY(six_quad, COUNT);
    for (int i = 0; i < COUNT; i++)
        quads[i] = (six_quad){100, 200, 300, (uint16_t)i, 2, 3, (uint8_t)(i % 6), 3};
    for (int unity = 0; unity < 2; unity++) {
        six_arrays *arrays = six_arrays_create(quads, COUNT, unity ? SIX_ARRAYS_UNITY : 0, NULL);
        assert_null(six_arrays_part(arrays, 1 + unity));
        const six_part *part = six_arrays_part(arrays, unity);
        assert_int_equal(part->values[part->quad_count - 1], COUNT - 1);
        for (size_t n = 0; n < 6; n++) {
            Vec3 points[3];
            for (size_t i = 0; i < 3; i++)
                points[i] = vector_at(part->positions, unity ? part->short_indices[6 * n + i]
                                                             : part->indices[6 * n + i]);
            Vec3 normal = direction_vector(part->values[n] % 6);
            normal.z *= unity ? -1 : 1;
            assert_true(vec3_dot(vector_at(part->normals, 4 * n), normal) == 1);
            assert_true(
                vec3_dot(vec3_cross(vec3_sub(points[1], points[0]), vec3_sub(points[2], points[0])),
                         normal) == 6);
            for (size_t i = 4 * n; i < 4 * n + 4; i++) {
                Vec3 from =
                    vec3_sub(vector_at(part->positions, i), vec3_of(100, 200, unity ? -300 : 300));
                assert_int_equal(part->occlusions[i], vec3_length(from) <= 1 ? 3 : 0);
                if (normal.y == 0)
                    assert_true(part->uvs[2 * i + 1] == (unity ? from.y : 3 - from.y));
            }
        }
        six_arrays_destroy(arrays);
    }
    free(quads);
}

static void bad_input_is_refused_by_name(void **unused) {
    (void)unused;
    enum { SIDE = 34 };
    static uint16_t cells[(SIDE + 2) * (SIDE + 2) * (SIDE + 2)];
    struct {
        six_grid grid;
        int64_t from_the_future;
    } newer = {{sizeof newer, cells, NULL, 0, {SIDE, SIDE, SIDE}}, 0};
    six_mesher *mesher = six_mesher_create();
    six_error error;
    six_patch *patch = six_patch_create(mesher, &newer.grid, &error);
    assert_false(six_patch_set(patch, 0, SIDE + 1, INT32_MIN, 1, &error));
    assert_says(error, "outside the grid");
    six_patch_destroy(patch);
    newer.from_the_future = 1;
    for (size_t i = 0; i < COUNT_OF(cells); i++) cells[i] = (uint16_t)i;
    const struct {
        const six_grid *grid;
        const char *cause;
    } cases[] = {{&newer.grid, "does not know"},
                 {NULL, "no cells"},
                 {&(six_grid){0, cells}, "struct_size"},
                 {&(six_grid){sizeof(six_grid), cells, .size = {1, 0, 1}}, "not 0"},
                 {&(six_grid){sizeof(six_grid), cells, .size = {9999, 9999, 9999}}, "the limit"},
                 {&(six_grid){sizeof(six_grid), cells, .size = {1, 1, 1}, 2}, "unknown flag"},
                 {&(six_grid){sizeof(six_grid), cells, .size = {SIDE, SIDE, SIDE}}, "too many"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(six_patch_create(mesher, cases[i].grid, &error));
        assert_says(error, cases[i].cause);
    }
    assert_null(six_arrays_create(&(six_quad){0}, 1, 0, &error));
    assert_says(error, "quad 0");
    six_mesher_destroy(mesher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_of_any_size_are_meshed_and_patched),
        cmocka_unit_test(arrays_face_outward_in_each_convention),
        cmocka_unit_test(bad_input_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
