// The names and properties of Minecraft and Luanti, and our states.
#include "support/testing.h"

#include <string.h>

#include "formats/luanti.h"
#include "formats/minecraft.h"
#include "script/pack.h"

static State from_minecraft(const Content *content, const char *text) {
    ModelMaterial material;
    Error error;
    assert_true(minecraft_material(content, text, &material, &error));
    free(material.name);
    return material.state;
}

static void assert_written_as(const char *ours, const char *theirs) {
    char *text = minecraft_text(test_content(), &(ModelMaterial){.state = test_state(ours)});
    assert_string_equal(text + strlen("minecraft:"), theirs);
    free(text);
}

static void minecraft_properties_carry_over_both_ways(void **unused) {
    (void)unused;
    static const char *const pairs[][2] = {
        {"stone", "stone"},
        {"log", "oak_log[axis=y]"},
        {"birch_log[up=+x]", "birch_log[axis=x]"},
        {"stairs[facing=+x]", "oak_stairs[facing=east,half=bottom]"},
        {"brick_stairs[facing=-z,up=-y]", "brick_stairs[facing=north,half=top]"},
        {"slab[up=-y]", "oak_slab[type=top]"},
        {"door[facing=+z,upper=true,mirrored=true,open=true]",
         "oak_door[facing=south,half=upper,hinge=right,open=true]"},
        {"trapdoor[facing=+x,up=-y,open=true]", "oak_trapdoor[facing=west,half=top,open=true]"},
        {"ladder[facing=-x]", "ladder[facing=west]"},
        {"torch", "torch"},
        {"torch[facing=+z,wall=true]", "wall_torch[facing=south]"},
        {"lantern[up=-y]", "lantern[hanging=true]"},
        {"water[level=3]", "water[level=3]"},
        {"red_glass", "red_stained_glass"},
        {"paint[color=922]", "red_wool"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_int_equal(from_minecraft(test_content(), pairs[i][1]), test_state(pairs[i][0]));
        assert_written_as(pairs[i][0], pairs[i][1]);
    }
}

static void what_has_no_equal_takes_the_nearest(void **unused) {
    (void)unused;
    static const char *const pairs[][2] = {
        {"planks", "oak_slab[type=double]"},
        {"stone_stairs[facing=-x]", "purpur_stairs[facing=west]"},
        {"water[level=8]", "water[level=15]"},
        {"unknown", "mod:oak_stairs[facing=west]"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(from_minecraft(test_content(), pairs[i][1]), test_state(pairs[i][0]));
    assert_written_as("stairs[facing=+y,up=+x]", "oak_stairs[facing=west,half=top]");
    assert_written_as("paint[color=fff]", "white_wool");
}

static void luanti_param2_turns_blocks_in_our_frame(void **unused) {
    (void)unused;
    static const struct {
        const char *name;
        int param2;
        const char *ours;
    } cases[] = {
        {"default:stone", 7, "stone"},
        {"default:tree", 12, "log[up=+x]"},
        {"default:tree", 4, "log[up=-z]"},
        {"stairs:stair_wood", 0, "stairs[facing=-z]"},
        {"stairs:stair_wood", 1, "stairs[facing=+x]"},
        {"stairs:stair_cobble", 21, "cobblestone_stairs[facing=-x,up=-y]"},
        {"stairs:slab_wood", 20, "slab[up=-y]"},
        {"default:torch", 1, "torch"},
        {"default:torch_wall", 2, "torch[facing=-x,wall=true]"},
        {"default:ladder_wood", 4, "ladder[facing=+z]"},
        {"doors:door_wood_a", 0, "door[facing=-z]"},
        {"doors:door_wood_c", 1, "door[facing=-z,open=true]"},
        {"doors:door_steel_d", 3, "door[facing=-z,open=true,mirrored=true]"},
        {"doors:trapdoor_open", 2, "trapdoor[facing=+z,open=true]"},
        {"mod:thing", 3, "unknown"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ModelMaterial material;
        Error error;
        assert_true(
            luanti_material(test_content(), cases[i].name, cases[i].param2, &material, &error));
        assert_int_equal(material.state, test_state(cases[i].ours));
        free(material.name);
    }
}

static void a_pack_adds_names_and_hears_of_its_mistakes(void **unused) {
    (void)unused;
    Error error;
    Content *content = pack_load_base(&error);
    assert_true(pack_run(content, "mod", "init.lua",
                         "sixfold.foreign_names('minecraft', {{'mod:*_rock', 'granite'}})",
                         &error));
    assert_int_equal(from_minecraft(content, "mod:red_rock"), test_state("granite"));
    static const char *const mistakes[][2] = {
        {"sixfold.foreign_names('doom', {})", "doom"},
        {"sixfold.foreign_names('luanti', {'a'})", "entry 1"},
        {"sixfold.foreign_names('luanti', {{'a', 'nothing'}})", "unknown block"},
        {"sixfold.foreign_names('luanti', {{'\\xff', 'stone'}})", "UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        assert_false(pack_run(content, "mod", "init.lua", mistakes[i][0], &error));
        assert_non_null(strstr(error.message, mistakes[i][1]));
    }
    content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(minecraft_properties_carry_over_both_ways),
        cmocka_unit_test(what_has_no_equal_takes_the_nearest),
        cmocka_unit_test(luanti_param2_turns_blocks_in_our_frame),
        cmocka_unit_test(a_pack_adds_names_and_hears_of_its_mistakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
