// The cube laid out as a map, and bearings over its edges.
#include "space/unfolding.h"
#include "support/testing.h"

enum { HALF = 100 };

static Body cube(void) { return (Body){.space = space_cube(256), .ground = HALF}; }

static Vec3 on_surface(const Unfolding *unfolding, PlanePoint point) {
    const UnfoldedFace *face = unfolding_face_at(unfolding, point);
    return cell_centre(column_cell(unfolded_column(face, point), HALF));
}

static void neighbours_on_the_map_are_neighbours_on_the_cube(void **unused) {
    (void)unused;
    Body body = cube();
    EACH_DIRECTION (middle) {
        Unfolding unfolding = unfolding_of(&body, middle);
        unsigned regions = 0;
        for (int i = 0; i < unfolding.count; i++) {
            const UnfoldedFace *face = &unfolding.faces[i];
            regions |= 1U << face->region;
            // It is seen from outside, and so is not mirrored.
            assert_int_equal(direction_nearest(vec3_cross(face->down, face->right)), face->region);
        }
        assert_int_equal(regions, 63);
        assert_int_equal(unfolding.faces[0].region, middle);
        assert_null(unfolding_face_at(&unfolding, (PlanePoint){HALF + 1, HALF + 1}));
        for (int i = -3 * HALF; i < 5 * HALF - 1; i++) {
            for (int down = 0; down <= (i < 3 * HALF - 1); down++) {
                PlanePoint here = down ? (PlanePoint){30.5, i + 0.5} : (PlanePoint){i + 0.5, 30.5};
                PlanePoint next = {here.x + !down, here.y + down};
                Vec3 position = on_surface(&unfolding, here);
                assert_true(vec3_length(vec3_sub(position, on_surface(&unfolding, next))) < 1.5);
                PlanePoint back = unfolding_point(&unfolding, position);
                assert_true(back.x == here.x && back.y == here.y);
            }
        }
    }
}

// Over each edge it goes straight on.
static void following_a_bearing_leads_there_from_any_face(void **unused) {
    (void)unused;
    Body body = cube();
    body.ground += 0.5;
    EACH_DIRECTION (from) {
        EACH_DIRECTION (to) {
            Vec3 at = cell_centre(column_cell((Column){from, 40, -70}, HALF));
            Vec3 goal = cell_centre(column_cell((Column){to, 10, 25}, HALF));
            Region region = from;
            Vec3 heading = surface_bearing(&body, region, at, goal);
            for (int steps = 0; vec3_length(vec3_sub(at, goal)) > 20; steps++) {
                assert_true(steps < 5 * HALF);
                at = vec3_add(at, heading);
                Region next = direction_nearest(at);
                heading = rotation_apply(region_turn(region, next, heading), heading);
                region = next;
                Vec3 up = direction_vector(region);
                at = vec3_step(vec3_flatten(at, up), up, body.ground);
                assert_true(vec3_dot(heading, surface_bearing(&body, region, at, goal)) > 0.99);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_on_the_map_are_neighbours_on_the_cube),
        cmocka_unit_test(following_a_bearing_leads_there_from_any_face)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
