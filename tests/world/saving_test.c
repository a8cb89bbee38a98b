// What is found again after a world is closed, or its chunks are dropped from memory.
#include <string.h>

#include "support/player_console.h"

static Cell marked_cell(int index) {
    static const int marks[] = {-33, -32, -1, 0, 31, 32};
    return cell_at(marks[index % 6], marks[index / 6 % 6], marks[index / 36]);
}

static State marked_state(int index) {
    return block_state(content_block(test_content(), test_state("paint")), STANCE_NATURAL, index);
}

static void assert_marks(World *world, Cell origin) {
    for (int i = 0; i < 6 * 6 * 6; i++) {
        assert_int_equal(volume_get(lone_volume(world), cell_add(origin, marked_cell(i))),
                         marked_state(i));
    }
}

static void set_marks(World *world, Cell origin) {
    for (int i = 0; i < 6 * 6 * 6; i++)
        assert_true(
            volume_set(lone_volume(world), cell_add(origin, marked_cell(i)), marked_state(i)));
    world_follow_changes(world);
}

static void edits_at_borders_and_far_out_survive_reopening(void **unused) {
    (void)unused;
    const struct {
        int size;
        Cell origin;
    } cases[] = {{128, {{0, 0, 0}}}, {0, {{0, 0, 0}}}, {0, {{1000000000, -29984, -1000000000}}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sitting *sitting = sitting_create(cases[i].size, TERRAIN_EMPTY, 2);
        set_marks(sitting->world, cases[i].origin);
        sitting_reopen(sitting);
        assert_int_equal(storage_chunk_count(sitting->world->storage), 4 * 4 * 4);
        assert_marks(sitting->world, cases[i].origin);
        sitting_destroy(sitting);
    }
}

static void edits_stay_in_memory_until_saved_and_survive_eviction(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 2);
    Cell origin = cell_at(0, 0, 0);
    set_marks(sitting->world, origin);
    sitting_say(sitting, "tp 5000 0 0");
    world_trim(sitting->world);
    assert_non_null(volume_find(lone_volume(sitting->world), origin));
    sitting_say(sitting, "save");
    world_trim(sitting->world);
    assert_null(volume_find(lone_volume(sitting->world), origin));
    assert_marks(sitting->world, origin);

    sitting_say(sitting, "set 5 5 5 bricks");
    sitting_reopen(sitting);
    assert_marks(sitting->world, origin);
    assert_fields(sitting_say(sitting, "get 5 5 5"), "'block':'base:bricks'");
    sitting_destroy(sitting);
}

// Over an edge, with water on the move, sand falling and a button held.
static const char *const SCRIPT[] = {
    "fill -12 -12 -12 11 11 11 stone",
    "mode survival",
    "give paint[color=f80] 70",
    "give stairs 5",
    "select paint[color=f80]",
    "fly off",
    "tp 9.3 12 0.4",
    "look 1 -0.9 0.1",
    "set 10 14 3 water",
    "set 5 13 -3 lava",
    "set 0 30 0 sand",
    "hold forward",
    "wait 20",
    "wait 20",
    "wait 7",
    "wait 7",
    "hold dig jump",
    "wait 20",
    "wait 20",
    "release dig",
    "hold place",
    "wait 22",
    "set 10 14 3 air",
    "wait 22",
    "release",
    "wait 100",
};

static void assert_same_reply(Sitting *a, Sitting *b, const char *line) {
    char *first = sitting_reply_text(a, line);
    char *second = sitting_reply_text(b, line);
    assert_fields(a->reply, "'ok':true");
    assert_string_equal(first, second);
    free(first);
    free(second);
}

static void play_alike(Sitting *a, Sitting *b, bool reopening) {
    for (size_t i = 0; i < COUNT_OF(SCRIPT); i++) {
        assert_same_reply(a, b, SCRIPT[i]);
        if (strncmp(SCRIPT[i], "wait", 4) != 0) continue;
        unsigned held = world_toolkit(b->world, b->player)->held;
        if (reopening) sitting_reopen(b);
        world_toolkit(b->world, b->player)->held = held;
        assert_same_reply(a, b, "status");
        assert_same_reply(a, b, "inventory");
        assert_same_reply(a, b, "time");
        assert_same_reply(a, b, "get 12 11 3");
        assert_same_reply(a, b, "hash -16 -16 -16 15 31 15");
    }
    assert_same_reply(a, b, "verify");
    assert_fields(a->reply, "'mismatches':0");
    sitting_destroy(a);
    sitting_destroy(b);
}

static void play_goes_on_exactly_as_without_reopening(void **unused) {
    (void)unused;
    play_alike(sitting_create(64, TERRAIN_EMPTY, 2), sitting_create(64, TERRAIN_EMPTY, 2), true);
}

static void replies_are_the_same_for_one_and_four_threads(void **unused) {
    (void)unused;
    play_alike(sitting_create(64, TERRAIN_NATURAL, 1), sitting_create(64, TERRAIN_NATURAL, 4),
               false);
}

static void an_unreadable_chunk_is_reported_and_never_overwritten(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(64, TERRAIN_EMPTY, 2);
    sitting_say(sitting, "set 5 5 5 bricks");
    sitting_say(sitting, "save");
    sitting_close(sitting);
    assert_int_equal(test_run_sql(sitting->path, "UPDATE chunks SET cells = x'c0ffee'"), 1);
    sitting_open(sitting);
    sitting_refuse(sitting, "get 5 5 5", "damaged");
    sitting_refuse(sitting, "fill -5 5 5 5 5 5 stone", "damaged");
    assert_fields(sitting_say(sitting, "get -5 5 5"), "'block':'base:air'");
    assert_non_null(strstr(lone_trouble(sitting->world), "damaged"));

    sitting_say(sitting, "tp 5 33 5");
    sitting_say(sitting, "fly off");
    sitting_say(sitting, "look 0 -1 0");
    sitting_say(sitting, "set -1 5 5 water");
    sitting_say(sitting, "wait 60");
    assert_fields(sitting_say(sitting, "status"), "'position':[5.0,32.0,5.0]");
    sitting_refuse(sitting, "dig", "cannot be dug");
    sitting_say(sitting, "save");
    sitting_close(sitting);
    assert_int_equal(test_run_sql(sitting->path, "DELETE FROM chunks WHERE cells = x'c0ffee'"), 1);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_at_borders_and_far_out_survive_reopening),
        cmocka_unit_test(edits_stay_in_memory_until_saved_and_survive_eviction),
        cmocka_unit_test(play_goes_on_exactly_as_without_reopening),
        cmocka_unit_test(replies_are_the_same_for_one_and_four_threads),
        cmocka_unit_test(an_unreadable_chunk_is_reported_and_never_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
