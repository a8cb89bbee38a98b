#include "voxel/ray.h"

#include "support/scenery.h"

enum { REACH = 5 };

static bool holds_across(Bounds bounds, Vec3 point, int skipped_axis) {
    for (int axis = 0; axis < 3; axis++) {
        if (axis != skipped_axis && (point.axis[axis] < bounds.low.axis[axis] ||
                                     point.axis[axis] >= bounds.high.axis[axis]))
            return false;
    }
    return true;
}

// Tries each side of a box, which is given relative to the ray's origin.
static void try_box(Bounds bounds, Cell cell, bool solid, Vec3 along, RayHit *best) {
    if (solid && holds_across(bounds, vec3_of(0, 0, 0), -1)) *best = (RayHit){.cell = cell};
    EACH_DIRECTION (face) {
        int axis = direction_axis(face);
        if (along.axis[axis] * direction_sign(face) >= 0) continue;
        double distance =
            (direction_sign(face) > 0 ? bounds.high : bounds.low).axis[axis] / along.axis[axis];
        if (distance >= 0 && distance < best->distance &&
            holds_across(bounds, vec3_scale(along, distance), axis))
            *best = (RayHit){.cell = cell, .face = face, .distance = distance};
    }
}

static RayHit try_every_block(const Volume *volume, Vec3 origin, Vec3 along, RayMeets meets) {
    RayHit best = {.distance = INFINITY};
    Box near = box_grow(box_between(cell_of(origin), cell_of(vec3_step(origin, along, REACH))), 1);
    EACH_CELL (cell, near) {
        const StateInfo *info = volume_info(volume, cell);
        if (meets == RAY_MEETS_SOLIDS ? !info->solid : info->block->shape == SHAPE_LIQUID) continue;
        Bounds bounds[SHAPE_MAX_PARTS];
        int count = volume_bounds(volume, cell, bounds);
        for (int i = 0; i < count; i++)
            try_box(bounds_move(bounds[i], vec3_scale(origin, -1)), cell, info->solid, along,
                    &best);
    }
    return best;
}

static bool check_ray(const Volume *volume, Vec3 origin, Vec3 along, RayMeets meets) {
    RayHit expected = try_every_block(volume, origin, along, meets);
    RayHit hit;
    bool found = ray_cast(volume, origin, along, REACH, meets, &hit);
    assert_int_equal(found, expected.distance <= REACH);
    if (!found) return false;
    assert_true(cell_equal(hit.cell, expected.cell));
    assert_true(hit.distance == expected.distance);
    assert_true(hit.distance == 0 || hit.face == expected.face);
    Vec3 point = vec3_add(cell_corner(hit.cell), hit.point);
    assert_true(vec3_length(vec3_sub(point, vec3_step(origin, along, hit.distance))) < 1e-6);
    return true;
}

static void picking_equals_exact_tests_of_every_box(void **unused) {
    (void)unused;
    static const Cell sites[] = {{{0, 0, 0}},
                                 {{1000000000, 30000, -1000000000}},
                                 {{-32, -32, -32}},
                                 {{0, 0, 0}},
                                 {{32, -32, 0}}};
    for (size_t seed = 0; seed < COUNT_OF(sites); seed++) {
        Random random = {seed};
        Rubble rubble = {.seed = seed,
                         .space = seed < 2 ? space_flat() : space_cube(128),
                         .ceiling = INT32_MAX,
                         .specks = 0.25,
                         .state_count = COUNT_OF(rubble.states)};
        for (size_t i = 0; i < COUNT_OF(rubble.states); i++)
            rubble.states[i] = random_state(&random);
        Volume *volume = rubble_volume(&rubble);
        int hits = 0;
        for (int i = 0; i < 6000; i++) {
            Vec3 origin = cell_corner(random_cell(&random, box_grow(box_of_cell(sites[seed]), 10)));
            Vec3 along;
            for (int axis = 0; axis < 3; axis++) {
                origin.axis[axis] += random_unit(&random);
                // Some rays lie in a plane of the grid, and some run along an axis.
                bool still = axis != i % 3 && random_int(&random, 0, 4) == 0;
                along.axis[axis] = still ? 0 : random_unit(&random) - 0.5;
            }
            hits += check_ray(volume, origin, vec3_unit(along),
                              i % 2 == 0 ? RAY_MEETS_BLOCKS : RAY_MEETS_SOLIDS);
        }
        assert_in_range(hits, 2000, 5500);
        volume_destroy(volume);
    }
}

static void a_ray_down_a_grid_line_meets_the_cells_that_own_it(void **unused) {
    (void)unused;
    Volume *volume = volume_create(space_flat(), test_content(), NULL, NULL);
    StateChoice slab = state_choice_of(test_state("slab"));
    volume_fill(volume, (Box){cell_at(-34, -1, -2), cell_at(-30, -1, 2)}, &slab);
    RayHit hit;
    Vec3 down = direction_vector(MINUS_Y);
    assert_true(ray_cast(volume, vec3_of(-32, 4.5, 0), down, REACH, RAY_MEETS_BLOCKS, &hit));
    assert_true(cell_equal(hit.cell, cell_at(-32, -1, 0)));
    assert_true(hit.face == PLUS_Y && hit.distance == REACH && hit.point.y == 0.5);
    assert_false(ray_cast(volume, vec3_of(-32, 4.51, 0), down, REACH, RAY_MEETS_BLOCKS, &hit));
    volume_destroy(volume);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picking_equals_exact_tests_of_every_box),
        cmocka_unit_test(a_ray_down_a_grid_line_meets_the_cells_that_own_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
