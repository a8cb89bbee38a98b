// Finding structures, and what happens once at each; with the kinds in terrain/anchors/init.lua.
#include "server/world/players.h"
#include "server/world/structures.h"
#include "support/player_console.h"
#include "support/structure_checks.h"

static Sitting *create(WorldKind kind, WorldTerrain terrain, int generator) {
    return sitting_create_from(&(WorldRecipe){kind, terrain, 256, "places", generator}, 1);
}

static Structure *vault_of(const Sitting *sitting, int body) {
    const Universe *universe = sitting->world->universe;
    return structure_nearest(
        universe_structures(universe, body),
        structure_kind_find(universe->structure_kinds, "anchors:vault", &(Error){0}),
        vec3_of(0, 0, 0));
}

static json_t *heard(Sitting *sitting) {
    return json_object_get(sitting_say(sitting, "seen"), "result");
}

// Stands the player before the vault's chest, looking at it.
static Cell go_to_chest(Sitting *sitting, const char *prefix) {
    Structure *vault = vault_of(sitting, HOME);
    Cell chest = vault->markers.items[0].cell;
    const PlacedPiece *room = vault->markers.items[0].piece;
    Vec3 up = direction_vector(room->up);
    Vec3 back = direction_vector(room->turn.images[2]);
    Vec3 soles = vec3_step(vec3_step(cell_centre(chest), back, 1), up, -0.5);
    Vec3 look = vec3_scale(vec3_add(back, up), -1);
    structure_release(vault);
    sitting_say(sitting, "%stp %.1f %.1f %.1f", prefix, soles.x, soles.y, soles.z);
    sitting_say(sitting, "%slook %g %g %g", prefix, look.x, look.y, look.z);
    return chest;
}

static void a_chest_is_filled_once_whoever_opens_it(void **unused) {
    (void)unused;
    Sitting *sitting = create(WORLD_PLANET, TERRAIN_NATURAL, 0);
    sitting_say(sitting, "join bob");
    go_to_chest(sitting, "as bob ");
    Cell chest = go_to_chest(sitting, "");
    assert_fields(sitting_say(sitting, "contents"), "'items':{'base:diamond':3, 'base:bow':1}");
    sitting_say(sitting, "as bob take diamond 2");
    assert_fields(sitting_say(sitting, "contents"), "'items':{'base:diamond':1, 'base:bow':1}");
    sitting_say(sitting, "take");
    sitting_reopen(sitting);
    assert_fields(sitting_say(sitting, "contents"), "'items':{}");
    sitting_say(sitting, "set %d %d %d air", chest.x, chest.y, chest.z);
    sitting_say(sitting, "set %d %d %d chest", chest.x, chest.y, chest.z);
    sitting_reopen(sitting);
    assert_fields(sitting_say(sitting, "contents"), "'items':{}");
    assert_fields(sitting_say(sitting, "drops"), "'drops':[]");
    sitting_destroy(sitting);
}

static void a_chest_that_is_never_opened_spills_its_loot_once(void **unused) {
    (void)unused;
    Sitting *sitting = create(WORLD_FLAT, TERRAIN_NATURAL, 0);
    Structure *vault = vault_of(sitting, HOME);
    Cell chest = vault->markers.items[0].cell;
    structure_release(vault);
    for (int i = 0; i < 2; i++) {
        sitting_say(sitting, "sphere %d %d %d 2 air", chest.x, chest.y, chest.z);
        assert_int_equal(json_array_size(json_object_get(sitting_say(sitting, "drops"), "drops")),
                         2);
        sitting_say(sitting, "undo");
        assert_fields(sitting_say(sitting, "drops"), "'drops':[]");
    }
    sitting_reopen(sitting);
    go_to_chest(sitting, "");
    assert_fields(sitting_say(sitting, "contents"), "'items':{'base:diamond':3, 'base:bow':1}");
    sitting_destroy(sitting);
}

static void creatures_and_the_event_come_once(void **unused) {
    (void)unused;
    Sitting *sitting = create(WORLD_PLANET, TERRAIN_NATURAL, 0);
    sitting_say(sitting, "wait 30");
    assert_fields(heard(sitting), "'count':0, 'generator':2, 'kind':'anchors:vault'");
    for (int i = 0; i < 2; i++) {
        go_to_chest(sitting, "");
        sitting_say(sitting, "wait 30");
        assert_fields(heard(sitting),
                      "'count':1, 'first':{'marker':'altar', 'piece':'treasury', 'by':'player', "
                      "'body':'home'}");
        json_t *near = json_object_get(sitting_say(sitting, "entities 6"), "entities");
        assert_int_equal(json_array_size(near), 1);
        assert_fields(json_array_get(near, 0), "'kind':'base:tuffet', 'stuck':false");
        sitting_say(sitting, "visit start");
        sitting_reopen(sitting);
    }
    sitting_destroy(sitting);
}

static void ignore_request(void *context, Cell place) {
    (void)context;
    (void)place;
}

// The window and the dedicated server do not wait for chunks.
static void creatures_wait_for_chunks_that_are_deferred(void **unused) {
    (void)unused;
    Sitting *sitting = create(WORLD_PLANET, TERRAIN_NATURAL, 0);
    Structure *vault = vault_of(sitting, HOME);
    Cell altar = vault->markers.items[1].cell;
    structure_release(vault);
    World *world = sitting->world;
    Volume *volume = world->volumes[HOME];
    world_teleport(world, sitting->player, HOME, cell_centre(altar));
    loader_trim(world->loaders[HOME], NULL, 0);
    volume->defer = ignore_request;
    for (int i = 0; i < 60; i++, world->sim.tick++) world_approach_structures(world);
    assert_false(volume_has(volume, box_of_cell(altar)));
    volume->defer = NULL;
    assert_fields(heard(sitting), "'count':0");
    sitting_say(sitting, "wait 30");
    assert_fields(heard(sitting), "'count':1");
    sitting_destroy(sitting);
}

static void locate_and_visit_find_the_nearest_on_the_body(void **unused) {
    (void)unused;
    Sitting *sitting = create(WORLD_FLAT, TERRAIN_NATURAL, 0);
    Structure *vault = vault_of(sitting, HOME);
    json_t *position = json_object_get(sitting_say(sitting, "locate anchors:vault"), "position");
    assert_true(json_number_value(json_array_get(position, 0)) == vault->entrance.x + 0.5 &&
                json_number_value(json_array_get(position, 1)) == vault->entrance.y);
    sitting_say(sitting, "visit anchors:vault");
    assert_true(structure_distance(vault, sitting->player->motion.pose.soles) < 20);
    structure_release(vault);
    sitting_refuse(sitting, "locate anchors:shrine", "there is no anchors:shrine on this body");
    sitting_refuse(sitting, "locate castle", "no kind of structure called 'castle'");
    json_t *offers = console_offer(&sitting->console, "locate watcht");
    assert_string_equal(json_string_value(json_array_get(offers, 0)), "watchtower");
    json_decref(offers);
    sitting_destroy(sitting);
}

static void an_empty_world_and_an_old_one_have_none(void **unused) {
    (void)unused;
    for (int generator = 1; generator <= 2; generator++) {
        Sitting *sitting =
            create(WORLD_PLANET, generator == 1 ? TERRAIN_NATURAL : TERRAIN_EMPTY, generator);
        assert_fields(sitting_say(sitting, "structures"), "'structures':[]");
        sitting_refuse(sitting, "locate watchtower", "no kind of structure");
        json_t *seen = heard(sitting);
        assert_fields(seen, "'kind':'none'");
        assert_int_equal(json_integer_value(json_object_get(seen, "generator")), generator);
        sitting_destroy(sitting);
    }
}

static void a_voyage_ends_near_the_structure_that_asks_for_it(void **unused) {
    (void)unused;
    Sitting *sitting = create(WORLD_SYSTEM, TERRAIN_NATURAL, 0);
    Chart chart = world_chart(sitting->world);
    for (int body = 1; body < chart.universe->system.count; body++) {
        if (body == chart.universe->system.star) continue;
        Structure *structure = structure_of_landing(universe_structures(chart.universe, body));
        assert_true(structure_distance(structure, landing_find(&chart, body).soles) < 300);
        structure_release(structure);
    }
    sitting_destroy(sitting);
}

int main(void) {
    test_add_anchors();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chest_is_filled_once_whoever_opens_it),
        cmocka_unit_test(a_chest_that_is_never_opened_spills_its_loot_once),
        cmocka_unit_test(creatures_and_the_event_come_once),
        cmocka_unit_test(creatures_wait_for_chunks_that_are_deferred),
        cmocka_unit_test(locate_and_visit_find_the_nearest_on_the_body),
        cmocka_unit_test(an_empty_world_and_an_old_one_have_none),
        cmocka_unit_test(a_voyage_ends_near_the_structure_that_asks_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
