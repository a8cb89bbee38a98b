// Several players in one world, through `join`, `leave`, `as` and `players`.
#include "support/face_console.h"

ON_EACH_FACE(each_has_their_own_mode_backpack_bed_and_goals_and_is_kept) {
    face_say(face, "set {2 0 3} bed;join Аня;as Аня mode survival;as Аня tp (0.5 0 3.5);"
                   "as Аня fly off;as Аня give log 3;as Аня look <2 -1.2 0>;as Аня place;wait 5");
    face_expect(face, "status", "'mode':'creative'");
    face_expect(face, "inventory", "'items':{}");
    face_expect(face, "goals", "'next':'base:log'");
    char *before = sitting_reply_text(face->sitting, "as Аня status");
    face_say(face, "leave аня");
    sitting_refuse(face->sitting, "as Аня status", "Аня is away");
    sitting_reopen(face->sitting);
    json_t *players = json_object_get(face_say(face, "players"), "players");
    assert_fields(json_array_get(players, 0), "'name':'player', 'role':'admin', 'online':true");
    assert_fields(json_array_get(players, 1),
                  "'name':'Аня', 'role':'player', 'online':false, 'body':'home'");
    face_expect(face, "join АНЯ;as Аня inventory", "'items':{'base:log':3}");
    char *after = sitting_reply_text(face->sitting, "as Аня status");
    assert_string_equal(before, after);
    free(before);
    free(after);
    assert_false(json_equal(json_object_get(face_say(face, "as Аня goals"), "next"), json_null()));
    const Sim *sim = &face->sitting->world->sim;
    assert_true(sim->players.items[1]->goals != 0 && sim->players.items[1]->has_bed);
    assert_false(sim->players.items[0]->has_bed);
}

ON_EACH_FACE(nobody_places_a_block_inside_another) {
    face_say(face, "join bob;as bob tp (2.5 0 0.5);select stone;look <2 -1.62 0>");
    sitting_refuse(face->sitting, "place", "in the way");
    face_expect(face, "hold place;wait 30;release;get {2 0 0}", "'block':'base:air'");
    face_expect(face, "leave bob;place;get {2 0 0}", "'block':'base:stone'");
}

ON_EACH_FACE(undo_is_each_players_own_and_spares_what_another_built_since) {
    face_say(face, "join bob;fill {2 0 0} {5 0 0} stone;as bob set {3 0 0} bricks;"
                   "as bob set {0 5 0} glass");
    face_expect(face, "undo", "'changed':3");
    face_expect(face, "count {0 0 0} {5 5 0}",
                "'blocks':{'base:air':34, 'base:bricks':1, 'base:glass':1}");
    face_expect(face, "as bob undo;get {0 5 0}", "'block':'base:air'");
    face_expect(face, "get {3 0 0}", "'block':'base:bricks'");
}

ON_EACH_FACE(each_has_their_own_selection_and_clipboard) {
    face_say(face, "join bob;set {2 0 0} stone;set {3 0 0} glass;box {2 0 0} {2 0 0};copy");
    sitting_refuse(face->sitting, "as bob copy", "no box is selected");
    sitting_refuse(face->sitting, "as bob paste 0 0 0", "nothing has been copied");
    face_say(face, "as bob box {3 0 0} {3 0 0}");
    sitting_say(face->sitting, "as bob export %s", test_path("bob.schem"));
    sitting_say(face->sitting, "as bob load %s", test_path("bob.schem"));
    face_expect(face, "leave bob;join bob;as bob paste {0 4 0};get {0 4 0}",
                "'block':'base:glass'");
    face_expect(face, "paste {0 4 0};get {0 4 0}", "'block':'base:stone'");
}

static void a_far_player_falls_and_walks_with_no_mesh_made(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_NATURAL, 1);
    sitting_say(sitting, "join bob");
    sitting_say(sitting, "fill 4990 200 -10 5010 200 10 stone");
    sitting_say(sitting, "as bob tp 5000.5 205 0.5");
    sitting_say(sitting, "as bob look 1 0 0");
    sitting_say(sitting, "as bob hold forward");
    Vec3 still = sitting->player->motion.pose.soles;
    sitting_say(sitting, "wait 90");
    assert_fields(sitting_say(sitting, "as bob status"), "'on_ground':true");
    assert_true(json_real_value(json_array_get(json_object_get(sitting->reply, "position"), 0)) >
                5003);
    assert_fields(sitting_say(sitting, "as bob get ~ ~-1 ~"), "'block':'base:stone'");
    assert_near(vec3_length(vec3_sub(sitting->player->motion.pose.soles, still)), 0, 0);
    assert_int_equal(client_player(sitting->client)->id, 0);
    assert_null(client_scenery(sitting->client));
    sitting_destroy(sitting);
}

static void three_hundred_play_on_all_bodies(void **unused) {
    (void)unused;
    enum { COUNT = 300 };
    Sitting *sitting =
        sitting_create_from(&(WorldRecipe){WORLD_SYSTEM, TERRAIN_EMPTY, 64, "crowd"}, 1);
    const StarSystem *system = client_system(sitting->client);
    for (int i = 0; i < COUNT; i++) {
        int body = i % system->count == system->star ? HOME : i % system->count;
        sitting_say(sitting, "join p%d", i);
        sitting_say(sitting, "as p%d tp 0.5 12 0.5 %s", i, system->bodies[body].name);
        sitting_say(sitting, "as p%d set 0 10 0 stone", i);
        sitting_say(sitting, "as p%d fly off", i);
    }
    sitting_say(sitting, "wait 90");
    sitting_reopen(sitting);
    json_t *players = json_object_get(sitting_say(sitting, "players"), "players");
    assert_int_equal(json_array_size(players), COUNT + 1);
    for (size_t i = 1; i <= COUNT; i++)
        assert_fields(json_array_get(players, i), "'position':[0.5,11.0,0.5], 'online':false");
    sitting_destroy(sitting);
}

static void bad_names_and_comings_are_refused(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    sitting_refuse(sitting, "join \"a b\"", "only letters");
    sitting_refuse(sitting, "join \"\"", "1 to 32");
    sitting_refuse(sitting, "join abcdefghijklmnopqrstuvwxyz0123456", "1 to 32");
    sitting_refuse(sitting, "join Player", "player is here already");
    sitting_refuse(sitting, "leave player", "was not brought in");
    sitting_refuse(sitting, "leave bob", "no player 'bob'");
    sitting_refuse(sitting, "as bob status", "as: there is no player 'bob'");
    sitting_refuse(sitting, "as bob get 0 0 0", "as: there is no player 'bob'");
    sitting_refuse(sitting, "as player", "wrong number");
    sitting_refuse(sitting, "as player fly sideways", "fly: ");
    sitting_refuse(sitting, "role player king", "the role");
    assert_int_equal(json_array_size(json_object_get(sitting_say(sitting, "players"), "players")),
                     1);
    sitting_say(sitting, "join bob");
    json_t *offers = console_offer(&sitting->console, "as bob leave b");
    assert_string_equal(json_string_value(json_array_get(offers, 0)), "bob");
    json_decref(offers);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_their_own_mode_backpack_bed_and_goals_and_is_kept),
        cmocka_unit_test(nobody_places_a_block_inside_another),
        cmocka_unit_test(undo_is_each_players_own_and_spares_what_another_built_since),
        cmocka_unit_test(each_has_their_own_selection_and_clipboard),
        cmocka_unit_test(a_far_player_falls_and_walks_with_no_mesh_made),
        cmocka_unit_test(three_hundred_play_on_all_bodies),
        cmocka_unit_test(bad_names_and_comings_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
