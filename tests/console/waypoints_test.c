// Waypoints, the autopilot's way to them, and what a player has explored.
#include "server/world/player_map.h"
#include "support/face_console.h"
#include "voxel/space_json.h"

static int add_mod(void **unused) {
    (void)unused;
    test_add_mod(
        "guide",
        "sixfold.command { name = 'clue', summary = 'x', run = function()"
        " local p = sixfold.player()"
        " p:set_waypoint('Vault', 1, 2, 3) p:set_waypoint('Old', 1, 2, 3)"
        " local set = p:set_waypoint('Vault', 4, 5, 6, 'moon')"
        " local gone, again = p:remove_waypoint('old'), p:remove_waypoint('old')"
        " local first = p:waypoints()[1]"
        " return ('%s %s %s %s %s %d'):format(set, gone, again, first.name, first.body, first.z)"
        " end }");
    return 0;
}

static Sitting *in_system(WorldTerrain terrain) {
    return sitting_create_from(&(WorldRecipe){WORLD_SYSTEM, terrain, 128, .seed = "1"}, 1);
}

static void waypoints_are_made_renamed_removed_and_saved_for_each_player(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    sitting_say(sitting, "tp 1.5 2 -3.5");
    sitting_say(sitting, "waypoint add \"Дом %%s\"");
    sitting_say(sitting, "waypoint add mine 1000000000 -5 7");
    sitting_say(sitting, "waypoint add gone");
    sitting_refuse(sitting, "waypoint add MINE", "already");
    sitting_refuse(sitting, "waypoint rename gone mine", "already");
    sitting_refuse(sitting, "waypoint add \" \"", "no space");
    sitting_refuse(sitting, "waypoint add high 0 40000 0", "where one can build");
    sitting_refuse(sitting, "waypoint add half 1 2", "add NAME [X Y Z [BODY]]");
    sitting_refuse(sitting, "waypoint remove nothing", "no waypoint called 'nothing'");
    sitting_say(sitting, "waypoint rename mine 矿井");
    sitting_say(sitting, "waypoint remove GONE");
    sitting_say(sitting, "join ann");
    for (int i = 0; i < MOST_WAYPOINTS; i++) sitting_say(sitting, "as ann waypoint add w%d", i);
    sitting_refuse(sitting, "as ann waypoint add more", "64 waypoints");
    sitting_reopen(sitting);
    assert_fields(sitting_say(sitting, "waypoints"),
                  "'waypoints':[{'name':'Дом %s','body':'home','cell':[1,2,-4]},"
                  "{'name':'矿井','body':'home','cell':[1000000000,-5,7]}]");
    assert_int_equal(client_waypoints(sitting->client)->count, 2);
    assert_string_equal(client_waypoints(sitting->client)->items[1].name, "矿井");

    client_add_waypoint(sitting->client, "a", (Site){HOME, {{1, 2, 3}}});
    client_rename_waypoint(sitting->client, "a", "b");
    client_remove_waypoint(sitting->client, "矿井");
    client_rename_waypoint(sitting->client, "b", "two\nlines");
    client_catch_up(sitting->client);
    assert_non_null(strstr(sitting_notice(sitting), "one line"));
    assert_int_equal(client_waypoints(sitting->client)->count, 2);
    assert_string_equal(client_waypoints(sitting->client)->items[1].name, "b");
    sitting_destroy(sitting);
}

static void a_mod_sets_replaces_and_removes_them(void **unused) {
    (void)unused;
    Sitting *sitting = in_system(TERRAIN_EMPTY);
    assert_fields(sitting_say(sitting, "clue"), "'result':'true true false Vault moon 6'");
    assert_true(client_waypoints(sitting->client)->items[0].translated);
    sitting_destroy(sitting);
}

static void land(Sitting *sitting) {
    for (int seconds = 0; sitting->player->voyage.leg != LEG_NONE; seconds++) {
        assert_true(seconds < 60);
        sitting_say(sitting, "wait 60");
    }
}

static void assert_stands_over(const Sitting *sitting, const char *name) {
    const Waypoint *waypoint = waypoints_find(client_waypoints(sitting->client), name, &(Error){0});
    const Motion *motion = &sitting->player->motion;
    Region region =
        space_owner(&sitting->world->volumes[waypoint->site.body]->space, waypoint->site.cell);
    Vec3 gap = vec3_sub(cell_centre(waypoint->site.cell), motion->pose.soles);
    assert_int_equal(motion->body, waypoint->site.body);
    assert_int_equal(motion->pose.region, region);
    assert_true(vec3_length(vec3_flatten(gap, direction_vector(region))) < 0.3);
}

ON_EACH_FACE(the_autopilot_hops_across_a_face_and_flies_to_another) {
    face_say(face,
             "waypoint add camp {0 0 0};fill {28 -1 -2} {32 -1 2} stone;waypoint add near {30 0 0};"
             "fill {15 0 -3} {15 40 3} stone;fill {63 -40 -2} {63 -36 2} stone;"
             "waypoint add round {64 -38 0};waypoint travel near");
    assert_true(face->sitting->player->voyage.landing.hops);
    land(face->sitting);
    assert_stands_over(face->sitting, "near");
    assert_true(face->sitting->player->motion.on_ground);
    face_say(face, "waypoint travel round");
    land(face->sitting);
    assert_stands_over(face->sitting, "round");
    assert_true(face->sitting->player->motion.on_ground);
}

static void a_hop_in_the_flat_world_burns_fuel_and_lasts_through_a_save(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_NATURAL, 1);
    sitting_say(sitting, "fly on");
    sitting_say(sitting, "tp 900000000 300 0");
    sitting_say(sitting, "waypoint add far 900000200 0 40");
    sitting_say(sitting, "mode survival");
    sitting_say(sitting, "give jetpack");
    sitting_say(sitting, "give fuel 9");
    double fuel = json_number_value(json_object_get(sitting_say(sitting, "status"), "fuel"));
    sitting_say(sitting, "waypoint travel far");
    sitting_say(sitting, "wait 120");
    sitting_reopen(sitting);
    assert_int_equal(sitting->player->voyage.leg, LEG_HOP);
    land(sitting);
    assert_stands_over(sitting, "far");
    assert_true(json_number_value(json_object_get(sitting_say(sitting, "status"), "fuel")) <
                fuel - 5);
    sitting_destroy(sitting);
}

static void a_voyage_to_a_waypoint_has_the_rules_of_any_other(void **unused) {
    (void)unused;
    Sitting *sitting = in_system(TERRAIN_NATURAL);
    const StarSystem *system = client_system(sitting->client);
    int planet = HOME + 1;
    while (system->bodies[planet].kind != BODY_PLANET) planet++;
    sitting_say(sitting, "waypoint add crater -20 3 5 moon");
    sitting_say(sitting, "waypoint add beyond 0 9 0 %s", system->bodies[planet].name);
    sitting_say(sitting, "mode survival");
    static const char *const steps[][3] = {{"crater", "takes a jetpack", "jetpack"},
                                           {"crater", "no fuel", "fuel 9"},
                                           {"beyond", "without a drive", "dirt"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        client_travel_to_waypoint(sitting->client, steps[i][0]);
        client_catch_up(sitting->client);
        assert_non_null(strstr(sitting_notice(sitting), steps[i][1]));
        sitting_say(sitting, "give %s", steps[i][2]);
    }
    assert_non_null(json_object_get(sitting_say(sitting, "waypoint travel crater"), "warnings"));
    sitting_say(sitting, "give suit");
    assert_null(json_object_get(sitting_say(sitting, "waypoint travel crater"), "warnings"));
    land(sitting);
    assert_stands_over(sitting, "crater");
    assert_true(sitting->player->motion.on_ground);
    sitting_destroy(sitting);
}

static json_int_t area_of(Sitting *sitting, const char *line) {
    return json_integer_value(json_object_get(sitting_say(sitting, "%s", line), "area"));
}

static void exploring_is_kept_for_each_player_and_saves_only_what_changed(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(65536, TERRAIN_NATURAL, 1);
    sitting_say(sitting, "wait 15");
    json_int_t first = area_of(sitting, "explored");
    assert_true(first > 3 * 80 * 80);
    int edge = (int)client_system(sitting->client)->bodies[HOME].ground;
    sitting_say(sitting, "fly on");
    sitting_say(sitting, "tp %d %d 200", edge - 5, edge + 30);
    sitting_say(sitting, "wait 15");
    json_int_t second = area_of(sitting, "explored");
    assert_true(second > first);
    sitting_reopen(sitting);
    assert_int_equal(area_of(sitting, "explored"), second);
    uint32_t revision = world_explored(sitting->world, sitting->player)->revision;
    sitting_say(sitting, "wait 30");
    assert_int_equal(world_explored(sitting->world, sitting->player)->revision, revision);
    sitting_say(sitting, "join ann");
    assert_int_equal(area_of(sitting, "as ann explored"), 0);

    const Explored *told = client_explored(sitting->client);
    assert_int_equal(told->slots.count, 0);
    client_open_map(sitting->client);
    client_catch_up(sitting->client);
    assert_int_equal(explored_area(told, HOME), second);
    Column over_edge = column_of(PLUS_X, cell_at(edge, edge - 40, 200));
    assert_true(explored_has(
        told, HOME,
        (Column){PLUS_X, over_edge.u >> EXPLORED_SHIFT, over_edge.v >> EXPLORED_SHIFT}));
    assert_false(explored_has(told, HOME, (Column){PLUS_Y, 1000, 0}));
    sitting_destroy(sitting);
}

static void what_is_explored_is_bounded_and_keeps_the_best_known_land(void **unused) {
    (void)unused;
    StarSystem system = system_of_one(space_flat());
    Explored explored = {0};
    explored_look_round(&explored, &system, HOME, vec3_of(256, 200, 256));
    assert_true(explored_area(&explored, HOME) > 3 * 224 * 224);
    for (int i = 1; i <= MOST_SHEETS + 50; i++) {
        explored_look_round(&explored, &system, HOME, vec3_of(1024.0 * i, 0, 256));
        assert_true(explored_has(&explored, HOME, (Column){PLUS_Y, 64 * i - 1, 16}) &&
                    explored_has(&explored, HOME, (Column){PLUS_Y, 64 * i, 16}));
    }
    assert_int_equal(explored.slots.count, MOST_SHEETS);
    assert_int_equal(explored.by_place.count, MOST_SHEETS);
    assert_true(explored_has(&explored, HOME, (Column){PLUS_Y, 16, 16}));
    explored_free(&explored);
}

static void a_place_is_found_once_by_coming_near(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create_from(
        &(WorldRecipe){WORLD_FLAT, TERRAIN_NATURAL, SIZE_DEFAULT, .seed = "1"}, 1);
    Vec3 entrance;
    assert_true(vec3_from_json(
        json_object_get(sitting_say(sitting, "locate watchtower"), "position"), 1e9, &entrance));
    for (int visit = 0; visit < 2; visit++) {
        sitting_say(sitting, "fly on");
        sitting_say(sitting, "tp %f %f %f", entrance.x, entrance.y + 6 * visit, entrance.z);
        sitting_say(sitting, "wait 15");
        sitting_reopen(sitting);
        const Waypoints *places = client_found_places(sitting->client);
        int near = 0;
        for (size_t i = 0; i < places->count; i++)
            near += vec3_length(vec3_sub(cell_centre(places->items[i].site.cell), entrance)) < 2;
        assert_int_equal(near, 1);
    }
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waypoints_are_made_renamed_removed_and_saved_for_each_player),
        cmocka_unit_test(a_mod_sets_replaces_and_removes_them),
        cmocka_unit_test(the_autopilot_hops_across_a_face_and_flies_to_another),
        cmocka_unit_test(a_hop_in_the_flat_world_burns_fuel_and_lasts_through_a_save),
        cmocka_unit_test(a_voyage_to_a_waypoint_has_the_rules_of_any_other),
        cmocka_unit_test(exploring_is_kept_for_each_player_and_saves_only_what_changed),
        cmocka_unit_test(what_is_explored_is_bounded_and_keeps_the_best_known_land),
        cmocka_unit_test(a_place_is_found_once_by_coming_near),
    };
    return cmocka_run_group_tests(tests, add_mod, NULL);
}
