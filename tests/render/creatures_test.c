// Creatures, as the renderer really draws them.
#include "render/view/affine.h"
#include "support/player_stage.h"
#include "support/studio.h"

enum { GROUND = 24 };

// A bare cube of stone.
static Studio open_studio(const char *name) {
    Studio studio = studio_open(
        name, &(WorldRecipe){.kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 256});
    run(&studio, "view 64");
    run(&studio, "fill -24 -24 -24 23 23 23 stone");
    return studio;
}

static Sighting standing(const Studio *studio, const char *kind, Vec3 soles, Direction up) {
    return (Sighting){.species =
                          content_find_species(client_content(studio->client), kind, &(Error){0}),
                      .soles = soles,
                      .up = direction_vector(up),
                      .heading = direction_vector((up + 2) % DIRECTION_COUNT),
                      .on_ground = true};
}

// What a creature changes in a picture.
typedef struct Figure {
    int pixels, width, height;
    Vec3 colour; // their mean
} Figure;

static Figure figure_of(Studio *studio, Sighting seen) {
    Sightings sightings = {&seen, 0, 1};
    studio->picture.creatures = &sightings;
    studio_shoot(studio);
    Image empty = studio->image;
    studio->image.pixels = NULL;
    sightings.count = 1;
    studio_shoot(studio);
    studio->picture.creatures = NULL;
    Figure figure = {0};
    Bounds box = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *pixel = studio->image.pixels + (ptrdiff_t)4 * i;
        if (memcmp(pixel, empty.pixels + (ptrdiff_t)4 * i, 3) == 0) continue;
        int row = i / WIDTH;
        Vec3 at = vec3_of(i % WIDTH, row, 0);
        box = figure.pixels++ == 0 ? (Bounds){at, at} : bounds_with(box, at);
        figure.colour = vec3_add(figure.colour, vec3_of(pixel[0], pixel[1], pixel[2]));
    }
    free(empty.pixels);
    figure.colour = vec3_scale(figure.colour, 1.0 / max_int(figure.pixels, 1));
    figure.width = (int)(box.high.x - box.low.x) + 1;
    figure.height = (int)(box.high.y - box.low.y) + 1;
    return figure;
}

static void they_stand_upright_on_every_face(void **unused) {
    (void)unused;
    Studio studio = open_studio("faces");
    EACH_DIRECTION (face) {
        Vec3 soles = vec3_scale(direction_vector(face), GROUND);
        Sighting seen = standing(&studio, "gloamer", soles, face);
        studio_aim(&studio, vec3_step(vec3_add(soles, seen.up), seen.heading, 4),
                   vec3_scale(seen.heading, -1));
        Figure figure = figure_of(&studio, seen);
        // Two blocks, from 4 away, are 64 pixels.
        assert_between(figure.height, 58, 84);
        assert_true(figure.pixels > 500 && figure.width < 45);
        seen.marks = 1 << MARK_YOUNG;
        assert_between(figure_of(&studio, seen).height, 30, 50);
    }
    studio_close(&studio);
}

static void the_high_preset_gives_them_shadows(void **unused) {
    (void)unused;
    Studio studio = open_studio("shadows");
    Sighting seen = standing(&studio, "loper", vec3_of(0, GROUND + 4, 0), PLUS_Y);
    studio_aim(&studio, vec3_of(0, GROUND + 16, -3), vec3_of(0, -1, 0.2));
    int alone = figure_of(&studio, seen).pixels;
    studio.picture.graphics = GRAPHICS_HIGH;
    assert_true(alone > 50 && figure_of(&studio, seen).pixels > 2 * alone);
    studio_close(&studio);
}

static void in_the_dark_only_a_lamp_or_a_warning_shows_one(void **unused) {
    (void)unused;
    Studio studio = open_studio("dark");
    run(&studio, "fill -4 10 -4 4 14 4 air");
    Sighting seen = standing(&studio, "gloamer", vec3_of(0.5, 10, 0.5), PLUS_Y);
    studio_aim(&studio, vec3_step(vec3_of(0.5, 11, 0.5), seen.heading, 3),
               vec3_scale(seen.heading, -1));
    assert_true(figure_of(&studio, seen).colour.x < 25);
    seen.activity = ACTIVITY_WARN;
    for (seen.activity_ticks = 12; seen.activity_ticks < 40; seen.activity_ticks += 6)
        assert_true(figure_of(&studio, seen).colour.x > 60);
    seen.activity = ACTIVITY_IDLE;
    run(&studio, "set 0 13 0 lamp");
    assert_true(figure_of(&studio, seen).colour.x > 45);
    studio_close(&studio);
}

static void a_crowd_takes_three_draw_calls_and_none_out_of_view(void **unused) {
    (void)unused;
    Studio studio = open_studio("crowd");
    const Content *content = client_content(studio.client);
    studio.picture.width = 4 * WIDTH;
    studio.picture.height = 4 * HEIGHT;
    Sighting crowd[50];
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        size_t row = i / 10;
        crowd[i] = standing(&studio, content->species.items[i % content->species.count]->name,
                            vec3_of((double)(i % 10) - 4.5, GROUND, 8 + 2.0 * (double)row), PLUS_Y);
        crowd[i].id = i;
    }
    for (int ahead = 1; ahead >= -1; ahead -= 2) {
        studio.picture.creatures = NULL;
        shoot(&studio, vec3_of(0, GROUND + 3, 0), vec3_of(0, -0.2, ahead));
        int calls = studio.picture.draw_calls;
        studio.picture.creatures = &(Sightings){crowd, COUNT_OF(crowd), COUNT_OF(crowd)};
        studio_shoot(&studio);
        assert_int_equal(studio.picture.creatures_drawn, ahead > 0 ? COUNT_OF(crowd) : 0);
        assert_int_equal(studio.picture.draw_calls - calls, ahead > 0 ? 3 : 0);
    }
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_stand_upright_on_every_face),
        cmocka_unit_test(the_high_preset_gives_them_shadows),
        cmocka_unit_test(in_the_dark_only_a_lamp_or_a_warning_shows_one),
        cmocka_unit_test(a_crowd_takes_three_draw_calls_and_none_out_of_view),
    };
    return RUN_PICTURE_TESTS(tests);
}
