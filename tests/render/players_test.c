// Other players, as the renderer really draws them.
#include <stdio.h>

#include "base/system.h"
#include "game/play/screenshot.h"
#include "render/view/affine.h"
#include "server/world/players.h"
#include "support/player_stage.h"
#include "support/studio.h"

enum { GROUND = 24 };

// A bare cube of stone.
static Studio open_studio(const char *name) {
    Studio studio = studio_open(
        name, &(WorldRecipe){.kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 256});
    run(&studio, "view 96");
    run(&studio, "fill -24 -24 -24 23 23 23 stone");
    return studio;
}

static void stand(Studio *studio, const char *name, Vec3 soles, Vec3 facing) {
    run(studio, "join %s", name);
    run(studio, "as %s tp %g %g %g", name, soles.x, soles.y, soles.z);
    run(studio, "as %s look %g %g %g", name, facing.x, facing.y, facing.z);
    run(studio, "as %s fly off", name);
}

typedef struct Difference {
    int pixels;
    int width, height; // of the box round them
    double brightness; // their mean, in the first picture
} Difference;

static Difference difference(const Image *a, const Image *b) {
    Difference found = {0};
    Bounds box = {0};
    for (int i = 0; i < a->width * a->height; i++) {
        const uint8_t *pixel = a->pixels + (ptrdiff_t)4 * i;
        if (memcmp(pixel, b->pixels + (ptrdiff_t)4 * i, 3) == 0) continue;
        int row = i / a->width;
        Vec3 at = vec3_of(i % a->width, row, 0);
        box = found.pixels++ == 0 ? (Bounds){at, at} : bounds_with(box, at);
        found.brightness += (pixel[0] + pixel[1] + pixel[2]) / 3.0;
    }
    found.brightness /= max_int(found.pixels, 1);
    found.width = (int)(box.high.x - box.low.x) + 1;
    found.height = (int)(box.high.y - box.low.y) + 1;
    return found;
}

// What a line takes out of the last picture.
static Difference undone_by(Studio *studio, const char *line) {
    Image before = studio->image;
    studio->image.pixels = NULL;
    run(studio, "%s", line);
    studio_shoot(studio);
    Difference found = difference(&before, &studio->image);
    free(before.pixels);
    return found;
}

static void they_stand_upright_on_every_face_and_over_an_edge(void **unused) {
    (void)unused;
    Studio studio = open_studio("faces");
    EACH_DIRECTION (face) {
        Vec3 up = direction_vector(face);
        Vec3 aside = direction_vector((face + 2) % DIRECTION_COUNT);
        Vec3 ahead = vec3_cross(up, aside);
        Vec3 eye = vec3_step(vec3_step(vec3_scale(up, GROUND + 1), aside, 20), ahead, -4);
        stand(&studio, "Ann", vec3_step(vec3_scale(up, GROUND), aside, 20), vec3_scale(ahead, -1));
        shoot(&studio, eye, ahead);
        assert_int_equal(studio.picture.players, 1);
        assert_int_equal(studio.picture.names.count, 1);
        assert_string_equal(studio.picture.names.items[0].name, "Ann");
        assert_near(vec3_dot(studio.picture.names.items[0].up, up), 1, 0.01);
        Difference shown = undone_by(&studio, "leave Ann");
        // 1.8 blocks, from 4 away, are 58 pixels.
        assert_between(shown.height, 54, 72);
        assert_between(shown.width, 20, 40);
        assert_int_equal(studio.picture.players + studio.picture.names.count, 0);

        // On the next face they lie across the picture.
        stand(&studio, "Ann", vec3_step(vec3_scale(aside, GROUND), up, GROUND - 1), ahead);
        shoot(&studio, vec3_step(vec3_step(eye, aside, 4.8), up, 0.5), vec3_step(ahead, up, -0.6));
        assert_near(vec3_dot(studio.picture.names.items[0].up, aside), 1, 0.01);
        shown = undone_by(&studio, "leave Ann");
        assert_true(shown.width > 1.4 * shown.height);
    }
    studio_close(&studio);
}

// The middle of the pure red pixels, of which there must be some.
static Vec3 red_spot(Studio *studio) {
    studio_shoot(studio);
    Vec3 sum = vec3_of(0, 0, 0);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *pixel = studio->image.pixels + (ptrdiff_t)4 * i;
        int row = i / WIDTH;
        if (pixel[0] > 60 && pixel[1] + pixel[2] < pixel[0] / 4)
            sum = vec3_add(sum, vec3_of(i % WIDTH, row, 1));
    }
    assert_true(sum.z > 30);
    return vec3_scale(sum, 1 / sum.z);
}

static void they_hold_their_item_and_swing_it(void **unused) {
    (void)unused;
    Studio studio = open_studio("limbs");
    stand(&studio, "Ann", vec3_of(0.5, GROUND, 0.5), vec3_of(-1, 0, 0));
    run(&studio, "as Ann select paint[color=f00]");
    run(&studio, "set -3 %d 0 stone", GROUND + 1);
    run(&studio, "wait 30");
    run(&studio, "time noon");
    studio_aim(&studio, vec3_of(0.5, GROUND + 1, -2), vec3_of(0, 0, 1));
    studio.picture.perspective = PERSPECTIVE_FIRST;
    Vec3 rest = red_spot(&studio);
    for (int digs = 0; digs < 2; digs++) {
        if (digs) run(&studio, "as Ann dig");
        double farthest = 0;
        for (int step = 0; step < 4; step++) {
            run(&studio, "wait 3");
            farthest = fmax(farthest, vec3_length(vec3_sub(red_spot(&studio), rest)));
        }
        assert_between(farthest, digs ? 8 : 0, digs ? 80 : 3);
    }
    studio_close(&studio);
}

static void they_wear_their_colours_near_and_far(void **unused) {
    (void)unused;
    Studio studio = open_studio("colours");
    stand(&studio, "Ann", vec3_of(0.5, GROUND, 0.5), vec3_of(0, 0, -1));
    run(&studio, "time noon");
    studio.world->sim.players.items[1]->colours[0] = COLOUR_IS_SET | 0xff0000;
    studio.world->sim.players.items[1]->colours[1] = COLOUR_IS_SET | 0xff0000;
    world_note_player(studio.world, studio.world->sim.players.items[1]);
    // The second is so small that it is drawn as boxes.
    for (int distance = 3; distance <= 12; distance += 9) {
        studio_aim(&studio, vec3_of(0.5, GROUND + 1, distance), vec3_of(0, 0, -1));
        studio_shoot(&studio);
        int red = 0;
        for (const uint8_t *pixel = studio.image.pixels;
             pixel < studio.image.pixels + (ptrdiff_t)4 * WIDTH * HEIGHT; pixel += 4)
            red += pixel[0] > 60 && pixel[1] + pixel[2] < pixel[0];
        assert_in_range(red, 4000 / (distance * distance), WIDTH * HEIGHT);
    }
    studio_close(&studio);
}

static void they_are_lit_where_they_stand_however_far_off(void **unused) {
    (void)unused;
    Studio studio = open_studio("light");
    // The player looks from the open air down a tunnel, to beyond the chunks that have patches.
    run(&studio, "fill -3 79 -75 3 85 4 stone");
    run(&studio, "fill -2 80 -74 2 84 4 air");
    run(&studio, "time noon");
    studio.picture.field_of_view = 10;
    double brightness[2];
    for (int lit = 0; lit < 2; lit++) {
        if (lit) run(&studio, "set 1 80 -70 lamp");
        stand(&studio, "Ann", vec3_of(0.5, 80, -70.5), vec3_of(0, 0, 1));
        run(&studio, "as Ann select stone");
        shoot(&studio, vec3_of(0.5, 81, 12), vec3_of(0, 0, -1));
        Difference shown = undone_by(&studio, "leave Ann");
        assert_true(shown.pixels > 100);
        brightness[lit] = shown.brightness;
    }
    assert_true(brightness[1] > 1.8 * brightness[0]);
    studio_close(&studio);
}

static double opacity_from(Studio *studio, double distance) {
    shoot(studio, vec3_of(0.5, 101.6, -distance), vec3_of(0, 0, 1));
    return studio->picture.names.count > 0 ? studio->picture.names.items[0].opacity : 0;
}

static void names_fade_with_distance_and_behind_walls(void **unused) {
    (void)unused;
    Studio studio = open_studio("names");
    run(&studio, "set 0 99 0 stone");
    stand(&studio, "Ann", vec3_of(0.5, 100, 0.5), vec3_of(0, 0, -1));
    assert_near(opacity_from(&studio, 20), 1, 0);
    assert_between(opacity_from(&studio, 45), 0.2, 0.8);
    assert_near(opacity_from(&studio, 70), 0, 0);
    assert_int_equal(studio.picture.players, 1);
    run(&studio, "fill -2 99 -3 2 103 -3 glass");
    assert_near(opacity_from(&studio, 20), 1, 0);
    run(&studio, "fill -2 99 -3 2 103 -3 stone");
    assert_near(opacity_from(&studio, 20), 0, 0);
    assert_between(opacity_from(&studio, 8), 0.2, 0.8);
    run(&studio, "as Ann hold sneak");
    run(&studio, "wait 20");
    assert_near(opacity_from(&studio, 8), 0, 0);
    studio_close(&studio);
}

static void a_screenshot_has_names_in_any_script(void **unused) {
    (void)unused;
    static const char *const names[] = {"Ann", "Борис", "小明", "مريم"};
    Studio studio = open_studio("scripts");
    Canvas *canvas = NULL;
    studio_aim(&studio, vec3_of(0.5, GROUND, -5), vec3_of(0, 0, 1));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        stand(&studio, names[i], vec3_of(0.5, GROUND, 0.5), vec3_of(0, 0, -1));
        Screenshot shot = {test_path("shot.png"), 800, 600};
        Error error;
        assert_true(screenshot_for_console(studio.client, studio.renderer, &canvas, GRAPHICS_LOW,
                                           &shot, &error));
        assert_int_equal(canvas->flaws, 0);
        size_t size = 0;
        void *bytes = system_read_file(shot.path, 1 << 24, &size, &error);
        Image named;
        assert_true(image_decode(&named, bytes, size, &error));
        studio.picture.camera = camera_of(&client_player(studio.client)->motion,
                                          client_player(studio.client)->motion.pose.aim, 0);
        studio.picture.width = shot.width;
        studio.picture.height = shot.height;
        studio_shoot(&studio);
        Difference tag = difference(&named, &studio.image);
        assert_between(tag.width, 30, 80);
        assert_between(tag.height, 18, 24);
        free(named.pixels);
        free(bytes);
        run(&studio, "leave %s", names[i]);
    }
    canvas_destroy(canvas);
    studio_close(&studio);
}

static void a_crowd_takes_few_draw_calls(void **unused) {
    (void)unused;
    enum { CROWD = 255 };
    Studio studio = open_studio("crowd");
    shoot(&studio, vec3_of(0, GROUND + 16, -32), vec3_of(0, -0.5, 1));
    int alone = studio.picture.draw_calls;
    for (int i = 0; i < CROWD; i++) {
        char name[16];
        int row = i / 16;
        snprintf(name, sizeof name, "p%d", i);
        stand(&studio, name, vec3_of(i % 16 * 2 - 15, GROUND, row * 2 - 15), vec3_of(0, 0, -1));
    }
    for (Graphics graphics = GRAPHICS_LOW; graphics <= GRAPHICS_HIGH; graphics++) {
        studio.picture.graphics = graphics;
        studio_shoot(&studio);
        assert_int_equal(studio.picture.players, CROWD);
        assert_int_equal(studio.picture.names.count, MAX_NAME_TAGS);
        if (graphics == GRAPHICS_LOW) assert_between(studio.picture.draw_calls - alone, 1, 8);
    }
    shoot(&studio, vec3_of(0, GROUND + 16, -32), vec3_of(0, 0, -1));
    assert_int_equal(studio.picture.players, 0);
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_stand_upright_on_every_face_and_over_an_edge),
        cmocka_unit_test(they_hold_their_item_and_swing_it),
        cmocka_unit_test(they_wear_their_colours_near_and_far),
        cmocka_unit_test(they_are_lit_where_they_stand_however_far_off),
        cmocka_unit_test(names_fade_with_distance_and_behind_walls),
        cmocka_unit_test(a_screenshot_has_names_in_any_script),
        cmocka_unit_test(a_crowd_takes_few_draw_calls),
    };
    return RUN_PICTURE_TESTS(tests);
}
