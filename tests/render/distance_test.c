// Pictures of what is far away: levels of detail, edits from afar, and other bodies.
#include "base/system.h"
#include "platform/window.h"
#include "support/player_stage.h"
#include "support/studio.h"

static Studio open_world(const char *name, WorldKind kind, int size) {
    Studio studio =
        studio_open(name, &(WorldRecipe){.kind = kind, .size = size, .seed = "7", .generator = 1});
    run(&studio, "view 32");
    return studio;
}

static Vec3 ray_of(const Camera *camera, int x, int y) {
    double scale = tan(FIELD_OF_VIEW * M_PI / 360) / (HEIGHT / 2.0);
    Vec3 along = vec3_step(camera->forward, camera->up, (HEIGHT / 2.0 - y - 0.5) * scale);
    return vec3_step(along, vec3_cross(camera->forward, camera->up),
                     (x + 0.5 - WIDTH / 2.0) * scale);
}

// Every ray that would reach the rock under the deepest sea must have met something.
static void assert_no_crack(const Studio *studio) {
    const Land *land = client_land(studio->client, HOME);
    const Camera *camera = &studio->picture.camera;
    int covered = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        Vec3 along = ray_of(camera, i % WIDTH, i / WIDTH);
        double rock = 0.97 * land->sea - land->depth - 4;
        bool ground = land->space.flat
                          ? (camera->eye.y - rock) * hypot(along.x, along.z) < -along.y * 4096
                          : cube_hides(rock, camera->eye,
                                       box_of_cell(cell_of(vec3_step(camera->eye, along, 1e6))));
        const uint8_t *pixel = &studio->image.pixels[4 * (size_t)i];
        covered += ground;
        if (ground && pixel[0] > 250 && pixel[1] < 5 && pixel[2] > 250) {
            fail_msg("from %.1f %.1f %.1f there is a crack at pixel %d %d", camera->eye.x,
                     camera->eye.y, camera->eye.z, i % WIDTH, i / WIDTH);
        }
    }
    assert_true(covered > WIDTH * HEIGHT / 100);
}

// Most of the pictures are taken as the game takes them, with whatever is ready.
static void descend(Studio *studio, Vec3 ground, Vec3 up, double top) {
    Client *client = studio->client;
    studio->picture.magenta = true;
    for (int step = 0; top * pow(0.8, step) > 3; step++) {
        double height = top * pow(0.8, step);
        Vec3 aside = vec3_step(vec3_scale(vec3_of(up.y, up.z, up.x), cos(step)),
                               vec3_of(up.z, up.x, up.y), sin(step));
        Vec3 eye = vec3_step(ground, up, height);
        Vec3 along = vec3_step(aside, up, step % 2 == 0 ? -3 : -0.2 - fmin(height / 100, 2));
        if (step % 4 == 0) {
            shoot(studio, eye, along);
        } else {
            studio_aim(studio, eye, along);
            scenery_stream(client_scenery(client), 1);
            system_sleep(0.03);
            scenery_stream(client_scenery(client), 1);
            free(studio->image.pixels);
            Error error;
            assert_true(renderer_read(studio->renderer, &studio->picture, &studio->image, &error));
        }
        assert_no_crack(studio);
    }
}

static Vec3 ground_over(const Land *land, Column column) {
    double altitude = fmax(land_altitude(land, land_point(land, column)), 0);
    return cell_centre(column_cell(column, land_ground(land, altitude) + 12));
}

static void a_descent_to_a_planet_shows_no_crack(void **unused) {
    (void)unused;
    // The sea of each lies on a plane of the finer levels only.
    static const int sizes[] = {448, 65536};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Studio studio = open_world(i == 0 ? "small" : "large", WORLD_PLANET, sizes[i]);
        const Land *land = client_land(studio.client, HOME);
        Column column = {i == 0 ? MINUS_Z : PLUS_X, land->sea - 50, -37};
        descend(&studio, ground_over(land, column), direction_vector(column.region),
                2.0 * sizes[i]);
        studio_close(&studio);
    }
}

static void a_descent_to_the_flat_world_shows_land_out_to_4096_blocks(void **unused) {
    (void)unused;
    Studio studio = open_world("flat", WORLD_FLAT, 512);
    const Land *land = client_land(studio.client, HOME);
    descend(&studio, ground_over(land, (Column){PLUS_Y, -1000000000, 77}), vec3_of(0, 1, 0), 2000);
    studio_close(&studio);
}

static void large_builds_and_digs_show_from_afar(void **unused) {
    (void)unused;
    Studio studio = open_world("built", WORLD_SYSTEM, 512);
    Client *client = studio.client;
    run(&studio, "time noon");
    // A roof that is one block thick, and a pit with a blue floor.
    run(&studio, "fill 32 240 -64 127 240 31 paint[color=f00]");
    run(&studio, "fill -128 127 -32 -65 127 31 paint[color=00f]");
    run(&studio, "fill -128 128 -32 -65 250 31 air");
    run(&studio, "save");
    studio.picture.magenta = true;
    for (int height = 320; height < 12000; height *= 3) {
        studio.picture.field_of_view = height < 1000 ? 0 : 10;
        shoot(&studio, vec3_of(80, height, -16), vec3_of(0, -1, 0));
        Vec3 roof = middle_colour(&studio);
        assert_true(roof.x > 150 && roof.y < 60 && roof.z < 70);
        if (height > 3000) continue;
        shoot(&studio, vec3_of(-96, height, 0), vec3_of(0, -1, 0));
        Vec3 floor = middle_colour(&studio);
        assert_true(floor.z > 100 && floor.x < 60 && floor.y < 70);
    }
    // It is seen from the moon's frame too, and goes when it is taken down.
    const StarSystem *system = client_system(client);
    int moon = system_find(system, "moon");
    Transform there = system_transform(system, HOME, moon, (double)client_state(client)->clock);
    for (int gone = 0; gone < 2; gone++) {
        run(&studio, "tp 0 0 0 moon");
        shoot(&studio, transform_point(&there, vec3_of(80, 900, -16)),
              rotation_apply(there.turn, vec3_of(0, -1, 0)));
        assert_int_equal(middle_colour(&studio).x > middle_colour(&studio).y + 100, !gone);
        run(&studio, "tp 0 900 0 home");
        run(&studio, "fill 32 240 -64 127 240 31 air");
    }
    studio_close(&studio);
}

static double brightness_from(Studio *studio, Vec3 eye) {
    shoot(studio, eye, vec3_scale(eye, -1));
    return vec3_length(middle_colour(studio));
}

static void the_moon_has_phases_and_goes_dark_in_homes_shadow(void **unused) {
    (void)unused;
    Studio studio = open_world("moon", WORLD_SYSTEM, 512);
    Client *client = studio.client;
    const StarSystem *system = client_system(client);
    int moon = system_find(system, "moon");
    int64_t *clock = &studio.world->sim.clock;
    Vec3 centre = vec3_of(0, 0, 0);
    run(&studio, "tp 0 300 0 moon");
    Vec3 sun = system_sun(system, moon, centre, (double)*clock);
    double full = brightness_from(&studio, vec3_scale(sun, 500));
    assert_between(brightness_from(&studio, vec3_scale(sun, -500)), 10, full / 3);
    for (double sunshine = 1; sunshine > 0;) {
        *clock += 200;
        assert_true(*clock < 50 * DAY_TICKS);
        sun = system_sun(system, moon, centre, (double)*clock);
        Eclipse eclipse = system_eclipse(system, moon, centre, (double)*clock);
        eclipse.radius *= 0.5;
        sunshine = eclipse_sunshine(&eclipse, sun, centre);
    }
    assert_between(brightness_from(&studio, vec3_scale(sun, 500)), 10, full / 2);
    studio_close(&studio);
}

static void the_sky_thins_to_black_and_the_air_glows_round_its_cube(void **unused) {
    (void)unused;
    Studio studio = open_world("air", WORLD_PLANET, 128);
    run(&studio, "time noon");
    double last = 255;
    for (int height = 100; height <= 180; height += 20) {
        shoot(&studio, vec3_of(0, height, 0), vec3_of(1, 1, 1));
        assert_between(middle_colour(&studio).z, 0, last);
        last = middle_colour(&studio).z;
    }
    assert_between(last, 0, 15);
    shoot(&studio, vec3_of(400, 62, 0), vec3_of(-1, 0, 0));
    Vec3 glow = middle_colour(&studio);
    assert_true(glow.z > 50 && glow.z > glow.x);
    studio_close(&studio);
}

static void occlusion_culling_takes_out_most_quads_and_changes_no_pixel(void **state) {
    (void)state;
    for (WorldKind kind = WORLD_PLANET; kind <= WORLD_FLAT; kind++) {
        Studio studio = studio_open(kind == WORLD_FLAT ? "sifted-flat" : "sifted",
                                    &(WorldRecipe){kind, TERRAIN_NATURAL, 256, "bench", 1});
        run(&studio, "view 64");
        run(&studio, "horizon 512");
        run(&studio, "fill ~2 ~ ~-3 ~3 ~1 ~3 glass");
        run(&studio, "fill ~-3 ~ ~2 ~3 ~ ~3 stairs");
        studio.picture.width = 643;
        studio.picture.height = 361;
        int quads[2] = {0};
        for (int i = 0; i < 5; i++) {
            Vec3 eye = vec3_add(studio.world->sim.start, vec3_of(0.1, 1.6 + i * i * i / 2.0, 0.2));
            uint8_t *whole = NULL;
            size_t size = (size_t)4 * 643 * 361;
            for (int culls = 0; culls < 2; culls++) {
                studio.picture.draws_hidden = !culls;
                shoot(&studio, eye, vec3_of(cos(1.3 * i), -0.1 * i, sin(1.3 * i)));
                quads[culls] += studio.picture.quads;
                if (!culls) whole = memory_copy(studio.image.pixels, size);
            }
            int differing = 0;
            for (size_t at = 0; at < size; at++) differing += whole[at] != studio.image.pixels[at];
            assert_int_equal(differing, 0);
            free(whole);
        }
        assert_true(!window_draws_in_software() || 3 * quads[1] < 2 * quads[0]);
        studio_close(&studio);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(occlusion_culling_takes_out_most_quads_and_changes_no_pixel),
        cmocka_unit_test(a_descent_to_a_planet_shows_no_crack),
        cmocka_unit_test(a_descent_to_the_flat_world_shows_land_out_to_4096_blocks),
        cmocka_unit_test(large_builds_and_digs_show_from_afar),
        cmocka_unit_test(the_moon_has_phases_and_goes_dark_in_homes_shadow),
        cmocka_unit_test(the_sky_thins_to_black_and_the_air_glows_round_its_cube),
    };
    return RUN_PICTURE_TESTS(tests);
}
