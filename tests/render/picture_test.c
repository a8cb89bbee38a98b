// What the renderer really draws, off screen.
#include "support/studio.h"

// An empty world at noon.
static Studio open_studio(const char *name, WorldKind kind) {
    Studio studio =
        studio_open(name, &(WorldRecipe){.kind = kind, .terrain = TERRAIN_EMPTY, .size = 128});
    run(&studio, "view 96");
    run(&studio, "time noon");
    return studio;
}

static int count_magenta(const Image *image) {
    int count = 0;
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + 4 * WIDTH * HEIGHT;
         pixel += 4) {
        // With four samples a pixel, one that shows the background adds a quarter of it.
        count += pixel[0] > pixel[1] + 40 && pixel[2] > pixel[1] + 40;
    }
    return count;
}

static Vec3 random_vector(Random *random, double reach) {
    Vec3 vector;
    for (int axis = 0; axis < 3; axis++) vector.axis[axis] = (2 * random_unit(random) - 1) * reach;
    return vector;
}

// The walls are dotted with other blocks, so that long merged quads meet short ones everywhere.
static void a_sealed_room_shows_no_magenta(void **state) {
    (void)state;
    Studio studio = open_studio("room", WORLD_PLANET);
    Random random = {1};
    run(&studio, "fill -21 -21 -21 20 20 20 stone");
    for (int i = 0; i < 600; i++) {
        Cell cell = cell_of(random_vector(&random, 20));
        cell.axis[i % 3] = i % 2 == 0 ? -21 : 20;
        run(&studio, "set %d %d %d %s", cell.x, cell.y, cell.z, i % 5 == 0 ? "planks" : "moss");
    }
    run(&studio, "fill -20 -20 -20 19 19 19 air");
    studio.picture.magenta = true;
    for (int i = 0; i < 90; i++) {
        studio.picture.graphics = i < 80 ? GRAPHICS_LOW : GRAPHICS_HIGH;
        // A third of the views are along a wall from close by, where cracks are likeliest.
        Vec3 eye = random_vector(&random, 19.7);
        if (i % 3 == 0) eye.axis[i / 3 % 3] = 19.7;
        shoot(&studio, eye, random_vector(&random, 1));
        assert_int_equal(count_magenta(&studio.image), 0);
    }
    run(&studio, "set 0 20 0 air");
    shoot(&studio, vec3_of(0.5, 10, 0.5), vec3_of(0, 1, 0));
    assert_true(count_magenta(&studio.image) > 50);
    studio_close(&studio);
}

// Looks at a white lamp-lit backdrop through `layers`, nearest first. The second is in `cell`.
static Vec3 colour_through(Studio *studio, Cell cell, Direction toward_eye,
                           const char *const layers[3]) {
    Vec3 out = direction_vector(toward_eye);
    for (int i = 0; i < 3; i++) {
        Cell at = cell_of(vec3_step(cell_centre(cell), out, 1 - i));
        run(studio, "set %d %d %d %s", at.x, at.y, at.z, layers[i]);
    }
    shoot(studio, vec3_add(vec3_step(cell_centre(cell), out, 3), vec3_of(0.07, 0.05, 0.03)),
          vec3_scale(out, -1));
    return middle_colour(studio);
}

static void assert_differs(Vec3 a, Vec3 b) { assert_true(vec3_length(vec3_sub(a, b)) > 12); }

static void translucent_faces_blend_in_order_from_every_side(void **state) {
    (void)state;
    Studio studio = open_studio("glass", WORLD_FLAT);
    // Within one chunk, and with a border before and behind the middle layer.
    const Cell cells[] = {{{10, 10, 10}}, {{-1, -1, -1}}, {{32, 32, 32}}};
    for (size_t n = 0; n < COUNT_OF(cells); n++) {
        EACH_DIRECTION (side) {
            Cell cell = cells[n];
            Vec3 glass =
                colour_through(&studio, cell, side, (const char *[]){"red_glass", "air", "paint"});
            Vec3 water =
                colour_through(&studio, cell, side, (const char *[]){"air", "water", "paint"});
            Vec3 water_behind = colour_through(&studio, cell, side,
                                               (const char *[]){"red_glass", "water", "paint"});
            Vec3 over_black = colour_through(
                &studio, cell, side, (const char *[]){"red_glass", "water", "paint[color=000]"});
            Vec3 glass_behind = colour_through(&studio, cell, side,
                                               (const char *[]){"water", "red_glass", "paint"});
            Vec3 clear_glass =
                colour_through(&studio, cell, side, (const char *[]){"glass", "water", "paint"});
            assert_differs(water_behind, glass);
            assert_differs(water_behind, water);
            assert_differs(water_behind, over_black);
            assert_differs(glass_behind, water);
            // The nearer colour has the greater say.
            assert_true(water_behind.x - water_behind.z > glass_behind.x - glass_behind.z + 30);
            assert_true(clear_glass.z > clear_glass.x + 30);
            colour_through(&studio, cell, side, (const char *[]){"air", "air", "air"});
        }
    }
    studio_close(&studio);
}

static void from_under_water_glass_and_the_surface_show(void **state) {
    (void)state;
    Studio studio = open_studio("diving", WORLD_FLAT);
    run(&studio, "fill -6 -6 -6 6 1 6 water");
    Vec3 eye = vec3_of(0.43, -0.55, 0.47);
    EACH_DIRECTION (side) {
        shoot(&studio, eye, direction_vector(side));
        Vec3 water = middle_colour(&studio);
        assert_true(water.z > water.x + 30);
        Cell cell = cell_step(cell_step(cell_of(eye), side), side);
        run(&studio, "set %d %d %d red_glass", cell.x, cell.y, cell.z);
        shoot(&studio, eye, direction_vector(side));
        Vec3 glass = middle_colour(&studio);
        assert_true(glass.x - glass.z > water.x - water.z + 20);
        run(&studio, "set %d %d %d water", cell.x, cell.y, cell.z);
    }
    // Against magenta, nothing but the surface is there to tint the view upward.
    studio.picture.magenta = true;
    shoot(&studio, eye, vec3_of(0, 1, 0));
    assert_true(middle_colour(&studio).y > 20 && middle_colour(&studio).x > 60);
    studio_close(&studio);
}

static void the_picture_is_the_same_a_billion_blocks_out(void **state) {
    (void)state;
    Studio studio = open_studio("far", WORLD_FLAT);
    const int places[] = {0, 1000000000, -1000000000};
    uint8_t *first = NULL;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        run(&studio, "tp %d 0 %d", places[i], places[i]);
        run(&studio, "fill ~-40 -2 ~-40 ~40 -1 ~40 grass");
        run(&studio, "fill ~2 -1 ~-9 ~6 -1 ~-4 water");
        run(&studio, "fill ~-3 0 ~-7 ~-1 2 ~-6 bricks");
        run(&studio, "fill ~-1 0 ~-4 ~1 0 ~-3 poppy");
        run(&studio, "set ~ 0 ~-5 torch");
        shoot(&studio, vec3_of(places[i] + 0.375, 2.125, places[i] + 0.625),
              vec3_of(0.1, -0.3, -1));
        assert_true(studio.picture.quads > 50);
        if (first == NULL) first = memory_copy(studio.image.pixels, 4 * WIDTH * HEIGHT);
        assert_memory_equal(first, studio.image.pixels, 4 * WIDTH * HEIGHT);
    }
    free(first);
    studio_close(&studio);
}

static void an_edit_shows_in_the_next_frame_for_a_few_quads(void **state) {
    (void)state;
    Studio studio = open_studio("edit", WORLD_FLAT);
    run(&studio, "fill -20 -3 -20 20 -1 20 paint[color=f00]");
    run(&studio, "fill -20 0 -20 20 0 20 paint[color=0f0]");
    shoot(&studio, vec3_of(0.5, 3, 0.5), vec3_of(0, -1, 0));
    assert_true(middle_colour(&studio).y > 200);
    // The cell is in a corner of its chunk, and the face that it bares is in another.
    run(&studio, "set 0 0 0 air");
    Error error;
    assert_true(renderer_draw(studio.renderer, &studio.picture, 0, &error));
    assert_in_range(studio.picture.quads_uploaded, 5, 24);
    assert_true(renderer_draw(studio.renderer, &studio.picture, 0, &error));
    assert_int_equal(studio.picture.quads_uploaded, 0);
    shoot(&studio, vec3_of(0.5, 3, 0.5), vec3_of(0, -1, 0));
    assert_true(middle_colour(&studio).x > 100 && middle_colour(&studio).y < 30);
    studio_close(&studio);
}

static void each_face_has_its_own_day_and_the_sun_casts_shadows(void **state) {
    (void)state;
    Studio studio = open_studio("day", WORLD_PLANET);
    run(&studio, "fill -30 -30 -30 29 29 29 paint");
    shoot(&studio, vec3_of(0.5, 33, 0.5), vec3_of(0, -1, 0));
    double noon = middle_colour(&studio).y;
    shoot(&studio, vec3_of(0.5, -33, 0.5), vec3_of(0, 1, 0));
    assert_true(noon > 220);
    assert_in_range((int)middle_colour(&studio).y, 40, 100);

    // The noon sun stands toward (-1, 2, -1), so this shades the middle and leaves its sky open.
    run(&studio, "fill -7 40 -7 -3 40 -3 stone");
    shoot(&studio, vec3_of(0.5, 33, 0.5), vec3_of(0, -1, 0));
    assert_true(middle_colour(&studio).y == noon);
    studio.picture.graphics = GRAPHICS_HIGH;
    shoot(&studio, vec3_of(0.5, 33, 0.5), vec3_of(0, -1, 0));
    assert_true(middle_colour(&studio).y < noon - 40);
    shoot(&studio, vec3_of(8.5, 33, 0.5), vec3_of(0, -1, 0));
    assert_true(middle_colour(&studio).y > noon - 5);
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sealed_room_shows_no_magenta),
        cmocka_unit_test(translucent_faces_blend_in_order_from_every_side),
        cmocka_unit_test(from_under_water_glass_and_the_surface_show),
        cmocka_unit_test(the_picture_is_the_same_a_billion_blocks_out),
        cmocka_unit_test(an_edit_shows_in_the_next_frame_for_a_few_quads),
        cmocka_unit_test(each_face_has_its_own_day_and_the_sun_casts_shadows),
    };
    return RUN_PICTURE_TESTS(tests);
}
