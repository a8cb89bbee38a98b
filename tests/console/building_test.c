// The builders' tools.
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "edit/clipboard.h"
#include "support/player_console.h"

static void say_all(Sitting *sitting, const char *lines) {
    for (; *lines != '\0'; lines += strcspn(lines, ";"), lines += *lines == ';')
        sitting_say(sitting, "%.*s", (int)strcspn(lines, ";"), lines);
}

static uint64_t hash_of(Sitting *sitting, const char *box) {
    return strtoull(
        json_string_value(json_object_get(sitting_say(sitting, "hash %s", box), "hash")), NULL, 16);
}

static void shapes_change_the_cells_that_they_should(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    sitting_refuse(sitting, "fill stone", "no box is selected");
    say_all(sitting, "box 30 -2 -2 34 2 2");
    assert_fields(sitting_say(sitting, "fill log[up=+x]"), "'changed':125");
    assert_fields(sitting_say(sitting, "hollow"), "'changed':27");
    assert_fields(sitting_say(sitting, "replace log glass"), "'changed':98");
    assert_fields(sitting_say(sitting, "hollow 30 -2 -2 35 2 2 glass"), "'changed':34");
    assert_fields(sitting_say(sitting, "line -40 9 3 40 -20 -7 dirt"), "'changed':81");
    assert_fields(sitting_say(sitting, "get 40 -20 -7"), "'block':'base:dirt'");
    assert_fields(sitting_say(sitting, "sphere 0 64 0 1 stone"), "'changed':7");
    assert_in_range(json_integer_value(json_object_get(
                        sitting_say(sitting, "sphere 0 200 0 20 stone"), "changed")),
                    34000, 35500);
    sitting_refuse(sitting, "sphere 0 0 0 nan stone", "finite");
    sitting_refuse(sitting, "sphere 0 31999 0 3 stone", "outside the buildable");
    sitting_refuse(sitting, "line -1000000000 0 0 1000000000 0 0 stone", "cells long");
    sitting_refuse(sitting, "paste 0 0 0", "nothing has been copied");
    sitting_refuse(sitting, "copy 0 99 0 1 99 1", "only air");
    sitting_destroy(sitting);
}

static void every_edit_is_undone_and_redone(void **unused) {
    (void)unused;
    static const char *const edits[] = {"fill -50 -50 -50 49 49 49 glass",
                                        "set 3 3 3 lamp",
                                        "sphere 9 9 9 30 air",
                                        "cut -9 -40 -9 9 -20 9",
                                        "paste 0 20 0",
                                        "replace -60 -60 -60 60 60 60 glass marble",
                                        "dig",
                                        "place"};
    static const char all[] = "-64 -64 -64 63 63 63";
    Sitting *sitting = sitting_create(128, TERRAIN_NATURAL, 2);
    say_all(sitting, "fly on;tp 40.5 50 40.5;look 1 -1 0");
    uint64_t hashes[COUNT_OF(edits) + 1] = {hash_of(sitting, all)};
    json_int_t changed[COUNT_OF(edits)];
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        json_t *count = json_object_get(sitting_say(sitting, "%s", edits[i]), "changed");
        changed[i] = count != NULL ? json_integer_value(count) : 1;
        hashes[i + 1] = hash_of(sitting, all);
    }
    assert_int_equal(changed[0], 1000000);
    for (size_t i = COUNT_OF(edits); i-- > 0;) {
        assert_int_equal(
            json_integer_value(json_object_get(sitting_say(sitting, "undo"), "changed")),
            changed[i]);
        assert_int_equal(hash_of(sitting, all), hashes[i]);
    }
    sitting_refuse(sitting, "undo", "nothing to undo");
    for (size_t i = 0; i < COUNT_OF(edits); i++) sitting_say(sitting, "redo");
    assert_int_equal(hash_of(sitting, all), hashes[COUNT_OF(edits)]);
    assert_fields(sitting_say(sitting, "verify"), "'mismatches':0");

    // A held button is undone a block at a time, and a new edit ends what could be redone.
    say_all(sitting, "hold dig;wait 20;release;undo;undo;set 0 60 0 lamp;undo");
    assert_int_equal(hash_of(sitting, all), hashes[COUNT_OF(edits)]);
    sitting_say(sitting, "redo");
    sitting_refuse(sitting, "redo", "nothing to redo");
    sitting_destroy(sitting);
}

static bool cancel_late(void *calls, double share) {
    ++*(int *)calls;
    return share < 0.6;
}

static void a_cancelled_edit_changes_nothing(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(128, TERRAIN_NATURAL, 1);
    uint64_t before = hash_of(sitting, "-64 -64 -64 63 63 63");
    int calls = 0;
    sitting->console.host = (ConsoleHost){.context = &calls, .progress = cancel_late};
    sitting_refuse(sitting, "sphere 0 0 0 60 glass", "cancelled");
    sitting->console.host.progress = NULL;
    assert_true(calls > 5);
    assert_int_equal(hash_of(sitting, "-64 -64 -64 63 63 63"), before);
    sitting_refuse(sitting, "undo", "nothing to undo");
    sitting_destroy(sitting);
}

typedef struct Patience {
    int left; // reports, before it cancels
    double share;
} Patience;

static bool lose_patience(void *context, double share) {
    Patience *patience = context;
    assert_true(share >= patience->share - 1e-9 && share <= 1 + 1e-9);
    patience->share = share;
    return patience->left-- != 0;
}

// Cancels it at each of its reports in turn, and then lets it finish.
static void cancel_throughout(Sitting *sitting, const char *line, const char *target) {
    uint64_t before = hash_of(sitting, "0 0 0 63 63 63");
    int cancelled = 0;
    for (bool done = false; !done; cancelled += !done) {
        Patience patience = {cancelled, 0};
        sitting->console.host = (ConsoleHost){.context = &patience, .progress = lose_patience};
        char *reply = sitting_reply_text(sitting, line);
        sitting->console.host.progress = NULL;
        done = patience.left >= 0;
        assert_non_null(strstr(reply, done ? "voxels" : "cancelled"));
        free(reply);
        if (target != NULL) assert_int_equal(system_path_kind(target) == PATH_FILE, done);
        if (target == NULL) assert_int_equal(hash_of(sitting, "0 0 0 63 63 63") != before, done);
    }
    assert_true(cancelled >= 3);
}

static void a_file_can_be_given_up_at_any_point_of_its_reading_or_writing(void **unused) {
    (void)unused;
    static const char *const names[] = {"ball.glb", "ball.vox", "ball.schem"};
    Sitting *sitting = sitting_create(128, TERRAIN_EMPTY, 1);
    sitting_say(sitting, "sphere -20 30 -20 9 paint[color=f80]");
    for (int i = 0; i < 3; i++) {
        char line[CONSOLE_LINE_LIMIT];
        const char *path = test_path(names[i]);
        snprintf(line, sizeof line, "export %s -31 0 -31 -1 63 -1", path);
        cancel_throughout(sitting, line, path);
        snprintf(line, sizeof line, "import %s 0 %d 0", path, 20 * i);
        if (i > 0) cancel_throughout(sitting, line, NULL);
    }
    sitting_destroy(sitting);
}

// No turn or mirror maps it onto itself.
static const char PORCH[] =
    "fill 0 40 0 3 40 2 planks;set 0 41 0 stairs[facing=+x];set 1 41 0 log[up=+z];set 2 41 0 slab;"
    "set 3 41 1 door[facing=+z,open=true];set 3 42 1 door[facing=+z,open=true,upper=true];set 0 41 "
    "2 grass;"
    "set 1 41 2 torch[wall=true,facing=+x];set 2 41 2 paint[color=f80];box 0 40 0 3 42 2";

// The boxes of each block must be where the turn takes them.
static void assert_turned(Volume *volume, Turn turn, Cell corner) {
    Box porch = {cell_at(0, 40, 0), cell_at(3, 42, 2)};
    Cell size = cell_at(4, 3, 3);
    EACH_CELL (cell, porch) {
        Cell image = cell_add(corner, turn_cell(turn, size, cell_sub(cell, porch.low)));
        const StateInfo *was = volume_info(volume, cell);
        const StateInfo *is = volume_info(volume, image);
        assert_ptr_equal(was->block, is->block);
        if (was->block->guises->textures[TEXTURE_TOP] !=
            was->block->guises->textures[TEXTURE_SIDE]) {
            assert_int_equal(
                orientation_up(state_orientation(is, space_owner(&volume->space, image))),
                turn_direction(turn, orientation_up(state_orientation(was, PLUS_Y))));
        }
        Bounds boxes[2][SHAPE_MAX_PARTS];
        int count = volume_bounds(volume, cell, boxes[0]);
        assert_int_equal(volume_bounds(volume, image, boxes[1]), count);
        for (int i = 0; i < 3 * count; i++) {
            Direction to = turn.images[i % 3];
            Vec3 old_middle = vec3_sub(vec3_lerp(boxes[0][i / 3].low, boxes[0][i / 3].high, 0.5),
                                       cell_centre(cell));
            Vec3 new_middle = vec3_sub(vec3_lerp(boxes[1][i / 3].low, boxes[1][i / 3].high, 0.5),
                                       cell_centre(image));
            assert_near(vec3_dot(new_middle, direction_vector(to)), old_middle.axis[i % 3], 1e-9);
        }
    }
}

static void blocks_turn_with_a_paste_in_all_48_ways_and_on_every_face(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(128, TERRAIN_EMPTY, 1);
    say_all(sitting, PORCH);
    sitting_say(sitting, "copy");
    bool seen[6][6][6] = {0};
    int ways = 0;
    for (int i = 0; i < 128; i++) {
        sitting_say(sitting, "copy");
        sitting_say(sitting, "rotate x %d", i & 3);
        sitting_say(sitting, "rotate y %d", i >> 2 & 3);
        sitting_say(sitting, "rotate z %d", i >> 4 & 3);
        if (i >= 64) sitting_say(sitting, "mirror z");
        Turn turn = world_toolkit(sitting->world, lone_player(sitting->world))->turn;
        ways += !seen[turn.images[0]][turn.images[1]][turn.images[2]];
        seen[turn.images[0]][turn.images[1]][turn.images[2]] = true;
        Region region = (Region)(i % DIRECTION_COUNT);
        Cell corner = cell_of(vec3_scale(direction_vector(region), 50));
        sitting_say(sitting, "paste %d %d %d", corner.x, corner.y, corner.z);
        assert_turned(lone_volume(sitting->world), paste_turn(turn, region), corner);
        sitting_say(sitting, "undo");
    }
    assert_int_equal(ways, 48);
    say_all(sitting, "copy;rotate;rotate;rotate;rotate;paste 0 50 0");
    assert_int_equal(hash_of(sitting, "0 50 0 3 52 2"), hash_of(sitting, "0 40 0 3 42 2"));
    sitting_destroy(sitting);
}

static void a_build_goes_out_and_comes_back_by_way_of_every_face(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(128, TERRAIN_EMPTY, 1);
    say_all(sitting, PORCH);
    const char *path = test_path("крыльцо 1.SCHEM");
    assert_fields(sitting_say(sitting, "export \"%s\"", path), "'voxels':20, 'size':[4,3,3]");
    EACH_DIRECTION (region) {
        Cell at = cell_of(vec3_scale(direction_vector(region), 50));
        assert_fields(sitting_say(sitting, "import \"%s\" %d %d %d", path, at.x, at.y, at.z),
                      "'voxels':20");
        assert_turned(lone_volume(sitting->world), paste_turn(turn_none(), region), at);
        sitting_say(sitting, "export \"%s\" %d %d %d %d %d %d", path, at.x, at.y, at.z, at.x + 4,
                    at.y + 4, at.z + 4);
    }
    char line[1024];
    snprintf(line, sizeof line, "import \"%s\" 62 62 62", path);
    sitting_refuse(sitting, line, "outside the buildable");
    assert_true(system_write_file(path, "VOX \x96", 5, &(Error){0}));
    sitting_refuse(sitting, line, "крыльцо 1.SCHEM");
    sitting_refuse(sitting, "export porch.obj", ".glb");
    sitting_destroy(sitting);
}

static void water_flows_into_what_a_tool_has_opened(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    say_all(sitting, "fill 1 1 1 9 9 9 stone;set 5 6 5 water;set 5 5 5 dirt;wait 30;replace 0 0 0 "
                     "20 20 20 dirt air;wait 30");
    assert_fields(sitting_say(sitting, "get 5 5 5"), "'block':'base:water'");
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_change_the_cells_that_they_should),
        cmocka_unit_test(every_edit_is_undone_and_redone),
        cmocka_unit_test(a_cancelled_edit_changes_nothing),
        cmocka_unit_test(a_file_can_be_given_up_at_any_point_of_its_reading_or_writing),
        cmocka_unit_test(blocks_turn_with_a_paste_in_all_48_ways_and_on_every_face),
        cmocka_unit_test(a_build_goes_out_and_comes_back_by_way_of_every_face),
        cmocka_unit_test(water_flows_into_what_a_tool_has_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
