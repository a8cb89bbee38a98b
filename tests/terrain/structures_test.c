// The engine of structures, with the kinds in anchors/init.lua.
#include "base/jobs.h"
#include "base/text.h"
#include "script/pack.h"
#include "support/structure_checks.h"
#include "terrain/digest.h"

static Structure *nearest(const Universe *universe, int body, const char *name, Vec3 point) {
    const StructureKind *kind = structure_kind_find(universe->structure_kinds, name, &(Error){0});
    assert_non_null(kind);
    return structure_nearest(universe_structures(universe, body), kind, point);
}

static const char *label_of(const Universe *universe, int body, char label[64]) {
    label[0] = '\0';
    text_append(label, 64, "seed %s, body %d of %d", universe->recipe.seed, body,
                universe->system.bodies[body].size);
    return label;
}

static void each_anchor_stands_whole_on_every_face(void **unused) {
    (void)unused;
    static const struct {
        const char *name;
        int faces;
    } kinds[] = {{"anchors:house", 1},  {"anchors:wreck", 1},  {"anchors:lane", 1},
                 {"anchors:bridge", 2}, {"anchors:shrine", 3}, {"anchors:heart", 6}};
    unsigned used[COUNT_OF(kinds)] = {0};
    for (int seed = 0; seed < test_seeds(12); seed++) {
        Universe *universe = test_universe(WORLD_PLANET, SIZE_DEFAULT, seed);
        Vec3 point = vec3_scale(direction_vector((Direction)(seed % DIRECTION_COUNT)), 200);
        for (size_t i = 0; i < COUNT_OF(kinds); i++) {
            Structure *structure = nearest(universe, HOME, kinds[i].name, point);
            if (structure == NULL) continue;
            check_structure(universe, HOME, structure, label_of(universe, HOME, (char[64]){0}));
            unsigned ups = 0;
            for (size_t n = 0; n < structure->pieces.count; n++)
                ups |= 1U << structure->pieces.items[n].up;
            assert_int_equal(__builtin_popcount(ups), kinds[i].faces);
            used[i] |= ups;
            structure_release(structure);
        }
        universe_release(universe);
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) assert_true(__builtin_popcount(used[i]) >= 5);
}

static void check_vault(const Universe *universe, int body) {
    char label[64];
    Structure *vault = nearest(universe, body, "anchors:vault", vec3_of(0, 0, 0));
    if (vault == NULL) {
        fail_msg("%s has no vault", label_of(universe, body, label));
        return;
    }
    check_structure(universe, body, vault, label_of(universe, body, label));
    check_enterable(universe, body, vault, label);
    assert_int_equal(vault->markers.count, 2);
    if (body == HOME) assert_true(structure_distance(vault, universe_start(universe).soles) < 1000);
    structure_release(vault);
}

static void a_counted_kind_is_on_every_body_of_any_size(void **unused) {
    (void)unused;
    static const int sizes[] = {64, 128, 192, SIZE_DEFAULT, 4096, SIZE_LARGEST};
    for (int seed = 0; seed < test_seeds(12); seed++) {
        Universe *universe = test_universe(seed == 9 ? WORLD_FLAT : WORLD_SYSTEM,
                                           sizes[(size_t)seed % COUNT_OF(sizes)], seed);
        for (int body = 0; body < universe->system.count; body++) {
            if (universe_land(universe, body) != NULL) check_vault(universe, body);
        }
        universe_release(universe);
    }
}

typedef struct ChunkJob {
    Job job;
    Generator *generator;
    Cell place;
    Chunk *chunk;
} ChunkJob;

static void run_chunk_job(Job *job, int worker) {
    (void)worker;
    ChunkJob *own = (ChunkJob *)job;
    own->chunk = generator_make_chunk(own->generator, own->place);
}

static void chunks_are_the_same_in_any_order_and_on_any_threads(void **unused) {
    (void)unused;
    Universe *forward = test_universe(WORLD_PLANET, 256, 5);
    Universe *backward = test_universe(WORLD_PLANET, 256, 5);
    ARRAY(ChunkJob) jobs = {0};
    Box places = {cell_at(-4, -1, -4), cell_at(3, 3, 3)};
    EACH_CELL (place, places) {
        ARRAY_PUSH(jobs, (ChunkJob){.job.run = run_chunk_job,
                                    .generator = backward->generators[HOME],
                                    .place = place});
    }
    JobPool *pool = job_pool_create(4);
    for (size_t i = jobs.count; i-- > 0;) job_pool_submit(pool, &jobs.items[i].job);
    for (size_t i = 0; i < jobs.count; i++) assert_non_null(job_pool_take(pool, true));
    job_pool_destroy(pool);
    for (size_t i = 0; i < jobs.count; i++) {
        Chunk *chunk = generator_make_chunk(forward->generators[HOME], jobs.items[i].place);
        for (int n = 0; n < CHUNK_CELLS; n++) {
            if (chunk_get(chunk, n) != chunk_get(jobs.items[i].chunk, n)) fail_msg("chunk %zu", i);
        }
        chunk_release(chunk);
        chunk_release(jobs.items[i].chunk);
    }
    ARRAY_FREE(jobs);
    universe_release(forward);
    universe_release(backward);
}

static void the_nearest_is_the_nearest_of_all(void **unused) {
    (void)unused;
    Universe *universe = test_universe(WORLD_PLANET, SIZE_DEFAULT, 3);
    Structures all = {0};
    structures_in_box(universe_structures(universe, HOME),
                      universe_land(universe, HOME)->space.buildable, &all);
    Random random = {1};
    for (size_t i = 0; i < all.count; i++) {
        Vec3 point = cell_centre(all.items[random_next(&random) % all.count]->entrance);
        Structure *found = nearest(universe, HOME, all.items[i]->kind->name, point);
        assert_true(vec3_length(vec3_sub(cell_centre(found->entrance), point)) <=
                    vec3_length(vec3_sub(cell_centre(all.items[i]->entrance), point)));
        structure_release(found);
    }
    assert_true(all.count > 20);
    structures_free(&all);
    universe_release(universe);
}

static void a_tower_shows_from_afar(void **unused) {
    (void)unused;
    static State states[SAMPLE_CELLS];
    Universe *universe = test_universe(WORLD_PLANET, 1024, 1);
    EACH_DIRECTION (up) {
        Structure *tower =
            nearest(universe, HOME, "base:watchtower", vec3_scale(direction_vector(up), 400));
        const PlacedPiece *base = tower->pieces.items;
        for (int level = 1; level <= 3; level++) {
            // In the wall of the first storey.
            Cell wall = piece_to_body(base, cell_at(0, 7, 3));
            Column column = column_of(base->up, wall);
            Cell cell = column_cell((Column){base->up, column.u >> level, column.v >> level},
                                    coarse_sea_plane(tower->land, level) +
                                        ((base->floor + 6 - tower->land->sea) >> level));
            Cell place = cell_at(cell.x >> 6, cell.y >> 6, cell.z >> 6);
            generator_sample(universe->generators[HOME], level, place, states);
            int shown = 0;
            EACH_CELL (near, box_grow(box_of_cell(cell), 1)) {
                const Block *block = content_block(
                    test_content(), states[sample_index(cell_sub(near, sample_box(place).low))]);
                shown += strstr(block->name, "bricks") != NULL ||
                         strstr(block->name, "cobble") != NULL ||
                         strstr(block->name, "planks") != NULL ||
                         strstr(block->name, "log") != NULL;
            }
            assert_true(shown > 0);
        }
        structure_release(tower);
    }
    universe_release(universe);
}

static void a_bad_kind_is_refused_in_words(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"k.spacing = nil", "needs a spacing or a count"},
        {"k.spacing = 20", "spacing must be a whole number from 64"},
        {"k.colour = 1", "a kind has no field 'colour'"},
        {"k.anchor = 'sky'", "'sky'"},
        {"k.anchor = 'core'", "needs count = 1"},
        {"k.legend.a = 'stoen'", "stoen"},
        {"k.legend.ab = 'stone'", "not one ASCII character"},
        {"k.legend.a = '0%stone'", "weights from 1"},
        {"k.legend.a = { loot = 'gold' }", "no entry 'gold'"},
        {"k.legend.a = { joint = 'j', to = 'p', facing = '+x' }", "no piece is in the pool 'p'"},
        {"k.legend.a = { joint = 'j' }", "piece start: the joint 'a' at 0 0 0 needs a facing"},
        {"p.layers = { 'ab' }", "piece start: no legend has 'b'"},
        {"p.layers = { 'aя' }", "only ASCII"},
        {"p.layers = nil", "needs layers or fills"},
        {"p.fills = { { 0, 0, 0, 200, 0, 0, 'a' } }", "from 0 to 127"},
        {"p.fills = { { 0, 0, 0, 127, 127, 127, 'a' } }", "over 524288 cells"},
        {"p.fills = { { 0, 0, 'a' } }", "six integers and a symbol"},
        {"p.floor = 1", "floor must be"},
        {"p.stretch = 0", "below its floor"},
        {"p.name = 'other'", "no piece is in the pool 'start'"},
        {"k.pieces = { 5 }", "needs layers or fills"},
        {"k.legend.a = print", "may hold only"},
        {"sixfold.structure(k)", "defined twice"},
        {"sixfold.structure('k', function() return k end)", "defined twice"},
        {"sixfold.structure('f', function() end)", "must return its table"},
    };
    Error error;
    Content *content = pack_load_base(&error);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *pack = text_format("bad%zu", i);
        char *source =
            text_format("local p = { name = 'start', layers = { 'a' } } local k = { name = "
                        "'k', spacing = 99, legend = { a = 'stone' }, pieces = { p } } %s "
                        "sixfold.structure(k)",
                        cases[i][0]);
        if (pack_run(content, pack, "init.lua", source, &error) ||
            strstr(error.message, cases[i][1]) == NULL)
            fail_msg("%s: %s", cases[i][0], error.message);
        free(source);
        free(pack);
    }
    content_destroy(content);
}

int main(void) {
    test_add_anchors();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_anchor_stands_whole_on_every_face),
        cmocka_unit_test(a_counted_kind_is_on_every_body_of_any_size),
        cmocka_unit_test(chunks_are_the_same_in_any_order_and_on_any_threads),
        cmocka_unit_test(the_nearest_is_the_nearest_of_all),
        cmocka_unit_test(a_tower_shows_from_afar),
        cmocka_unit_test(a_bad_kind_is_refused_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
