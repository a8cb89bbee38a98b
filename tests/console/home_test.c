// Beds, furnaces and chests.
#include "client/furniture.h"
#include "sim/tick/respawn.h"
#include "support/face_console.h"

static const Sleep *sleep_of(const FaceConsole *face) {
    return &client_player(face->sitting->client)->sleep;
}

static double hour_of(const FaceConsole *face) {
    return json_number_value(json_object_get(face_say(face, "time"), "hour"));
}

ON_EACH_FACE(a_bed_is_placed_dug_and_undone_whole) {
    face_expect(face, "select bed;look <2 -1.62 0>;place;get {2 0 0}",
                "'state':{'facing':'@+x', 'head':'false', 'up':'@+y'}");
    face_expect(face, "get {3 0 0}", "'state':{'facing':'@+x', 'head':'true', 'up':'@+y'}");
    face_expect(face, "undo", "'changed':2");
    face_expect(face, "redo;mode survival;look <3 -1.1 0>;dig;wait 5;inventory",
                "'items':{'base:bed':1}");
    face_expect(face, "count {2 0 0} {3 0 0}", "'blocks':{'base:air':2}");
    assert_int_equal(face_dropped(face, "bed"), 0);
}

ON_EACH_FACE(a_bed_fits_the_room_that_there_is) {
    face_expect(face, "set {4 0 0} stone;select bed;look <3 -1.62 0>;place;get {2 0 0}",
                "'state':{'facing':'@+x', 'head':'false', 'up':'@+y'}");
    face_expect(face,
                "undo;fill {2 0 -1} {2 0 1} stone;tp (2.5 1 0.5);look <1.2 -2.62 0>;place;count {3 "
                "0 -1} {3 0 1}",
                "'blocks':{'base:air':1, 'base:bed':2}");
    face_expect(face, "undo;set {3 0 1} stone;set {3 0 -1} stone;place",
                "'block':'base:bed', 'state':{}");
}

ON_EACH_FACE(tools_keep_a_bed_whole) {
    face_expect(face, "set {2 0 2} bed[facing=@+z,up=@+y]", "'changed':2");
    face_expect(face, "copy {2 0 3} {2 0 3};paste {5 0 5};wait 5;get {5 0 4}",
                "'state':{'facing':'@+z', 'head':'false', 'up':'@+y'}");
    face_expect(face,
                "copy {2 0 2} {2 0 3};rotate y 1;paste {-4 0 -4};wait 5;count {-6 0 -6} {-2 0 -2}",
                "'blocks':{'base:air':23, 'base:bed':2}");
    face_expect(face, "set {2 0 3} air;wait 5;get {2 0 2}", "'block':'base:air'");
    face_expect(face, "undo", "'changed':2");
    face_expect(face,
                "fill {-8 0 2} {-7 0 5} bed[facing=@+z,up=@+y];wait 5;count {-8 0 1} {-7 0 6}",
                "'blocks':{'base:air':4, 'base:bed':8}");
}

ON_EACH_FACE(names_without_a_facing_mean_what_they_did) {
    face_expect(face, "set {2 0 0} bed", "'changed':1");
    face_expect(face, "wait 5;get {2 0 0}", "'block':'base:bed', 'state':{}");
    face_expect(face, "set {3 0 0} furnace;get {3 0 0}", "'state':{}, 'block_light':0");
    face_expect(face, "set {4 0 0} chest[up=@+x];get {4 0 0}", "'state':{'up':'@+x'}");
    face_expect(
        face,
        "set {5 0 0} chest[facing=@+z,up=@+y];replace {5 0 0} {5 0 0} chest furnace;get {5 0 0}",
        "'block':'base:furnace', 'state':{'facing':'@+z', 'up':'@+y'}");
    face_expect(face, "replace {5 0 0} {5 0 0} furnace stone;get {5 0 0}", "'state':{}");
}

static void lie_down(const FaceConsole *face) {
    face_say(face, "set {2 0 0} bed[facing=@+x,up=@+y];time night;look <2 -1.2 0>;place;wait 1");
    assert_true(sleep_of(face)->lying);
}

ON_EACH_FACE(the_night_passes_once_all_on_the_face_sleep) {
    face_say(face, "join bob;as bob tp (0.5 0 3.5);set {2 0 3} bed;join far;as far tp (0.5 -300 "
                   "0.5);as far fly on");
    lie_down(face);
    face_say(face, "wait 300");
    assert_int_equal(sleep_of(face)->sleepers, 1);
    assert_int_equal(sleep_of(face)->needed, 2);
    assert_true(hour_of(face) > 21);

    // The other half of the same bed.
    face_expect(face, "as bob look <3 -1.1 -3>;as bob place", "'block':'base:bed'");
    face_say(face, "wait 1");
    assert_int_equal(sleep_of(face)->sleepers, 1);

    face_say(face, "as bob look <2 -1.2 0>;as bob place;wait %d", FALLING_ASLEEP - 2);
    assert_int_equal(sleep_of(face)->sleepers, 2);
    assert_true(hour_of(face) > 21);
    face_say(face, "wait 5");
    assert_float_equal(hour_of(face), 6.5, 0.01);
    assert_false(sleep_of(face)->lying);
    assert_int_equal(sleep_of(face)->needed, 0);
}

ON_EACH_FACE(by_day_a_bed_is_only_where_one_comes_back) {
    face_say(face, "set {2 0 0} bed[facing=@+x,up=@+y];time noon;look <2 -1.2 0>;place;wait 300");
    assert_true(hour_of(face) < 13);
    face_say(face, "tp (-7.5 0 0.5)");
    player_respawn(&face->sitting->world->sim, face->sitting->player, false);
    sitting_sync(face->sitting);
    assert_true(vec3_length(vec3_sub(face_soles(face), vec3_of(2.5, 0.5, 0.5))) < 1.5);
}

ON_EACH_FACE(a_sleeper_gets_up_by_moving_or_when_the_bed_goes) {
    lie_down(face);
    face_expect(face, "wait 40;hold dig;wait 2;release;get {2 0 0}", "'block':'base:bed'");
    assert_false(sleep_of(face)->lying);
    lie_down(face);
    face_say(face, "set {2 0 0} air;wait 300");
    assert_false(sleep_of(face)->lying);
    assert_true(hour_of(face) > 21);
}

ON_EACH_FACE(nobody_sleeps_with_a_hunter_near) {
    face_say(
        face,
        "set {2 0 0} bed;time night;spawn gloamer (6.5 0 4.5);mode survival;look <2 -1.2 0>;place");
    assert_false(sleep_of(face)->lying);
    assert_non_null(strstr(sitting_notice(face->sitting), "hunter"));
    assert_true(face->sitting->player->has_bed);
}

ON_EACH_FACE(others_see_who_is_in_bed_and_which_chest_is_open) {
    Client *client = face->sitting->client;
    client_see(client);
    face_say(face,
             "join bob;as bob tp (0.5 0 3.5);set {2 0 3} chest;set {-2 0 3} bed[facing=@-x,up=@+y];"
             "as bob look <2 -1.2 0>;as bob place;wait 1");
    OpenChests open;
    furniture_list_open(client, &open);
    assert_true(open.count == 1 && open_chests_have(&open, face_cell(face, 2, 0, 3)));
    face_say(face, "time night;as bob look <-2 -1.2 0>;as bob place;wait 1");
    furniture_list_open(client, &open);
    assert_int_equal(open.count, 0);
    Berth berth;
    assert_true(furniture_find_berth(client, client_others(client).players[0], &berth));
    Vec3 between = vec3_lerp(cell_centre(face_cell(face, -2, 0, 3)),
                             cell_centre(face_cell(face, -3, 0, 3)), 0.5);
    assert_true(vec3_length(vec3_sub(berth.middle, between)) < 1e-9);
}

static void light_furnace(const FaceConsole *face) {
    face_expect(face, "select furnace;look <2 -1.62 0>;place",
                "'state':{'facing':'@-x', 'up':'@+y'}");
    face_say(face, "look <2 -1.2 0>;give iron_ore 2;give coal;store iron_ore;wait 5");
    face_expect(face, "get {2 0 0}", "'block_light':0");
    face_expect(face, "store coal;wait 2;get {2 0 0}",
                "'state':{'facing':'@-x', 'lit':'true', 'up':'@+y'}, 'block_light':11");
}

ON_EACH_FACE(a_furnace_is_lit_only_while_it_burns) {
    light_furnace(face);
    sitting_reopen(face->sitting);
    const Sim *sim = &face->sitting->world->sim;
    const Volume *volume = sim_volume(sim, face->sitting->player);
    uint64_t revision = volume->revision;
    face_expect(face, "wait 1000;get {2 0 0}",
                "'state':{'facing':'@-x', 'up':'@+y'}, 'block_light':0");
    face_expect(face, "contents", "'items':{'base:iron_ingot':2}");
    assert_int_equal(face_dropped(face, "iron_ingot"), 0);
    face_say(face, "save;wait 60");
    assert_int_equal(volume->revision, revision + 1);
    assert_int_equal(sim_grid(sim, HOME)->containers.changed.sites.count, 0);
}

ON_EACH_FACE(a_fire_is_no_step_to_undo_and_is_not_copied) {
    light_furnace(face);
    face_expect(face, "copy {2 0 0} {2 0 0};paste {2 0 5};wait 2;get {2 0 5}",
                "'state':{'facing':'@-x', 'up':'@+y'}");
    face_expect(face, "undo;get {2 0 5}", "'block':'base:air'");
    face_expect(face, "set {2 0 0} stone;undo;wait 2;get {2 0 0}", "'block_light':11");
    face_expect(face, "wait 1000;contents", "'items':{'base:iron_ingot':2}");
    face_expect(face, "undo;get {2 0 0}", "'block':'base:air'");
    face_expect(face, "redo;wait 2;get {2 0 0}", "'block':'base:furnace', 'block_light':0");
}

static void sorting_joins_and_orders_stacks_and_spares_the_hotbar(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_Y);
    const Content *content = client_content(face.sitting->client);
    face_say(&face, "mode survival;set {2 0 0} chest;look <2 -1.2 0>;contents");
    Container *chest =
        grid_open_container(sim_grid(&face.sitting->world->sim, HOME), face_cell(&face, 2, 0, 0));
    Slot *backpack = face.sitting->player->inventory.slots + HOTBAR_SLOTS;
    Slot stone = slot_of(content, test_state("stone"), 600);
    Slot glass = slot_of(content, test_state("glass"), 1);
    assert_true(stone.item < glass.item);
    backpack[-1] = glass;
    Slot *const places[] = {chest->slots, backpack};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Slot *slots = places[i];
        slots[3] = slots[20] = glass;
        slots[7] = slots[26] = stone;
        face_say(&face, i == 0 ? "sort chest" : "sort");
        assert_true(slots[0].item == stone.item && slots[0].count == STACK_LIMIT);
        assert_true(slots[1].item == stone.item && slots[1].count == 1200 - STACK_LIMIT);
        assert_true(slots[2].item == glass.item && slots[2].count == 2);
        for (int n = 3; n < CHEST_SLOTS; n++) assert_int_equal(slots[n].item, STATE_AIR);
    }
    assert_int_equal(backpack[-1].count, 1);
    face_say(&face, "mode creative;set {2 0 0} furnace");
    sitting_refuse(face.sitting, "sort chest", "only a chest");
    sitting_destroy(face.sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bed_is_placed_dug_and_undone_whole),
        cmocka_unit_test(a_bed_fits_the_room_that_there_is),
        cmocka_unit_test(tools_keep_a_bed_whole),
        cmocka_unit_test(names_without_a_facing_mean_what_they_did),
        cmocka_unit_test(the_night_passes_once_all_on_the_face_sleep),
        cmocka_unit_test(by_day_a_bed_is_only_where_one_comes_back),
        cmocka_unit_test(a_sleeper_gets_up_by_moving_or_when_the_bed_goes),
        cmocka_unit_test(nobody_sleeps_with_a_hunter_near),
        cmocka_unit_test(others_see_who_is_in_bed_and_which_chest_is_open),
        cmocka_unit_test(a_furnace_is_lit_only_while_it_burns),
        cmocka_unit_test(a_fire_is_no_step_to_undo_and_is_not_copied),
        cmocka_unit_test(sorting_joins_and_orders_stacks_and_spares_the_hotbar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
