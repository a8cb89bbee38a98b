// The base pack's structures, on a hundred seeds.
#include "base/text.h"
#include "support/structure_checks.h"

enum { SEEDS = 100 };

// Checks the one of each kind that is nearest to a point, and returns how many kinds there are.
static int check_body(const Universe *universe, int body, Vec3 point, bool *found) {
    const Land *land = universe_land(universe, body);
    char label[128] = "";
    text_append(label, sizeof label, "seed %s, %s %s of %d", universe->recipe.seed,
                land->tables.traits.name, universe->system.bodies[body].name,
                universe->system.bodies[body].size);
    int count = 0;
    for (int i = 0; i < universe->structure_kinds->count; i++) {
        const StructureKind *kind = &universe->structure_kinds->items[i];
        Structure *structure = structure_nearest(universe_structures(universe, body), kind, point);
        if (structure == NULL) continue;
        check_structure(universe, body, structure, label);
        if (kind->landing && kind->anchor != ANCHOR_SEABED)
            check_enterable(universe, body, structure, label);
        structure_release(structure);
        found[i] = true;
        count++;
    }
    return count;
}

// Each seed has home and one other body looked at, from a face that changes; a few are flat too.
static void each_kind_stands_whole_and_home_has_several(void **unused) {
    (void)unused;
    bool found[MAX_STRUCTURE_KINDS] = {0};
    for (int seed = 0; seed < test_seeds(SEEDS); seed++) {
        Universe *universe = test_universe(WORLD_SYSTEM, SIZE_DEFAULT, seed);
        Vec3 point = vec3_scale(direction_vector((Direction)(seed % DIRECTION_COUNT)), 200);
        assert_true(check_body(universe, HOME, point, found) >= 4);
        int other = 1 + seed % (universe->system.count - 1);
        if (other != universe->system.star) check_body(universe, other, point, found);
        universe_release(universe);
        if (seed % 10 != 0) continue;
        universe = test_universe(WORLD_FLAT, SIZE_DEFAULT, seed);
        assert_true(check_body(universe, HOME, vec3_of(-1e7 * seed, 0, 0), found) >= 4);
        universe_release(universe);
    }
    json_t *kinds = structure_list(test_content()->terrain);
    for (size_t i = 0; test_seeds(SEEDS) >= SEEDS && i < json_array_size(kinds); i++) {
        json_t *kind = json_array_get(kinds, i);
        // One for bodies of some sizes alone may not have had any.
        if (!found[i] && json_object_get(kind, "largest") == NULL)
            fail_msg("no seed has %s", json_string_value(json_object_get(kind, "name")));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_stands_whole_and_home_has_several),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
