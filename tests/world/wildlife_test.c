// Creatures on real terrain: where wild ones appear, and half an hour of them on all faces, edges
// and corners.
#include "server/world/players.h"
#include "server/world/tick.h"
#include "sim/creatures/places.h"
#include "sim/creatures/senses.h"
#include "sim/tick/encounters.h"
#include "support/player_console.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, MOST_WATCHED = 1 << 14 };

// One trembles if its up changes so often within so many ticks.
enum { TREMBLING_TURNS = 4, TREMBLING_TICKS = 90 };

typedef struct Watched {
    Direction up;
    bool seen;
    int64_t turns[TREMBLING_TURNS]; // the ticks of the latest, the last first
} Watched;

typedef struct Record {
    Watched watched[MOST_WATCHED]; // by id
    int turns;
    size_t most;
    uint64_t hash;
} Record;

static World *open_world(const char *seed, int size, int threads) {
    WorldRecipe recipe = {WORLD_PLANET, TERRAIN_NATURAL, size, .generator = 1};
    snprintf(recipe.seed, sizeof recipe.seed, "%s", seed);
    return world_open_scratch(test_content(), &recipe, threads, &(Error){0});
}

// On the ground, as seen from far out along a vector.
static bool find_place(World *world, Vec3 along, Place *place) {
    const Volume *volume = world->volumes[HOME];
    Traveller traveller = {volume, &PLAYER_PHYSIQUE, .drop = 3, .wades = true};
    for (int height = volume->space.buildable.high.y; height > 8; height--) {
        for (int aside = 0; aside < 3; aside++) {
            Vec3 point = vec3_scale(along, height);
            point.axis[aside] += 1;
            if (place_below(&traveller, cell_of(point), place)) return true;
        }
    }
    return false;
}

// A player stands at each corner. Three creatures start at the middle of each face and edge, and
// at each corner.
static void populate(World *world) {
    const Content *content = test_content();
    CreatureContext context = sim_creature_context(&world->sim);
    size_t kind = 0;
    EACH_CELL (way, box_grow(box_of_cell(cell_at(0, 0, 0)), 1)) {
        Place place;
        if (cell_equal(way, cell_at(0, 0, 0))) continue;
        assert_true(find_place(world, cell_corner(way), &place));
        for (int i = 0; i < 3; i++)
            creatures_spawn(&context, content->species.items[kind++ % content->species.count], HOME,
                            place_soles(place), &(Error){0});
        if (way.x * way.y * way.z == 0) continue;
        char name[16];
        snprintf(name, sizeof name, "p%zu", kind);
        Player *player = world_join(world, name, &(Error){0});
        player->mode = way.x > 0 ? MODE_SURVIVAL : MODE_CREATIVE;
        world_teleport(world, player, HOME, place_soles(place));
    }
    assert_in_range(world->sim.entities.by_id.count, 60, 78);
}

static void watch(Record *record, const World *world, const Entity *entity) {
    const Creature *creature = entity->creature;
    const Pose *pose = &creature->motion.pose;
    int64_t tick = world->sim.tick;
    assert_true(entity->id < MOST_WATCHED);
    Watched *watched = &record->watched[entity->id];
    if (tick % 30 == 0 && creature_is_stuck(creature, world->volumes[HOME]))
        fail_msg("%s %d is in a block at tick %d", creature->kind, (int)entity->id, (int)tick);
    if (watched->seen && watched->up != pose->region && creature->species->moves != CLIMBS) {
        memmove(watched->turns + 1, watched->turns, sizeof watched->turns - sizeof(int64_t));
        watched->turns[0] = tick + TREMBLING_TICKS;
        record->turns++;
        if (watched->turns[TREMBLING_TURNS - 1] > tick)
            fail_msg("%s %d trembles at %g %g %g at tick %d", creature->kind, (int)entity->id,
                     pose->soles.x, pose->soles.y, pose->soles.z, (int)tick);
    }
    watched->up = pose->region;
    watched->seen = true;
    if (tick % MINUTE != 0) return;
    Cell fine = cell_of(vec3_scale(pose->soles, 1 << 20));
    record->hash = hash_point(hash_combine(record->hash, entity->id), fine.x, fine.y, fine.z);
}

static Record *live(const char *seed, int threads, int minutes) {
    World *world = open_world(seed, 128, threads);
    populate(world);
    Record *record = NEW(Record);
    const Population *population = &world->sim.population;
    for (int tick = 0; tick < minutes * MINUTE; tick++) {
        for (size_t i = 0; i < world->sim.players.count; i++)
            world->sim.players.items[i]->vitals.wounds = 0;
        world_tick(world);
        for (size_t i = 0; i < population->awake.count; i++) {
            const Entity *entity = entities_find(&world->sim.entities, population->awake.items[i]);
            if (entity != NULL) watch(record, world, entity);
        }
        if (world->sim.entities.by_id.count > record->most)
            record->most = world->sim.entities.by_id.count;
    }
    world_close(world);
    return record;
}

static void in_half_an_hour_none_is_buried_or_trembles_and_they_stay_few(void **unused) {
    (void)unused;
    for (int seed = 0; seed < test_seeds(1); seed++) {
        char text[16];
        snprintf(text, sizeof text, "%d", seed + 1);
        Record *record = live(text, 1, 30);
        print_message("seed %s: %d crossings, at most %zu entities\n", text, record->turns,
                      record->most);
        assert_true(record->turns > 100);
        assert_in_range(record->most, 100, 600);
        free(record);
    }
}

static void two_runs_agree_whatever_the_threads(void **unused) {
    (void)unused;
    Record *first = live("twice", 1, 2);
    Record *second = live("twice", 3, 2);
    assert_true(first->hash != 0 && first->hash == second->hash);
    free(first);
    free(second);
}

static size_t count_listed(Sitting *sitting, int radius) {
    return json_array_size(
        json_object_get(sitting_say(sitting, "entities %d", radius), "entities"));
}

static void each_type_of_planet_has_animals_in_the_first_minute(void **unused) {
    (void)unused;
    Sitting *sitting =
        sitting_create_from(&(WorldRecipe){WORLD_SYSTEM, TERRAIN_NATURAL, 256, "2026", 1}, 1);
    const Universe *universe = sitting->world->universe;
    for (int body = 0; body < universe->system.count; body++) {
        if (body == universe->system.star) continue;
        Chart chart = world_chart(sitting->world);
        Vec3 soles = body == HOME ? sitting->world->sim.start : landing_find(&chart, body).soles;
        world_teleport(sitting->world, sitting->player, body, soles);
        sitting_say(sitting, "wait %d", MINUTE / 2);
        if (count_listed(sitting, 48) < 3)
            fail_msg("%s has too few", universe_land(universe, body)->tables.traits.name);
    }
    sitting_destroy(sitting);
}

static void the_wild_are_forgotten_but_the_kept_outlast_distance_and_the_worlds_end(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(0, TERRAIN_NATURAL, 1);
    sitting_say(sitting, "wait 1200");
    assert_true(count_listed(sitting, 128) > 5);
    sitting_say(sitting, "spawn tuffet ~ ~ ~");
    char *before = sitting_reply_text(sitting, "entities");
    sitting_reopen(sitting);
    char *after = sitting_reply_text(sitting, "entities");
    json_t *lists[] = {json_loads(before, 0, NULL), json_loads(after, 0, NULL)};
    for (size_t i = 0; i < count_listed(sitting, 128); i++) {
        json_t *was = json_array_get(json_object_get(lists[0], "entities"), i);
        json_t *is = json_array_get(json_object_get(lists[1], "entities"), i);
        json_object_del(was, "activity");
        json_object_del(is, "activity");
        assert_true(json_equal(was, is));
    }
    sitting_say(sitting, "fly on");
    sitting_say(sitting, "tp 1023999998 -31998 0");
    sitting_say(sitting, "fill 1023999990 -32000 -4 1023999999 -31990 4 air");
    sitting_say(sitting, "spawn skitter 1023999999.5 -31995 0");
    sitting_say(sitting, "wait 2400");
    sitting_reopen(sitting);
    int kept = 0;
    MAP_EACH (const Entity, entity, &sitting->world->sim.entities.by_id) {
        kept += entity->creature->kept;
        assert_true(entity->creature->kept || entity->position.y < -31000);
    }
    assert_int_equal(kept, 2);
    json_decref(lists[0]);
    json_decref(lists[1]);
    free(before);
    free(after);
    sitting_destroy(sitting);
}

// A fence and a handful of seeds make some of them kept, for a while.
static void round_a_player_who_stays_home_their_number_levels_off(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create_from(
        &(WorldRecipe){WORLD_PLANET, TERRAIN_NATURAL, 512, "7", GENERATOR_VERSION}, 1);
    sitting_say(sitting, "fill ~-20 ~-1 ~5 ~20 ~1 ~5 fence");
    sitting_say(sitting, "select wheat_seeds");
    for (int i = 0; i < 4; i++) {
        for (int tick = 0; tick < 20 * MINUTE; tick++) world_tick(sitting->world);
        assert_in_range(count_listed(sitting, 1000), 20, 80);
    }
    sitting_destroy(sitting);
}

static void schools_stay_in_range_and_the_night_has_its_own_animals(void **unused) {
    (void)unused;
    Sitting *sitting =
        sitting_create_from(&(WorldRecipe){WORLD_SYSTEM, TERRAIN_NATURAL, 512, "2", 1}, 1);
    sitting_say(sitting, "wait %d", 4 * MINUTE);
    sitting_say(sitting, "time 22");
    sitting_say(sitting, "wait %d", 2 * MINUTE);
    assert_in_range(count_listed(sitting, 128), 30, 70);
    char *listed = sitting_reply_text(sitting, "entities");
    assert_non_null(strstr(listed, "glimmoth"));
    free(listed);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_half_an_hour_none_is_buried_or_trembles_and_they_stay_few),
        cmocka_unit_test(round_a_player_who_stays_home_their_number_levels_off),
        cmocka_unit_test(two_runs_agree_whatever_the_threads),
        cmocka_unit_test(each_type_of_planet_has_animals_in_the_first_minute),
        cmocka_unit_test(the_wild_are_forgotten_but_the_kept_outlast_distance_and_the_worlds_end),
        cmocka_unit_test(schools_stay_in_range_and_the_night_has_its_own_animals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
