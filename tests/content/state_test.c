#include "content/shape.h"
#include "content/state_text.h"
#include "support/messages.h"

static void every_state_round_trips_through_its_text(void **unused) {
    (void)unused;
    const Content *content = test_content();
    for (size_t state = 0; state < content->states.count; state++) {
        const StateInfo *info = content_state(content, (State)state);
        State plain = block_state(info->block, info->stance, info->variant);
        assert_int_equal(state_with_combination(content_state(content, plain), info->combination),
                         state);
        if (info->block->first_state == STATE_UNREADABLE || info->block->shape == SHAPE_ITEM)
            continue;
        char text[STATE_TEXT_SIZE];
        state_to_text(content, (State)state, text);
        StateChoice choice;
        Error error;
        if (!state_from_text(content, text, &choice, &error)) fail_msg("%s", error.message);
        EACH_DIRECTION (region) {
            assert_int_equal(choice.in_region[region], state);
        }
    }
}

static void short_forms_mean_what_they_say(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"Stone", "base:stone"},
        {"stone[]", "base:stone"},
        {"paint", "base:paint[color=fff]"},
        {"paint[color=0A8]", "base:paint[color=0a8]"},
        {"water", "base:water[level=0]"},
        {"stairs[up=+Y, facing=+x]", "base:stairs[facing=+x,up=+y]"},
        {"door[open=true,facing=-z]",
         "base:door[facing=-z,mirrored=false,open=true,up=+y,upper=false]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[STATE_TEXT_SIZE];
        state_to_text(test_content(), test_state(cases[i][0]), text);
        assert_string_equal(text, cases[i][1]);
    }
}

static void a_block_with_no_up_stands_upright_in_each_region(void **unused) {
    (void)unused;
    StateChoice plain;
    StateChoice facing;
    Error error;
    assert_true(state_from_text(test_content(), "stairs", &plain, &error));
    assert_true(state_from_text(test_content(), "stairs[facing=+x]", &facing, &error));
    EACH_DIRECTION (region) {
        assert_int_equal(
            orientation_up(content_state(test_content(), plain.in_region[region])->stance), region);
        Orientation stance = content_state(test_content(), facing.in_region[region])->stance;
        assert_int_equal(orientation_facing(stance), PLUS_X);
        assert_true(direction_axis(region) == 0 || orientation_up(stance) == region);
    }
}

static void bad_text_gets_a_message_that_names_the_cause(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"", "unknown block ''"},
        {"stome", "did you mean 'stone'?"},
        {"mod:stone", "unknown block 'mod:stone'"},
        {"unreadable", "unknown block 'unreadable'"},
        {"stone[", "must end with ']'"},
        {"stone[up=+y]x", "must end with ']'"},
        {"stone[up]", "name=value, not 'up'"},
        {"stone[up=north]", "not 'north'"},
        {"stairs[colour=f00]", "no property 'colour'; it has facing, up"},
        {"stairs[facing=+y,up=-y]", "different axes"},
        {"water[up=+y]", "no property 'up'"},
        {"water[level=9]", "from 0 to 8"},
        {"water[level=]", "whole number"},
        {"paint[color=ff8800]", "three hex digits"},
        {"door[open=yes]", "false or true"},
    };
    StateChoice choice;
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(state_from_text(test_content(), cases[i][0], &choice, &error));
        assert_says(error, cases[i][1]);
    }
    char text[STATE_TEXT_SIZE + 1] = "";
    memset(text, 'a', STATE_TEXT_SIZE);
    assert_false(state_from_text(test_content(), text, &choice, &error));
    assert_says(error, "too long");
}

static void a_slab_lies_on_the_ground_of_its_region(void **unused) {
    (void)unused;
    EACH_DIRECTION (region) {
        Bounds bounds[SHAPE_MAX_PARTS];
        assert_int_equal(
            state_bounds(content_state(test_content(), test_state("slab")), region, 0, bounds), 1);
        Vec3 centre = vec3_lerp(bounds[0].low, bounds[0].high, 0.5);
        Vec3 expected = vec3_step(vec3_of(0.5, 0.5, 0.5), direction_vector(region), -0.25);
        assert_true(vec3_length(vec3_sub(centre, expected)) == 0);
    }
}

static void a_fence_reaches_only_sideways_to_what_is_linked(void **unused) {
    (void)unused;
    const StateInfo *fence = content_state(test_content(), test_state("fence"));
    EACH_DIRECTION (region) {
        EACH_DIRECTION (side) {
            Bounds bounds[SHAPE_MAX_PARTS];
            int count = state_bounds(fence, region, 1U << side, bounds);
            int axis = direction_axis(side);
            assert_int_equal(count > 1, axis != direction_axis(region));
            for (int i = 1; i < count; i++)
                assert_true(direction_sign(side) > 0 ? bounds[i].high.axis[axis] == 1
                                                     : bounds[i].low.axis[axis] == 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_round_trips_through_its_text),
        cmocka_unit_test(short_forms_mean_what_they_say),
        cmocka_unit_test(a_block_with_no_up_stands_upright_in_each_region),
        cmocka_unit_test(bad_text_gets_a_message_that_names_the_cause),
        cmocka_unit_test(a_slab_lies_on_the_ground_of_its_region),
        cmocka_unit_test(a_fence_reaches_only_sideways_to_what_is_linked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
