// Loading a player's own model: good ones of other makes, and bad ones.
#include <sys/stat.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/hash.h"
#include "base/text.h"
#include "render/models/model_loader.h"
#include "render/models/name_words.h"
#include "render/models/skeleton_pose.h"
#include "support/messages.h"
#include "support/model_file.h"
#include "support/player_stage.h"

static SkinnedModel *load(const char *path) {
    Error error;
    SkinnedModel *model = skinned_model_load(path, &error);
    if (model == NULL) fail_msg("%s", error.message);
    return model;
}

static void assert_refused(const char *path, const char *cause) {
    Error error;
    if (skinned_model_load(path, &error) != NULL) fail_msg("a model loads, though \"%s\"", cause);
    assert_says(error, path);
    assert_says(error, cause);
}

static Bounds bounds_in(const SkinnedModel *model, Move move, double phase) {
    Animator animator = {.weights[MOVE_IDLE] = move >= MOVE_DIG, .stride = phase, .swing = phase};
    animator.weights[move] = 1;
    SkeletonPose *skeleton = NEW(SkeletonPose);
    skeleton_pose_animate(skeleton, model, &animator);
    Bounds bounds = skeleton_pose_bounds(skeleton, model);
    free(skeleton);
    return bounds;
}

static double bounds_difference(Bounds a, Bounds b) {
    return vec3_length(vec3_sub(a.low, b.low)) + vec3_length(vec3_sub(a.high, b.high));
}

static void assert_poses_as_built_in(const char *path) {
    SkinnedModel *built_in = load(NULL);
    SkinnedModel *model = load(path);
    for (Move move = MOVE_IDLE; move < MOVE_COUNT; move++) {
        assert_near(bounds_difference(bounds_in(model, move, 0.3), bounds_in(built_in, move, 0.3)),
                    0, 1e-4);
    }
    assert_int_equal(model->textures.count, built_in->textures.count);
    skinned_model_destroy(model);
    skinned_model_destroy(built_in);
}

static void names_are_read_as_words(void **state) {
    (void)state;
    assert_int_equal(name_words_count("mixamorig:RightForeArm"), 4);
    assert_true(name_words_include("mixamorig:RightForeArm", "hand arm"));
    assert_true(name_words_include("RHand", "r"));
    assert_true(name_words_include("Armature|WALK.001", "walk"));
    assert_false(name_words_include("Armature", "arm"));
    assert_false(name_words_include("ходьба", "walk"));
}

static void a_model_of_another_size_and_with_other_names_poses_the_same(void **state) {
    (void)state;
    ModelFile file = model_file_open();
    model_file_set(&file, "nodes/18/scale", "[100, 100, 100]");
    model_file_set(&file, "nodes/18/translation", "[900, 30, -400]");
    model_file_set(&file, "nodes/2/name", "\"mixamorig:Head\"");
    model_file_set(&file, "nodes/10/name", "\"mixamorig:RightArm\"");
    model_file_set(&file, "animations/1/name", "\"Armature|Walking\"");
    model_file_set(&file, "animations/2/name", "\"Sprint_Loop\"");
    SkinnedModel *model = load(model_file_write(&file, "giant.glb"));
    assert_string_equal(model->joints.items[model->head].name, "mixamorig:Head");
    assert_string_equal(model->joints.items[model->shoulder].name, "mixamorig:RightArm");
    skinned_model_destroy(model);
    // It is centred by its bounds, which the pack on its back would shift.
    model_file_set(&file, "nodes/18/translation", "[0, 30, 0]");
    assert_poses_as_built_in(model_file_write(&file, "giant.glb"));
    model_file_close(&file);
}

static void a_model_with_one_nameless_clip_makes_do(void **state) {
    (void)state;
    ModelFile file = model_file_open();
    json_t *walk = json_array_get(model_file_get(&file, "animations"), 1);
    json_object_set_new(file.json, "animations", json_pack("[O]", walk));
    model_file_set(&file, "animations/0/name", NULL);
    SkinnedModel *model = load(model_file_write(&file, "walker.glb"));
    assert_true(skinned_model_has(model, MOVE_WALK) && !skinned_model_has(model, MOVE_RUN));
    Bounds idle = bounds_in(model, MOVE_IDLE, 0);
    assert_near(bounds_difference(idle, bounds_in(model, MOVE_IDLE, 0.25)), 0, 1e-9);
    assert_true(bounds_difference(idle, bounds_in(model, MOVE_RUN, 0.25)) > 0.1);
    assert_true(bounds_difference(idle, bounds_in(model, MOVE_DIG, 0.25)) > 0.05);
    assert_between(bounds_in(model, MOVE_CROUCH, 0).high.y, 1.2, HEIGHT_SNEAKING + 0.01);
    assert_between(bounds_in(model, MOVE_CRAWL, 0).high.y, 0.4, 1.1);
    skinned_model_destroy(model);
    model_file_close(&file);
}

static void write_first_image(const ModelFile *file, const char *name) {
    size_t index = (size_t)json_integer_value(model_file_get(file, "images/0/bufferView"));
    json_t *view = json_array_get(model_file_get(file, "bufferViews"), index);
    bytes_write(file->buffer + json_integer_value(json_object_get(view, "byteOffset")),
                (size_t)json_integer_value(json_object_get(view, "byteLength")), name);
}

static void paths_may_hold_any_letters_and_quotes(void **state) {
    (void)state;
    assert_int_equal(mkdir(test_path("Мои \"модели\" 模型"), 0700), 0);
    ModelFile file = model_file_open();
    assert_poses_as_built_in(model_file_write(&file, "Мои \"модели\" 模型/Ёж's 100% 宇航员.glb"));

    write_first_image(&file, "Мои \"модели\" 模型/кожа 皮.png");
    bytes_write(file.buffer, file.buffer_size, "Мои \"модели\" 模型/тело 体.bin");
    model_file_set(&file, "images/0/bufferView", NULL);
    const char *const uris[][2] = {{"\"кожа 皮.png\"", "\"тело 体.bin\""},
                                   {"\"кожа%20%E7%9A%AE.png\"", "\"тело%20%E4%BD%93.bin\""}};
    for (size_t i = 0; i < COUNT_OF(uris); i++) {
        model_file_set(&file, "images/0/uri", uris[i][0]);
        model_file_set(&file, "buffers/0/uri", uris[i][1]);
        assert_poses_as_built_in(model_file_write(&file, "Мои \"модели\" 模型/Ёж's 宇航员.gltf"));
    }
    model_file_close(&file);
}

static void what_is_no_model_is_refused(void **state) {
    (void)state;
    assert_refused(test_path("нет 没有.glb"), "No such file");
    assert_refused(test_path(""), "it is not a file");
    const char *const texts[] = {"", "v 0 0 0\nf 1 1 1\n", "\x89PNG\r\n", "[1]", "{\"asset\": 2}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_refused(bytes_write(texts[i], strlen(texts[i]), "other.glb"), "not a glTF 2 file");
    assert_int_equal(truncate(test_path("other.glb"), MODEL_MAX_BYTES + 1), 0);
    assert_refused(test_path("other.glb"), "larger than 32 MiB");
}

static void a_file_that_is_cut_short_is_refused(void **state) {
    (void)state;
    const Asset *asset = asset_find("player.glb");
    for (size_t size = 4; size < asset->size; size += 1 + size / 3)
        assert_refused(bytes_write(asset->bytes, size, "cut.glb"), "cut short");
    assert_refused(bytes_write(asset->bytes, asset->size - 1, "cut.glb"), "cut short");

    ModelFile file = model_file_open();
    model_file_set(&file, "buffers/0/uri", "\"body.bin\"");
    const char *path = model_file_write(&file, "cut.gltf");
    assert_refused(path, "body.bin: No such file");
    bytes_write(file.buffer, file.buffer_size / 2, "body.bin");
    assert_refused(path, "body.bin: it is cut short");
    assert_int_equal(truncate(path, 2000), 0);
    assert_refused(path, "cut short");
    model_file_close(&file);
}

static void each_fault_is_named(void **state) {
    (void)state;
    static const struct {
        const char *place, *value, *cause;
    } faults[] = {
        {"asset/version", "\"1.0\"", "not a glTF 2 file"},
        {"accessors/0/count", "1000000", "outside its buffer"},
        {"accessors/1/count", "3", "the arrays of a mesh do not match"},
        {"buffers/0/byteLength", "100000000", "larger than 32 MiB"},
        {"nodes/2/children", "[0]", "do not form a tree"},
        {"nodes/18/scale", "[1, 0, 1]", "no height"},
        {"nodes/17/mesh", NULL, "no triangles"},
        {"skins/0/joints", "[0, 999]", "a skin lacks its joints"},
        {"animations/0/samplers/0/output", "999", "the keys of an animation"},
        {"images/0/bufferView", "0", "neither PNG nor JPEG"},
        {"images", "[{\"uri\": \"lost.png\"}, {\"uri\": \"lost.png\"}]", "lost.png: No such file"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        ModelFile file = model_file_open();
        model_file_set(&file, faults[i].place, faults[i].value);
        assert_refused(model_file_write(&file, "faulty.glb"), faults[i].cause);
        model_file_close(&file);
    }
}

static void textures_that_are_damaged_or_huge_are_refused(void **state) {
    (void)state;
    ModelFile file = model_file_open();
    model_file_set(&file, "images/0/bufferView", NULL);
    model_file_set(&file, "images/0/uri", "\"skin\"");
    const char *path = model_file_write(&file, "skinned.glb");
    const uint8_t jpeg[32] = {0xff, 0xd8};
    bytes_write(jpeg, sizeof jpeg, "skin");
    assert_refused(path, "its texture skin: ");
    const uint8_t png[32] = {0x89, 'P', 'N', 'G', [18] = 0x20, [22] = 0x20};
    bytes_write(png, sizeof png, "skin");
    assert_refused(path, "more than 4096 pixels a side");
    model_file_close(&file);
}

static void a_statue_is_refused(void **state) {
    (void)state;
    ModelFile file = model_file_open();
    model_file_set(&file, "animations", NULL);
    model_file_set(&file, "skins", NULL);
    model_file_set(&file, "nodes/17/skin", NULL);
    assert_refused(model_file_write(&file, "statue.glb"), "it is not rigged");
    model_file_close(&file);
}

static void a_file_with_wrong_bytes_is_refused_or_can_be_posed(void **state) {
    (void)state;
    const Asset *asset = asset_find("player.glb");
    uint8_t *bytes = NEW_ARRAY(uint8_t, asset->size);
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        memcpy(bytes, asset->bytes, asset->size);
        for (int i = 0; i < 4; i++) {
            // A digit stays a digit, which gets past the parser.
            uint8_t *byte = &bytes[random_int(&random, 0, (int)asset->size - 1)];
            bool digit = *byte >= '0' && *byte <= '9';
            *byte = (uint8_t)(digit ? random_int(&random, '0', '9') : random_int(&random, 0, 255));
        }
        Error error;
        SkinnedModel *model =
            skinned_model_load(bytes_write(bytes, asset->size, "worn.glb"), &error);
        if (model == NULL) assert_says(error, "worn.glb");
        if (model != NULL) assert_true(isfinite(bounds_in(model, MOVE_RUN, 0.3).high.y));
        skinned_model_destroy(model);
    }
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read_as_words),
        cmocka_unit_test(a_model_of_another_size_and_with_other_names_poses_the_same),
        cmocka_unit_test(a_model_with_one_nameless_clip_makes_do),
        cmocka_unit_test(paths_may_hold_any_letters_and_quotes),
        cmocka_unit_test(what_is_no_model_is_refused),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(textures_that_are_damaged_or_huge_are_refused),
        cmocka_unit_test(a_statue_is_refused),
        cmocka_unit_test(a_file_with_wrong_bytes_is_refused_or_can_be_posed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
