// The model, the hand and the particles, as the renderer really draws them.
#include "render/effects/emitters.h"
#include "render/models/item_model.h"
#include "support/messages.h"
#include "support/model_file.h"
#include "support/player_stage.h"
#include "support/studio.h"

enum { PIXELS = WIDTH * HEIGHT };

// The player stands on a stone floor at noon, and looks along +Z.
static Studio open_studio(const char *name, Perspective perspective) {
    Studio studio = studio_open(
        name, &(WorldRecipe){.kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 128});
    const char *const lines[] = {"view 32",       "fill -9 39 -9 9 39 9 stone",
                                 "tp 0.5 40 0.5", "fly off",
                                 "look 0 0 1",    "time noon"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) run(&studio, "%s", lines[i]);
    studio.picture.perspective = perspective;
    studio_follow(&studio, 20);
    return studio;
}

// The caller frees its pixels.
static Image take(Studio *studio) {
    studio_shoot(studio);
    Image image = studio->image;
    studio->image.pixels = NULL;
    return image;
}

// The share of the pixels of a new picture that are plainly not those of `before`.
static double change_from(Studio *studio, Image before) {
    studio_shoot(studio);
    int count = 0;
    for (int pixel = 0; pixel < PIXELS; pixel++) {
        int sum = 0;
        for (int i = 4 * pixel; i < 4 * pixel + 3; i++)
            sum += abs(before.pixels[i] - studio->image.pixels[i]);
        count += sum > 30;
    }
    return (double)count / PIXELS;
}

// The share of the picture that the perspective adds, seen from the same camera.
static double avatar_share(Studio *studio) {
    Perspective perspective = studio->picture.perspective;
    studio->picture.perspective = PERSPECTIVE_NONE;
    Image bare = take(studio);
    studio->picture.perspective = perspective;
    double share = change_from(studio, bare);
    free(bare.pixels);
    return share;
}

static void each_perspective_shows_the_player_in_both_graphics(void **state) {
    (void)state;
    Studio studio = open_studio("perspectives", PERSPECTIVE_FIRST);
    for (int i = 0; i < 6; i++) {
        studio.picture.graphics = i < 3 ? GRAPHICS_LOW : GRAPHICS_HIGH;
        studio.picture.perspective = (Perspective)(PERSPECTIVE_FIRST + i % 3);
        studio_follow(&studio, 0);
        assert_between(avatar_share(&studio), 0.01, 0.15);
    }
    studio_close(&studio);
}

static void the_hand_shows_what_it_holds_unless_it_is_hidden(void **state) {
    (void)state;
    Studio studio = open_studio("hand", PERSPECTIVE_FIRST);
    const char *const items[] = {"bricks", "stairs", "torch", "door", "fence", "ladder", "water"};
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        Image before = take(&studio);
        run(&studio, "select %s", items[i]);
        studio_follow(&studio, 20);
        assert_between(change_from(&studio, before), 0.01, 0.15);
        free(before.pixels);
    }
    studio.picture.hides_hand = true;
    assert_near(avatar_share(&studio), 0, 0);
    studio_close(&studio);
}

static void every_block_can_be_held_and_shattered(void **state) {
    (void)state;
    Studio studio = open_studio("blocks", PERSPECTIVE_NONE);
    Volume *volume = studio.world->volumes[HOME];
    json_t *reply = console_execute(&studio.console, "blocks");
    ItemModel *held = NEW(ItemModel);
    Particles *pool = NEW(Particles);
    size_t i = 0;
    json_t *name = NULL;
    json_array_foreach(json_object_get(reply, "blocks"), i, name) {
        State item = test_state(json_string_value(name));
        if (content_block(volume->content, item)->shape == SHAPE_NONE) continue;
        item_model_build(held, volume->content, item);
        assert_between(held->count, 1, MAX_ITEM_TILES);
        pool->count = 0;
        emit_for_event(pool, volume, &(Event){EVENT_DIG, HOME, vec3_of(0.5, 41.5, 0.5), item, 0});
        assert_between(pool->count, 10, 100);
    }
    assert_true(i > 100);
    free(pool);
    free(held);
    json_decref(reply);
    studio_close(&studio);
}

static void digging_throws_fragments_that_soon_go(void **state) {
    (void)state;
    Studio studio = open_studio("digging", PERSPECTIVE_FIRST);
    studio.picture.hides_hand = true;
    run(&studio, "set 0 41 3 bricks");
    run(&studio, "dig");
    studio_follow(&studio, 8);
    assert_between(avatar_share(&studio), 0.003, 0.1);
    studio_follow(&studio, 2 * TICKS_PER_SECOND);
    assert_near(avatar_share(&studio), 0, 0);
    studio_close(&studio);
}

static void a_bad_model_leaves_the_present_model(void **state) {
    (void)state;
    Studio studio = open_studio("models", PERSPECTIVE_FRONT);
    Image built_in = take(&studio);
    ModelFile file = model_file_open();
    model_file_set(&file, "materials", "[{\"emissiveFactor\": [1, 0, 0]}]");
    Error error;
    assert_true(
        renderer_load_player_model(studio.renderer, model_file_write(&file, "红.glb"), &error));
    assert_between(change_from(&studio, built_in), 0.01, 0.15);
    Image red = take(&studio);

    assert_false(
        renderer_load_player_model(studio.renderer, bytes_write("glTF", 4, "bad.glb"), &error));
    assert_says(error, "bad.glb");
    studio_follow(&studio, 0);
    assert_near(change_from(&studio, red), 0, 0);

    assert_true(renderer_load_player_model(studio.renderer, "", &error));
    assert_near(change_from(&studio, built_in), 0, 0);
    free(red.pixels);
    free(built_in.pixels);
    model_file_close(&file);
    studio_close(&studio);
}

static void a_model_with_no_right_arm_borrows_the_built_in_one(void **state) {
    (void)state;
    Studio studio = open_studio("arm", PERSPECTIVE_FIRST);
    Image built_in = take(&studio);
    ModelFile file = model_file_open();
    model_file_set(&file, "materials", "[{\"emissiveFactor\": [1, 0, 0]}]");
    Error error;
    assert_true(
        renderer_load_player_model(studio.renderer, model_file_write(&file, "red.glb"), &error));
    assert_between(change_from(&studio, built_in), 0.002, 0.1);
    model_file_set(&file, "nodes/10/name", "\"Bone.001\"");
    model_file_set(&file, "nodes/11/name", "\"Bone.002\"");
    model_file_set(&file, "nodes/12/name", "\"Bone.003\"");
    assert_true(
        renderer_load_player_model(studio.renderer, model_file_write(&file, "odd.glb"), &error));
    assert_near(change_from(&studio, built_in), 0, 0);
    free(built_in.pixels);
    model_file_close(&file);
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_perspective_shows_the_player_in_both_graphics),
        cmocka_unit_test(the_hand_shows_what_it_holds_unless_it_is_hidden),
        cmocka_unit_test(every_block_can_be_held_and_shattered),
        cmocka_unit_test(digging_throws_fragments_that_soon_go),
        cmocka_unit_test(a_bad_model_leaves_the_present_model),
        cmocka_unit_test(a_model_with_no_right_arm_borrows_the_built_in_one),
    };
    return RUN_PICTURE_TESTS(tests);
}
