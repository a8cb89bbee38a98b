// Survival can be won: by the tables, by what a small world really holds, and by playing.
#include <stdio.h>
#include <string.h>

#include "content/yield.h"
#include "sim/player/goals.h"
#include "support/player_console.h"
#include "support/structure_checks.h"
#include "terrain/sources.h"

enum { SEEDS = 100, MOST_BLOCKS = 1000 };

// What is won in worlds of generator 2, as tests/script/adventure_test.py shows by playing.
static const struct {
    const char *kind, *prize;
    const char *planet; // each such planet has one; NULL for every body
} PLACES[] = {{"base:turning_vault", "lodestone", "temperate"},
              {"base:leaping_vault", "drive", "airless"},
              {"base:sun_vault", "solar_cell", "desert"},
              {"base:frost_vault", "frost_boots", "ice"},
              {"base:tide_vault", "rebreather", "ocean"},
              {"base:ember_vault", "ember_shield", "volcanic"},
              {"base:spore_vault", "amulet", "fungal"},
              {"base:core_hall", "core_heart", NULL}};

// What can be had, by the index of its block.
typedef struct Means {
    bool has[MOST_BLOCKS], barred[MOST_BLOCKS];
    bool visited[MOST_BLOCKS];   // lies on a body that can be reached
    unsigned places[MAX_BODIES]; // a bit for each of PLACES that the body has
    bool grew;
} Means;

static const Block *block_of(State state) { return content_block(test_content(), state); }

static void gain(Means *means, State item) {
    int index = block_of(item)->index;
    if (item == STATE_AIR || means->has[index] || means->barred[index]) return;
    means->has[index] = means->grew = true;
}

static void gain_yield(Means *means, State state) {
    Amount stacks[MAX_DROPS];
    for (int i = state_yield(test_content(), state, NO_LUCK, cell_at(0, 0, 0), stacks); i-- > 0;)
        gain(means, stacks[i].item);
}

// All that is had, as one item with the best of each.
static ItemRules best_of(const Means *means, Tool tool) {
    ItemRules best = {0};
    for (size_t i = 0; i < test_content()->blocks.count; i++) {
        const ItemRules *item = &test_content()->blocks.items[i]->item;
        if (!means->has[i]) continue;
        best.gear |= item->gear;
        best.heat += item->heat;
        best.thrust += item->thrust;
        if (item->tool == tool) best.tier = max_int(best.tier, item->tier);
    }
    return best;
}

static bool can_reach(const Means *means, const StarSystem *system, int body) {
    ItemRules best = best_of(means, TOOL_NONE);
    unsigned needed = 1U << GEAR_JETPACK | 1U << GEAR_SUIT |
                      (system->bodies[body].parent == HOME ? 0 : 1U << GEAR_DRIVE);
    return body == HOME ||
           (body != system->star && (best.gear & needed) == needed && best.thrust > 0);
}

static bool has_some(const Means *means, State wanted) {
    for (size_t i = 0; i < test_content()->blocks.count; i++) {
        if (means->has[i] &&
            item_serves_as(test_content(), block_plain_state(test_content()->blocks.items[i]),
                           wanted))
            return true;
    }
    return false;
}

static bool can_wake_warden(const Means *means, const StarSystem *system) {
    if (system->star == NO_BODY) return has_some(means, test_state("beacon"));
    unsigned needed =
        1U << GEAR_SOLAR | 1U << GEAR_BOOTS | 1U << GEAR_REBREATHER | 1U << GEAR_SHIELD;
    return (best_of(means, TOOL_NONE).gear & needed) == needed;
}

static void win_prizes(Means *means, const StarSystem *system) {
    for (int body = 0; body < system->count; body++) {
        for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
            if ((means->places[body] >> i & 1) != 0 && can_reach(means, system, body) &&
                (PLACES[i].planet != NULL || can_wake_warden(means, system)))
                gain(means, block_plain_state(
                                content_find_block(test_content(), PLACES[i].prize, &(Error){0})));
        }
    }
}

static void dig_and_craft(Means *means, const StarSystem *system, const Sources *sources) {
    const Content *content = test_content();
    int tiers[TOOL_COUNT];
    for (Tool tool = TOOL_NONE; tool < TOOL_COUNT; tool++)
        tiers[tool] = tool == TOOL_NONE ? 0 : best_of(means, tool).tier;
    for (int body = 0; body < system->count; body++) {
        for (size_t i = 0, count = can_reach(means, system, body) ? sources[body].count : 0;
             i < count; i++) {
            const Block *block = block_of(sources[body].items[i].block);
            // The flat world's core is too far down to count.
            means->visited[block->index] = !system->bodies[body].space.flat;
            if (!block->unbreakable && block->shape != SHAPE_LIQUID &&
                tiers[block->rules.dug_with] >= block->rules.tier)
                gain_yield(means, sources[body].items[i].block);
        }
    }
    if (means->has[block_of(test_state("sapling"))->index] && has_some(means, test_state("dirt"))) {
        gain(means, test_state("log"));
        gain(means, test_state("leaves"));
    }
    for (const Recipe *recipe = content->recipes.items;
         recipe < content->recipes.items + content->recipes.count; recipe++) {
        int station = block_of(recipe->station)->index;
        bool can =
            recipe_applies(recipe, system) && !means->has[block_of(recipe->makes.item)->index] &&
            (recipe->station == STATE_AIR || means->has[station] || means->visited[station]) &&
            (!recipe_is_smelted(content, recipe) || best_of(means, TOOL_NONE).heat > 0);
        for (int i = 0; can && i < recipe->need_count; i++)
            can = has_some(means, recipe->needs[i].item);
        if (can) gain(means, recipe->makes.item);
    }
}

// A reference, or NULL.
static Structure *find_place(const Universe *universe, int body, size_t place) {
    const StructureKind *kind =
        structure_kind_find(universe->structure_kinds, PLACES[place].kind, &(Error){0});
    StructureAtlas *atlas = universe_structures(universe, body);
    return kind != NULL && atlas != NULL ? structure_nearest(atlas, kind, vec3_of(0, 0, 0)) : NULL;
}

// Each goal must be reachable while the items of all later ones are out of bounds. Returns how
// many.
static int check_goals(World *world, const Sources *sources) {
    const Content *content = test_content();
    const StarSystem *system = &world->universe->system;
    Means means = {0};
    for (int body = 0; body < system->count; body++) {
        for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
            Structure *place = find_place(world->universe, body, i);
            means.places[body] |= (unsigned)(place != NULL) << i;
            structure_release(place);
        }
    }
    for (size_t i = 0; i < content->goals.count; i++)
        means.barred[block_of(content->goals.items[i].item)->index] |=
            goal_applies(&content->goals.items[i], system);
    int checked = 0;
    for (const Goal *goal = content->goals.items;
         goal < content->goals.items + content->goals.count; goal++) {
        if (!goal_applies(goal, system)) continue;
        means.barred[block_of(goal->item)->index] = false;
        for (means.grew = true; means.grew;) {
            means.grew = false;
            dig_and_craft(&means, system, sources);
            win_prizes(&means, system);
        }
        if (!has_some(&means, goal->item))
            fail_msg("seed %s cannot: %s", world->universe->recipe.seed, goal->title);
        checked++;
    }
    return checked;
}

static World *scratch(WorldKind kind, int size, int seed, int generator) {
    WorldRecipe recipe = {.kind = kind, .size = size, .generator = generator};
    snprintf(recipe.seed, SEED_SIZE, "%d", seed);
    Error error;
    World *world = lone_open_scratch(&recipe, &error);
    assert_non_null(world);
    return world;
}

// As on a body so small that nothing else came up. The first source is its rock.
static void keep_bare_rock(Sources *sources) {
    sources->count = 1;
    ARRAY_PUSH(*sources, (Source){.block = test_state("core")});
}

static void check_seeds(int generator, const int goals[WORLD_KINDS]) {
    // Only a system's bodies differ from seed to seed.
    for (int seed = -2; seed < SEEDS; seed++) {
        WorldKind kind = seed < 0 ? (WorldKind)-seed : WORLD_SYSTEM;
        World *world = scratch(kind, 64, seed, generator);
        Sources sources[MAX_BODIES] = {0};
        for (int body = 0; body < world->universe->system.count; body++) {
            if (universe_land(world->universe, body) != NULL)
                terrain_sources(&universe_land(world->universe, body)->tables, &sources[body]);
        }
        assert_int_equal(check_goals(world, sources), goals[kind]);
        keep_bare_rock(&sources[HOME]);
        if (kind == WORLD_SYSTEM)
            keep_bare_rock(&sources[system_find(&world->universe->system, "moon")]);
        assert_int_equal(check_goals(world, sources), goals[kind]);
        for (int body = 0; body < MAX_BODIES; body++) ARRAY_FREE(sources[body]);
        world_close(world);
    }
}

static void every_goal_is_reachable_in_order_by_the_tables(void **unused) {
    (void)unused;
    check_seeds(1, (const int[]){14, 9, 8});
    check_seeds(2, (const int[]){15, 10, 8});
}

static bool is_standing_room(Volume *volume, Cell cell, Direction up) {
    return volume_get(volume, cell) == STATE_AIR &&
           volume_get(volume, cell_step(cell, up)) == STATE_AIR &&
           volume_info(volume, cell_step(cell, direction_opposite(up)))->solid;
}

// One can stand at the entrance. A vault's is dry, has the sky over it, and leads on through the
// door.
static void check_entrance(World *world, int body, const Structure *place, bool is_vault) {
    Volume *volume = world->volumes[body];
    const StructureMarker *door = place->markers.items;
    while (!cell_equal(door->cell, place->entrance)) door++;
    Cell cell = door->cell;
    bool open = true;
    for (int i = 0; i < (is_vault ? 4 : 1); i++, cell = cell_step(cell, door->facing))
        open = open && is_standing_room(volume, cell, door->piece->up);
    if (is_vault) check_enterable(world->universe, body, place, world->universe->recipe.seed);
    if (!open)
        fail_msg("seed %s: %s on %s is shut", world->universe->recipe.seed, place->kind->name,
                 world->universe->system.bodies[body].name);
}

static void every_vault_and_hall_is_there_and_can_be_entered(void **unused) {
    (void)unused;
    int vaults = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        World *world = scratch(WORLD_SYSTEM, (const int[]){512, 64, 512, 128}[seed % 4], seed, 2);
        const StarSystem *system = &world->universe->system;
        for (int body = 0; body < system->count; body++) {
            const Land *land = universe_land(world->universe, body);
            for (size_t i = 0; land != NULL && i < COUNT_OF(PLACES); i++) {
                const char *planet = PLACES[i].planet;
                if (planet != NULL &&
                    (strstr(land->tables.traits.name, planet) == NULL ||
                     (system->bodies[body].kind == BODY_MOON && !system->bodies[body].airless)))
                    continue;
                Structure *place = find_place(world->universe, body, i);
                if (place == NULL)
                    fail_msg("seed %d has no %s on %s", seed, PLACES[i].kind,
                             system->bodies[body].name);
                check_entrance(world, body, place, planet != NULL);
                structure_release(place);
                vaults += planet != NULL;
            }
        }
        world_close(world);
    }
    assert_true(vaults >= 6 * SEEDS);
}

static void count_yield(Volume *volume, int counts[MOST_BLOCKS]) {
    Box places = chunk_places(volume->space.buildable);
    int *states = NEW_ARRAY(int, volume->content->states.count);
    State cells[CHUNK_CELLS];
    EACH_CELL (place, places) {
        chunk_unpack(volume_require(volume, place)->chunk, cells);
        for (int i = 0; i < CHUNK_CELLS; i++) states[cells[i]]++;
    }
    for (size_t state = 1; state < volume->content->states.count; state++) {
        if (states[state] == 0) continue;
        const Block *block = block_of(test_drop((State)state));
        counts[block->item.counts_as != STATE_AIR ? block_of(block->item.counts_as)->index
                                                  : block->index] += states[state];
    }
    free(states);
}

// The counts are what the goals take if all is made from rock: 37 iron, 24 copper, 6 gold and 25
// lunite for a system, or 10 gold, 38 crystals and 32 obsidian for a planet, with tools and
// furnace.
static void the_smallest_worlds_hold_enough(void **unused) {
    (void)unused;
    static const struct {
        const char *item;
        int body, count;
    } needs[] = {{"stone", 0, 4500}, {"stone", 1, 1600}};
    int lacks = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        World *world = scratch(WORLD_SYSTEM, 64, seed, 1);
        int counts[2][MOST_BLOCKS] = {0};
        count_yield(world->volumes[HOME], counts[0]);
        count_yield(world->volumes[system_find(&world->universe->system, "moon")], counts[1]);
        for (size_t i = 0; i < COUNT_OF(needs); i++) {
            int count =
                counts[needs[i].body]
                      [content_find_block(test_content(), needs[i].item, &(Error){0})->index];
            if (count < needs[i].count)
                print_error("seed %d has %d %s\n", seed, count, needs[i].item);
            lacks += count < needs[i].count;
        }
        world_close(world);
    }
    assert_int_equal(lacks, 0);
}

static int stock(Sitting *sitting, const char *item) {
    return inventory_stock(
        &lone_player(sitting->world)->inventory, test_content(),
        block_plain_state(content_find_block(test_content(), item, &(Error){0})));
}

// The script stands in for legs, by `tp`, and for eyes; the digging takes its real time.
static void mine(Sitting *sitting, const char *item, int count) {
    Volume *volume = lone_volume(sitting->world);
    const Block *wanted = content_find_block(test_content(), item, &(Error){0});
    Box cells = volume->space.buildable;
    EACH_CELL (cell, cells) {
        if (!item_serves_as(test_content(), test_drop(volume_get(volume, cell)),
                            block_plain_state(wanted)) ||
            stock(sitting, item) >= count)
            continue;
        Vec3 up = direction_vector(space_owner(&volume->space, cell));
        Cell over = cell_step(cell, space_owner(&volume->space, cell));
        Cell head = cell_step(over, space_owner(&volume->space, cell));
        if (!box_contains(cells, head)) continue;
        volume_set(volume, over, STATE_AIR);
        volume_set(volume, head, STATE_AIR);
        Vec3 soles = vec3_step(cell_centre(cell), up, 0.5);
        sitting_say(sitting, "tp %g %g %g", soles.x, soles.y, soles.z);
        sitting_say(sitting, "look %g %g %g", -up.x, -up.y, -up.z);
        sitting_say(sitting, "hold dig");
        State before = volume_get(volume, cell);
        for (int ticks = 0; ticks < 600 && volume_get(volume, cell) == before; ticks++)
            sitting_say(sitting, "wait 1");
        sitting_say(sitting, "release");
    }
    if (stock(sitting, item) < count) fail_msg("only %d %s was dug", stock(sitting, item), item);
}

static void say_all(Sitting *sitting, const char *lines) {
    for (; *lines != '\0'; lines += strcspn(lines, ";"), lines += *lines == ';')
        sitting_say(sitting, "%.*s", (int)strcspn(lines, ";"), lines);
}

static void go_home(Sitting *sitting) {
    Vec3 start = universe_start(sitting->world->universe).soles;
    sitting_say(sitting, "tp %g %g %g", start.x, start.y, start.z);
    say_all(sitting, "look 1 -1 0");
}

static void from_bare_hands_to_stone_tools_a_jetpack_and_the_moon(void **unused) {
    (void)unused;
    Sitting *sitting =
        sitting_create_from(&(WorldRecipe){.size = 64, .seed = "1", .generator = 1}, 1);
    say_all(sitting, "mode survival;peaceful on");
    assert_fields(sitting_say(sitting, "inventory"), "'items':{}");
    mine(sitting, "log", 6);
    go_home(sitting);
    say_all(sitting, "craft planks 6;craft stick 4;craft workbench");
    sitting_refuse(sitting, "craft wooden_pickaxe", "needs a base:workbench");
    say_all(sitting, "select workbench;place;craft wooden_pickaxe;select wooden_pickaxe");
    mine(sitting, "stone", 22);
    go_home(sitting);
    say_all(sitting, "craft stone_pickaxe;craft stone_axe;craft stone_shovel;craft furnace;select "
                     "stone_pickaxe");
    assert_fields(sitting_say(sitting, "goals"), "'next':'base:iron_ingot'");

    mine(sitting, "coal", 8);
    mine(sitting, "iron_ore", 14);
    mine(sitting, "copper_ore", 8);
    mine(sitting, "leaves", 12);
    go_home(sitting);
    say_all(
        sitting,
        "look -1 -1 0;select furnace;place;store coal 4;store iron_ore;wait 6720;take iron_ingot;"
        "store copper_ore;wait 3840;take;craft cloth 2;craft nozzle 2;peaceful off");

    // From here on nothing is allowed that a player in the window could not do.
    sitting->world->sim.cheats = false;
    sitting->interactive = true;
    sitting_reopen(sitting);
    sitting_refuse(sitting, "travel moon", "takes a jetpack");
    sitting_say(sitting, "craft jetpack");
    sitting_refuse(sitting, "fly on", "no fuel");
    sitting_say(sitting, "craft fuel 2");
    const StarSystem *system = &sitting->world->universe->system;
    char line[64];
    snprintf(line, sizeof line, "travel %s", system->bodies[system->star + 1].name);
    sitting_refuse(sitting, line, "without a drive");
    sitting_say(sitting, "travel moon");
    sitting->interactive = false;
    sitting_reopen(sitting);
    const Player *player = lone_player(sitting->world);
    for (int ticks = 0; ticks < 1800 && player->voyage.leg != LEG_NONE; ticks += 10)
        sitting_say(sitting, "wait 10");
    assert_fields(sitting_say(sitting, "status"), "'body':'moon', 'on_ground':true, 'health':20");
    assert_in_range(json_integer_value(json_object_get(sitting->reply, "fuel")), 30, 59);

    // With no suit the stay is short, and the jetpack waits there.
    say_all(sitting, "wait 2000");
    assert_fields(sitting_say(sitting, "status"), "'body':'home', 'health':20");
    assert_int_equal(stock(sitting, "jetpack"), 0);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_goal_is_reachable_in_order_by_the_tables),
        cmocka_unit_test(every_vault_and_hall_is_there_and_can_be_entered),
        cmocka_unit_test(the_smallest_worlds_hold_enough),
        cmocka_unit_test(from_bare_hands_to_stone_tools_a_jetpack_and_the_moon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
