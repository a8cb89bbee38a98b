// Whatever a recipe needs from the ground is really there, whatever the seed.
#include <stdio.h>

#include "support/testing.h"
#include "terrain/sources.h"
#include "terrain/universe.h"

enum { SEEDS = 100, MOST_BLOCKS = 1000, MOST_ROUNDS = 200, HOME_PROBES = 16 };

// By the index of each block: whether it stands somewhere, and whether it can be carried.
typedef struct Stock {
    bool stands[MOST_BLOCKS], carried[MOST_BLOCKS];
} Stock;

static const Block *block_of(State state) { return content_block(test_content(), state); }

// True if it is new.
static bool gain(Stock *stock, State item) {
    const Block *block = block_of(item);
    if (item == STATE_AIR || stock->carried[block->index]) return false;
    stock->carried[block->index] = stock->stands[block_of(block->item.places)->index] = true;
    stock->carried[block_of(block->item.counts_as)->index] = true;
    return true;
}

static bool dig(Stock *stock, const Block *block) {
    bool grew = false;
    for (const Guise *guise = block->guises; guise < block->guises + block->properties.combinations;
         guise++) {
        if (!guise->drops_other) grew |= gain(stock, block_plain_state(block));
        for (int i = 0; i < guise->drop_count; i++) grew |= gain(stock, guise->drops[i].item);
    }
    return grew;
}

static void dig_and_craft(Stock *stock) {
    const Content *content = test_content();
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < content->blocks.count; i++) {
            const Block *block = content->blocks.items[i];
            if (stock->stands[i] && block->shape != SHAPE_NONE && !block->unbreakable)
                grew |= dig(stock, block);
        }
        for (size_t i = 0; i < content->recipes.count; i++) {
            const Recipe *recipe = &content->recipes.items[i];
            int had = 0;
            while (had < recipe->need_count &&
                   stock->carried[block_of(recipe->needs[had].item)->index])
                had++;
            if (had == recipe->need_count) grew |= gain(stock, recipe->makes.item);
        }
    }
}

// Of the needs that `wanted` meets, the first that `stock` does not; or NULL.
static const Block *first_lack(const Stock *stock, const Stock *wanted) {
    for (size_t i = 0; i < test_content()->recipes.count; i++) {
        const Recipe *recipe = &test_content()->recipes.items[i];
        for (int n = 0; n < recipe->need_count; n++) {
            const Block *need = block_of(recipe->needs[n].item);
            if (wanted->carried[need->index] && !stock->carried[need->index]) return need;
        }
    }
    return NULL;
}

// What every type of planet could give between them.
static Stock stock_by_the_tables(void) {
    Stock stock = {0};
    Sources sources = {0};
    for (int type = 0; type < terrain_type_count(test_terrain(2)); type++) {
        TerrainTables tables;
        assert_true(
            terrain_tables_read(&tables, test_terrain(2), type, test_content(), &(Error){0}));
        terrain_sources(&tables, &sources);
    }
    for (size_t i = 0; i < sources.count; i++)
        stock.stands[block_of(sources.items[i].block)->index] = true;
    ARRAY_FREE(sources);
    dig_and_craft(&stock);
    return stock;
}

// Generates a chunk by chance: mostly at the surface, and else under it.
static void probe(Generator *generator, Random *random, Stock *stock) {
    const Land *land = generator_land(generator);
    int depth = random_int(random, 0, 3) > 0 ? -2 : random_int(random, 0, min_int(land->sea, 120));
    int range = land->sea - max_int(depth, 0);
    Column column = {(Region)random_int(random, 0, DIRECTION_COUNT - 1), 0, 0};
    column.u = random_int(random, -range, range);
    column.v = random_int(random, -range, range);
    int shell = land_ground(land, land_altitude(land, land_point(land, column))) - depth;
    Chunk *chunk = generator_make_chunk(generator, chunk_place(column_cell(column, shell)));
    State states[CHUNK_CELLS];
    chunk_unpack(chunk, states);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        if (i == 0 || states[i] != states[i - 1]) stock->stands[block_of(states[i])->index] = true;
    }
    chunk_release(chunk);
}

static void every_recipe_has_its_materials_in_every_system(void **unused) {
    (void)unused;
    Stock wanted = stock_by_the_tables();
    static const char *const scarce[] = {"clay",        "lavender",     "cherry_log",
                                         "palm_leaves", "amethyst_ore", "pearl"};
    for (size_t i = 0; i < COUNT_OF(scarce); i++)
        assert_true(wanted.carried[block_of(test_item(scarce[i]))->index]);
    for (int n = 0; n < test_seeds(SEEDS); n++) {
        WorldRecipe recipe = {.kind = WORLD_SYSTEM, .size = SIZE_DEFAULT, .generator = 2};
        snprintf(recipe.seed, sizeof recipe.seed, "%d", 2000 + n);
        Universe *universe =
            universe_create(&recipe, test_content()->terrain, test_content(), &(Error){0});
        assert_non_null(universe);
        Stock stock = {0};
        Random random = {1};
        for (int round = 0; first_lack(&stock, &wanted) != NULL; round++) {
            if (round == MOST_ROUNDS)
                fail_msg("seed %s has no %s", recipe.seed, first_lack(&stock, &wanted)->name);
            for (int i = 1; i < HOME_PROBES; i++)
                probe(universe->generators[HOME], &random, &stock);
            for (int body = 0; body < universe->system.count; body++) {
                if (body != universe->system.star)
                    probe(universe->generators[body], &random, &stock);
            }
            dig_and_craft(&stock);
        }
        universe_release(universe);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recipe_has_its_materials_in_every_system)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
