#include "support/ground.h"

#include "base/text.h"
#include "sim/blocks/liquid.h"

static Chunk *generate(void *generator, Cell place) {
    return generator_make_chunk(generator, place);
}

GeneratorRecipe ground_recipe(int version, int size, int type) {
    return (GeneratorRecipe){.space = size == FLAT ? space_flat() : space_cube(size),
                             .tables = test_terrain(version),
                             .body = type,
                             .type = type,
                             .version = version};
}

Ground ground_create(GeneratorRecipe recipe, int seed) {
    char text[32] = "";
    text_append(text, sizeof text, "%d", seed);
    recipe.seed = text;
    Error error;
    Generator *generator = generator_create(&recipe, test_content(), &error);
    assert_non_null(generator);
    return (Ground){generator, generator_land(generator),
                    volume_create(recipe.space, test_content(), generate, generator)};
}

void ground_destroy(Ground body) {
    volume_destroy(body.volume);
    generator_destroy(body.generator);
}

double altitude_of(Ground body, Column column) {
    return land_altitude(body.land, land_point(body.land, column));
}

Cell ground_of(Ground body, Column column) {
    return column_cell(column, land_ground(body.land, altitude_of(body, column)));
}

Column random_column(Ground body, Random *random) {
    bool flat = body.land->space.flat;
    int range = flat ? 100000 : body.land->sea;
    Column column = {flat ? PLUS_Y : (Region)random_int(random, 0, DIRECTION_COUNT - 1), 0, 0};
    column.u = random_int(random, -range, range);
    column.v = random_int(random, -range, range);
    return column;
}

Column column_between(Ground body, double low, double high, Random *random) {
    for (int tries = 0;; tries++) {
        assert_in_range(tries, 0, 100000);
        Column column = random_column(body, random);
        double altitude = altitude_of(body, column);
        if (altitude >= low && altitude <= high) return column;
    }
}

void assert_at_rest(Ground body, Cell cell) {
    State state = volume_get(body.volume, cell);
    State next = liquid_next(body.volume, cell);
    if (next == state) return;
    fail_msg("in a body that reaches %d, %s at %d %d %d would become %s",
             body.land->space.buildable.high.x, content_block(test_content(), state)->name, cell.x,
             cell.y, cell.z, content_block(test_content(), next)->name);
}
