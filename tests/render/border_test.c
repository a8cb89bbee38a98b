// The vein that shows a border between regions on the rock.
#include "support/studio.h"

static int count_vein(const Image *image) {
    int count = 0;
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + 4 * WIDTH * HEIGHT;
         pixel += 4)
        count += pixel[1] > pixel[0] + 30 && pixel[2] > pixel[0] + 30;
    return count;
}

// Looks down at the floor of a small dark room, from near its ceiling.
static int vein_in_room(Studio *studio, Vec3 floor, Vec3 up) {
    Cell middle = cell_of(vec3_step(floor, up, 1.5));
    for (int half = 2; half > 0; half--) {
        Box box = box_grow(box_of_cell(middle), half);
        run(studio, "fill %d %d %d %d %d %d %s", box.low.x, box.low.y, box.low.z, box.high.x,
            box.high.y, box.high.z, half == 2 ? "stone" : "air");
    }
    shoot(studio, vec3_step(floor, up, 2), vec3_scale(up, -1));
    return count_vein(&studio->image);
}

static void a_border_glows_in_the_dark_on_every_face_and_nowhere_else(void **state) {
    (void)state;
    Studio studio = studio_open(
        "vein", &(WorldRecipe){.kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 128});
    run(&studio, "view 48");
    EACH_DIRECTION (region) {
        studio.picture.graphics = region == MINUS_Z ? GRAPHICS_HIGH : GRAPHICS_LOW;
        Vec3 up = direction_vector(region);
        Vec3 aside = vec3_of(up.y, up.z, up.x);
        Vec3 floor = vec3_scale(up, 30);
        assert_in_range(vein_in_room(&studio, vec3_step(floor, aside, 30.2), up), 300, 8000);
        assert_int_equal(vein_in_room(&studio, vec3_step(floor, aside, 24.2), up), 0);
    }
    studio_close(&studio);
}

static void the_flat_world_has_none(void **state) {
    (void)state;
    Studio studio =
        studio_open("no vein", &(WorldRecipe){.kind = WORLD_FLAT, .terrain = TERRAIN_EMPTY});
    run(&studio, "view 48");
    assert_int_equal(vein_in_room(&studio, vec3_of(30.2, 30, 0), vec3_of(0, 1, 0)), 0);
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_border_glows_in_the_dark_on_every_face_and_nowhere_else),
        cmocka_unit_test(the_flat_world_has_none),
    };
    return RUN_PICTURE_TESTS(tests);
}
