#include "script/pack.h"

#include "base/text.h"
#include "support/messages.h"

static void a_definition_becomes_a_block(void **unused) {
    (void)unused;
    Content *content = content_create();
    Error error;
    assert_true(pack_run(content, "base", "test.lua",
                         "sixfold.block { name = 'warm_turf', top = 'grass_top', side = 'dirt',"
                         " light = 3, tint = 0x123456, falls = true }",
                         &error));
    const Block *block = content_find_block(content, "warm_turf", &error);
    assert_non_null(block);
    assert_string_equal(block->name, "base:warm_turf");
    assert_string_equal(block->title, "Warm turf");
    assert_true(block->shape == SHAPE_CUBE && block->optics == OPTICS_OPAQUE);
    assert_true(block->guises->light == 3 && block->tint == 0x123456 && block->falls &&
                !block->pillar);
    assert_string_equal(content->textures.items[block->guises->textures[TEXTURE_SIDE]],
                        "packs/base/textures/dirt.png");
    assert_int_equal(block->guises->textures[TEXTURE_BOTTOM], block->guises->textures[TEXTURE_TOP]);
    content_destroy(content);
}

static void a_block_has_the_sound_that_it_names_or_that_its_shape_suggests(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {{"granite", "stone"}, {"birch_log", "wood"},
                                           {"red_sand", "sand"}, {"blue_glass", "glass"},
                                           {"lava", "lava"},     {"water", "water"},
                                           {"fern", "plant"},    {"palm_leaves", "plant"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Block *block = content_block(test_content(), test_state(cases[i][0]));
        assert_string_equal(SOUND_NAMES[block->sound], cases[i][1]);
    }
}

static void slabs_stairs_and_fences_sound_like_their_whole_block(void **unused) {
    (void)unused;
    const Content *content = test_content();
    int compared = 0;
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *part = content->blocks.items[i];
        if (part->shape != SHAPE_SLAB && part->shape != SHAPE_STAIRS && part->shape != SHAPE_FENCE)
            continue;
        for (size_t j = 0; j < content->blocks.count; j++) {
            const Block *whole = content->blocks.items[j];
            if (whole->shape != SHAPE_CUBE ||
                whole->guises->textures[TEXTURE_SIDE] != part->guises->textures[TEXTURE_SIDE])
                continue;
            if (whole->sound != part->sound) fail_msg("%s is unlike %s", part->name, whole->name);
            compared++;
        }
    }
    assert_true(compared >= 33);
}

static void a_mistake_is_reported_with_its_file_line_and_cause(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"block {}", "needs a short name"},
        {"block { name = 'Big Rock' }", "not 'Big Rock'"},
        {"block { name = string.rep('a', 60) }", "needs a short name"},
        {"block { name = 5 }", "name must be a string"},
        {"block { name = 'dirt', title = string.rep('я', 32) }", "at most 63 bytes"},
        {"block { name = 'dirt', title = '\\xff' }", "title must be UTF-8"},
        {"block { name = 'stone' }", "base:stone is defined twice"},
        {"block { name = 'cheese' }", "no textures/cheese.png"},
        {"block { name = 'dirt', ligth = 3 }", "not 'ligth'"},
        {"block { name = 'dirt', Light = 3 }", "not 'Light'"},
        {"block { name = 'dirt', shape = 'ball' }", "not 'ball'"},
        {"block { name = 'dirt', light = 16 }", "light must be a whole number from 0 to 15"},
        {"block { name = 'dirt', light = 1.5 }", "light must be a whole number"},
        {"block { name = 'dirt', falls = 'no' }", "falls must be true or false"},
        {"block { name = 'dirt', optics = 'clear' }", "opaque optics"},
        {"block { name = 'dirt', draw = 'plant' }", "cannot be drawn that way"},
        {"block { name = 'dirt', doubled = 'stome' }", "did you mean 'stone'?"},
        {"block { name = 'dirt', sound = 'jelly' }", "not 'jelly'"},
        {"block 'dirt'", "table expected"},
        {"block { name = }", "unexpected symbol"},
        {"include '../nothing.lua'", "no file ../nothing.lua"},
        {"starting_blocks { 'cheese' }", "unknown block 'cheese'"},
        {"planet_type { biomes = math.sin }", "may hold only"},
        {"planet_type { name = 'bare' }", "rock"},
        {"planet_type { name = 'cheesy', materials = { rock = 'cheese' } }",
         "unknown block 'cheese'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Content *content = content_create();
        char *source = text_format("sixfold.block { name = 'stone' }\n\nsixfold.%s", cases[i][0]);
        Error error;
        if (pack_run(content, "base", "test.lua", source, &error))
            fail_msg("%s passed", cases[i][0]);
        assert_says(error, "base/test.lua:3: ");
        assert_says(error, cases[i][1]);
        // A block is there while it waits for a name that may yet be defined.
        assert_int_equal(content_find_block(content, "dirt", &error) != NULL,
                         strstr(source, "stome") != NULL);
        free(source);
        content_destroy(content);
    }
}

static void a_pack_that_defines_too_much_is_told_the_limits(void **unused) {
    (void)unused;
    static const char *const sources[] = {
        "for i = 1, 2000 do sixfold.block { name = 'b' .. i, texture = 'dirt' } end",
        "for i = 1, 20 do sixfold.block { name = 'b' .. i, texture = 'dirt', shape = 'paint' } "
        "end"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Content *content = content_create();
        Error error;
        assert_false(pack_run(content, "base", "test.lua", sources[i], &error));
        assert_says(error, "the limits are");
        content_destroy(content);
    }
}

static void a_pack_has_no_way_to_files_or_processes(void **unused) {
    (void)unused;
    static const char *const names[] = {"io",      "os",     "debug",    "package",
                                        "require", "dofile", "loadfile", "load"};
    Content *content = content_create();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *source = text_format("error('it is ' .. type(%s))", names[i]);
        Error error;
        assert_false(pack_run(content, "base", "test.lua", source, &error));
        assert_says(error, "it is nil");
        free(source);
    }
    content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_definition_becomes_a_block),
        cmocka_unit_test(a_block_has_the_sound_that_it_names_or_that_its_shape_suggests),
        cmocka_unit_test(slabs_stairs_and_fences_sound_like_their_whole_block),
        cmocka_unit_test(a_mistake_is_reported_with_its_file_line_and_cause),
        cmocka_unit_test(a_pack_that_defines_too_much_is_told_the_limits),
        cmocka_unit_test(a_pack_has_no_way_to_files_or_processes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
