// Edits and rules whose results were easy to get wrong, on each face.
#include <string.h>

#include "support/face_console.h"
#include "voxel/halves.h"

#define DIE "tp (8.5 40 8.5);fly off;wait 150"

ON_EACH_FACE(replacing_keeps_the_properties_that_are_not_named) {
    face_expect(face,
                "set {3 3 3} stairs[facing=@-z,up=@-y];box {3 3 3} {3 3 3};replace stairs "
                "brick_stairs;get {3 3 3}",
                "'block':'base:brick_stairs', 'state':{'facing':'@-z', 'up':'@-y'}");
    face_expect(face, "replace brick_stairs stairs[facing=@+x];get {3 3 3}",
                "'state':{'facing':'@+x', 'up':'@-y'}");
    face_expect(face, "replace stairs stairs[up=@+y];get {3 3 3}",
                "'state':{'facing':'@+x', 'up':'@+y'}");
    face_expect(face, "replace stairs slab;get {3 3 3}", "'state':{}");
    face_expect(face, "set {3 3 3} stairs[up=@-y];replace stairs slab;get {3 3 3}",
                "'state':{'up':'@-y'}");
    face_expect(face, "set {3 3 3} log[up=@+x];replace log birch_log;get {3 3 3}",
                "'state':{'up':'@+x'}");
    face_expect(face, "replace birch_log stone;get {3 3 3}", "'state':{}");
    face_expect(face, "set {3 3 3} water[level=3];replace water lava;get {3 3 3}",
                "'state':{'level':'3'}");
    face_expect(
        face, "set {3 3 3} trapdoor[facing=@+x,open=true];replace trapdoor door;get {3 4 3}",
        "'state':{'facing':'@+x', 'up':'@+y', 'open':'true', 'upper':'true', 'mirrored':'false'}");
    face_expect(
        face, "box {3 3 3} {3 4 3};replace door door[open=false];get {3 4 3}",
        "'state':{'facing':'@+x', 'up':'@+y', 'open':'false', 'upper':'true', 'mirrored':'false'}");
    face_expect(face, "get {3 3 3}",
                "'state':{'facing':'@+x', 'up':'@+y', 'open':'false', 'upper':'false', "
                "'mirrored':'false'}");
}

static void expect_doors(const FaceConsole *face, int count) {
    Volume *volume = lone_volume(face->sitting->world);
    Box box = box_between(face_cell(face, -9, 0, -9), face_cell(face, 9, 9, 9));
    int halves = 0;
    EACH_CELL (cell, box) {
        Cell other;
        if (volume_info(volume, cell)->block->shape != SHAPE_DOOR) continue;
        assert_true(find_other_half(volume, cell, &other));
        halves++;
    }
    assert_int_equal(halves, 2 * count);
}

ON_EACH_FACE(doors_come_and_go_whole) {
    face_say(face, "set {3 0 3} door;cut {3 1 3} {3 1 3};wait 5;paste {3 1 3};wait 5");
    expect_doors(face, 1);
    face_say(face, "fill {3 0 3} {3 1 3} air");
    face_expect(face, "set {3 0 3} door", "'changed':2");
    face_expect(face, "set {3 1 3} door[upper=true]", "'changed':0");
    expect_doors(face, 1);
    face_say(face, "set {3 1 3} air;wait 2");
    expect_doors(face, 0);
    face_say(face,
             "fill {2 0 3} {3 1 3} door;line {2 0 5} {4 0 5} door;fill {5 0 -3} {5 1 -3} planks;"
             "replace {5 0 -3} {5 5 -3} planks door;wait 2");
    expect_doors(face, 6);
    face_say(face, "cut {-9 1 -9} {9 1 9};wait 2");
    expect_doors(face, 0);
    sitting_refuse(face->sitting, "set 0 127 0 door", "outside the buildable");
}

ON_EACH_FACE(every_tool_brings_down_what_it_leaves_hanging) {
    static const char *const edits[] = {"replace {-9 0 -9} {9 9 9} stone air",
                                        "hollow {2 -1 2} {4 1 4}", "sphere {3 0 3} 0 air",
                                        "line {2 0 3} {4 0 3} air", "cut {3 0 3} {4 0 4}"};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        face_say(face,
                 "set {3 0 3} stone;set {3 1 3} torch;set {4 0 3} ladder[facing=@+x];set {6 6 6} "
                 "torch;%s;wait 5",
                 edits[i]);
        face_expect(face, "count {3 0 3} {4 1 3}", "'blocks':{'base:air':4}");
        face_expect(face, "get {6 6 6}", "'block':'base:torch'");
    }
}

ON_EACH_FACE(a_buried_plant_drops_in_survival) {
    face_say(face, "set {4 0 4} sapling;set {4 3 4} sand;wait 60");
    assert_int_equal(face_dropped(face, "sapling"), 0);
    face_say(face, "mode survival;set {-4 0 4} sapling;set {-4 3 4} sand;wait 60");
    assert_int_equal(face_dropped(face, "sapling"), 1);
    face_say(face, "set {0 0 3} sapling;give dirt;select dirt;look <0 -1.3 3>;place");
    assert_int_equal(face_dropped(face, "sapling"), 2);
    face_say(face, "set {-6 0 -6} sapling;set {-7 0 -6} water;wait 10");
    assert_int_equal(face_dropped(face, "sapling"), 3);
}

static void sleep_in(const FaceConsole *face, const char *room) {
    face_say(
        face,
        "fill {-4 -1 -4} {4 12 4} stone;%s;set {2 0 0} bed;mode survival;look <2 -1.2 0>;place",
        room);
}

static void expect_to_wake(const FaceConsole *face, const char *why_not) {
    World *world = face->sitting->world;
    face_say(face, DIE);
    const char *news = sitting_notice(face->sitting);
    assert_true(why_not != NULL ? news != NULL && strstr(news, why_not) != NULL : news == NULL);
    Vec3 soles = why_not != NULL ? vec3_sub(lone_player(world)->motion.pose.soles,
                                            universe_start(world->universe).soles)
                                 : face_soles(face);
    assert_true(fabs(soles.x) < 4 && fabs(soles.y) < 1 && fabs(soles.z) < 4);
    face_expect(face, "wait 400;status", "'health':20, 'stuck':false, 'on_ground':true");
}

ON_EACH_FACE(a_bed_wakes_one_safely_or_says_why_not) {
    Cell start = cell_of(universe_start(face->sitting->world->universe).soles);
    sitting_say(face->sitting, "set %d %d %d stone", start.x + 2, start.y - 1, start.z);
    sleep_in(face, "fill {-3 0 -3} {3 1 3} air");
    expect_to_wake(face, NULL);
    face_say(face, "fill {-3 3 -3} {3 11 3} lava");
    expect_to_wake(face, NULL);
    face_say(face, "fill {-3 1 -3} {3 1 3} stone");
    expect_to_wake(face, NULL);
    face_say(face, "replace {-3 0 -3} {3 0 3} air lava");
    expect_to_wake(face, "no safe place");
    face_say(face, "replace {-3 0 -3} {3 0 3} lava water");
    expect_to_wake(face, "no safe place");
    face_say(face, "set {2 0 0} stone");
    expect_to_wake(face, "bed is gone");
}

static void a_bed_without_air_needs_a_suit(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create_from(
        &(WorldRecipe){.kind = WORLD_SYSTEM, .terrain = TERRAIN_EMPTY, .size = 256, .seed = "bed"},
        1);
    const StarSystem *system = &sitting->world->universe->system;
    int moon = 0;
    while (!system->bodies[moon].airless || system->bodies[moon].parent != HOME) moon++;
    FaceConsole face = {sitting, PLUS_Y};
    face_say(&face,
             "tp 0.5 20 0.5 %s;fill -3 19 -3 3 19 3 stone;set 2 20 0 bed;mode survival;fly "
             "off;give suit;give coal;"
             "look 2 -1.2 0;place;wait 5",
             system->bodies[moon].name);
    Player *player = lone_player(sitting->world);
    player->vitals.wounds = FULL_HEALTH;
    face_expect(&face, "wait 1;inventory", "'items':{'base:suit':1}");
    assert_int_equal(player->motion.body, moon);
    player->inventory = (Inventory){0};
    player->vitals.wounds = FULL_HEALTH;
    face_say(&face, "wait 1");
    assert_int_equal(player->motion.body, HOME);
    const char *news = sitting_notice(sitting);
    assert_non_null(strstr(news, "no air"));
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replacing_keeps_the_properties_that_are_not_named),
        cmocka_unit_test(doors_come_and_go_whole),
        cmocka_unit_test(every_tool_brings_down_what_it_leaves_hanging),
        cmocka_unit_test(a_buried_plant_drops_in_survival),
        cmocka_unit_test(a_bed_wakes_one_safely_or_says_why_not),
        cmocka_unit_test(a_bed_without_air_needs_a_suit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
