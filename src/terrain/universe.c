#include "terrain/universe.h"

#include "terrain/layout.h"
#include "terrain/structures/kind.h"

#define STARTING_HOUR 9.0

int64_t universe_first_clock(void) { return sun_next_hour(0, DAY_TICKS, PLUS_Y, STARTING_HOUR); }

static bool make_generator(Universe *universe, int body, Error *error) {
    const Body *laid_out = &universe->system.bodies[body];
    GeneratorRecipe plan = {.space =
                                body == HOME ? recipe_space(&universe->recipe) : laid_out->space,
                            .seed = universe->recipe.seed,
                            .empty = universe->recipe.terrain == TERRAIN_EMPTY,
                            .tables = universe->tables,
                            .body = body,
                            .type = body == HOME ? 0 : laid_out->type,
                            .version = universe->recipe.generator,
                            .structure_kinds = universe->structure_kinds,
                            .moon = body != HOME && laid_out->kind == BODY_MOON};
    universe->generators[body] = generator_create(&plan, universe->content, error);
    return universe->generators[body] != NULL;
}

// Home comes first, since the start that its generator finds decides where the moon is.
static bool lay_out(Universe *universe, Error *error) {
    if (!make_generator(universe, HOME, error)) return false;
    Layout layout = {.seed = universe->recipe.seed,
                     .home = generator_land(universe->generators[HOME]),
                     .alone = universe->recipe.kind != WORLD_SYSTEM,
                     .tables = universe->tables,
                     .start = universe_start(universe),
                     .clock = universe_first_clock()};
    bool ok = system_lay_out(&universe->system, &layout, universe->content, error);
    universe->system.generator = universe->recipe.generator;
    for (int body = HOME + 1; ok && body < universe->system.count; body++)
        ok = body == universe->system.star || make_generator(universe, body, error);
    return ok;
}

Universe *universe_create(const WorldRecipe *recipe, json_t *tables, const Content *content,
                          Error *error) {
    if (recipe->generator < 1 || recipe->generator > GENERATOR_VERSION) {
        (void)FAIL_AS(CAUSE_NEWER, error,
                      "newer_generator|it is from a newer version of Sixfold (generator %d)",
                      recipe->generator);
        return NULL;
    }
    Universe *universe = NEW(Universe);
    *universe =
        (Universe){1, content, *recipe, .tables = terrain_for_version(tables, recipe->generator)};
    universe->structure_kinds = NEW(StructureKinds);
    json_t *kinds = recipe->terrain != TERRAIN_EMPTY ? structure_list(universe->tables) : NULL;
    if (structure_kinds_read(universe->structure_kinds, kinds, content, error) &&
        lay_out(universe, error))
        return universe;
    universe_release(universe);
    return NULL;
}

Universe *universe_retain(Universe *universe) {
    universe->references++;
    return universe;
}

void universe_release(Universe *universe) {
    if (universe == NULL || --universe->references > 0) return;
    for (int body = 0; body < MAX_BODIES; body++) generator_destroy(universe->generators[body]);
    structure_kinds_free(universe->structure_kinds);
    free(universe->structure_kinds);
    json_decref(universe->tables);
    free(universe);
}

Start universe_start(const Universe *universe) {
    return generator_start(universe->generators[HOME]);
}

const Land *universe_land(const Universe *universe, int body) {
    return universe->generators[body] != NULL ? generator_land(universe->generators[body]) : NULL;
}

struct StructureAtlas *universe_structures(const Universe *universe, int body) {
    return universe->generators[body] != NULL ? generator_structures(universe->generators[body])
                                              : NULL;
}

bool universe_has_chunk(const Universe *universe, int body, Cell place) {
    return body >= 0 && body < universe->system.count &&
           box_contains(chunk_places(universe->system.bodies[body].space.buildable), place);
}
