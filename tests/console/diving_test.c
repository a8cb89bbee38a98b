// Blocks that are submerged, and plants that stack.
#include "support/face_console.h"

// Three blocks deep, with the player on its floor.
static void build_tank(const FaceConsole *face) {
    face_say(
        face,
        "fill {-4 0 -4} {4 3 4} glass;fill {-3 0 -3} {3 3 3} air;fill {-3 0 -3} {3 2 3} water");
}

ON_EACH_FACE(a_sea_plant_holds_its_water_and_leaves_it) {
    build_tank(face);
    face_expect(
        face,
        "select kelp;look <2 -1.62 0>;place;look <2 -1.2 0>;place;wait 60;count {2 0 0} {2 2 0}",
        "'blocks':{'base:kelp':2, 'base:water':1}");
    face_expect(face, "verify", "'mismatches':0");
    face_expect(face, "mode survival;tp (0.5 0 0.5);look <2 -1.5 0>;dig;get {2 0 0}",
                "'block':'base:water'");
    face_expect(face, "wait 2;count {2 0 0} {2 2 0}", "'blocks':{'base:water':3}");
    face_expect(face, "verify", "'mismatches':0");
}

ON_EACH_FACE(a_clam_gives_a_pearl) {
    build_tank(face);
    face_expect(face,
                "select clam;look <2 -1.62 0>;place;mode survival;look <2 -1.5 0>;dig;inventory",
                "'items':{'base:pearl':1}");
    face_expect(face, "get {2 0 0}", "'block':'base:water'");
}

static double air_of(const FaceConsole *face) {
    return json_number_value(json_object_get(face_say(face, "status"), "air"));
}

ON_EACH_FACE(kelp_is_no_pocket_of_air) {
    build_tank(face);
    face_say(face, "fill {-3 3 -3} {3 3 3} glass;fill {-1 0 -1} {1 2 1} kelp;mode survival");
    double before = air_of(face);
    face_say(face, "wait 120");
    assert_true(air_of(face) < before - 1);
}

ON_EACH_FACE(a_sea_plant_is_not_placed_in_air) {
    face_say(face, "select sea_grass;look <2 -1.62 0>");
    sitting_refuse(face->sitting, "place", "can be placed only in");
}

ON_EACH_FACE(a_vine_hangs_from_a_ceiling_and_falls_with_it) {
    face_expect(
        face,
        "set {2 3 0} stone;select vine;look <2 1.38 0>;place;look <2 0.9 0>;place;get {2 1 0}",
        "'block':'base:vine', 'state':{'up':'@-y'}");
    face_expect(face, "set {2 3 0} air;wait 5;count {2 0 0} {2 3 0}", "'blocks':{'base:air':4}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sea_plant_holds_its_water_and_leaves_it),
        cmocka_unit_test(a_clam_gives_a_pearl),
        cmocka_unit_test(kelp_is_no_pocket_of_air),
        cmocka_unit_test(a_sea_plant_is_not_placed_in_air),
        cmocka_unit_test(a_vine_hangs_from_a_ceiling_and_falls_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
