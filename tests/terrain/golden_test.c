// World files keep only edited chunks, so what generator 2 makes never changes once it is released.
// Every case is made with and without AVX2, on one thread and on several in the opposite order.
// A case that differs prints its hash.
#include "base/jobs.h"
#include "support/ground.h"
#include "terrain/structures/atlas.h"
#include "terrain/universe.h"

typedef struct ChunkJob {
    Job job;
    Generator *generator;
    Cell place;
    uint64_t hash;
} ChunkJob;

typedef ARRAY(ChunkJob) ChunkJobs;

// By names, which stay when blocks are added and the states' numbers change.
static uint64_t hash_state(State state) {
    const StateInfo *info = content_state(test_content(), state);
    return hash_point(hash_text(info->block->name), info->stance, info->variant, info->combination);
}

static void hash_chunk(Job *job, int worker) {
    (void)worker;
    ChunkJob *own = (ChunkJob *)job;
    Chunk *chunk = generator_make_chunk(own->generator, own->place);
    State states[CHUNK_CELLS];
    chunk_unpack(chunk, states);
    chunk_release(chunk);
    own->hash = 0;
    for (int i = 0; i < CHUNK_CELLS; i++) {
        if (i == 0 || states[i] != states[i - 1])
            own->hash = hash_combine(own->hash + (uint64_t)i, hash_state(states[i]));
    }
}

static uint64_t hash_chunks(GeneratorRecipe recipe, ChunkJobs *jobs, int threads) {
    Ground body = ground_create(recipe, 1);
    JobPool *pool = job_pool_create(threads);
    for (size_t n = 0; n < jobs->count; n++) {
        ChunkJob *job = &jobs->items[threads == 1 ? n : jobs->count - 1 - n];
        *job = (ChunkJob){.job.run = hash_chunk, .generator = body.generator, .place = job->place};
        job_pool_submit(pool, &job->job);
    }
    for (size_t n = 0; n < jobs->count; n++) assert_non_null(job_pool_take(pool, true));
    job_pool_destroy(pool);
    Cell start = cell_of(generator_start(body.generator).soles);
    uint64_t hash = hash_point(0, start.x, start.y, start.z);
    for (size_t n = 0; n < jobs->count; n++) hash = hash_combine(hash, jobs->items[n].hash);
    ground_destroy(body);
    return hash;
}

static void add_chunks(ChunkJobs *jobs, Ground body, Box cells) {
    Box places = chunk_places(box_intersect(cells, body.land->space.buildable));
    EACH_CELL (place, places) {
        ARRAY_PUSH(*jobs, (ChunkJob){.place = place});
    }
}

// Round the start, down through the caves at places on every face, and at a corner.
static void choose_terrain(Ground body, ChunkJobs *jobs) {
    add_chunks(jobs, body,
               box_grow(box_of_cell(cell_of(generator_start(body.generator).soles)), 32));
    Random random = {1};
    for (int i = 0; i < 32; i++) {
        Column column = random_column(body, &random);
        if (i == 0) column.u = column.v = body.land->sea;
        add_chunks(jobs, body,
                   box_between(column_cell(column, body.land->sea - 64), ground_of(body, column)));
    }
}

// The pieces of one structure of each kind that the body has.
static void choose_structures(Ground body, const StructureKinds *kinds, ChunkJobs *jobs) {
    for (int i = 0; i < kinds->count; i++) {
        Structure *structure =
            structure_nearest(generator_structures(body.generator), &kinds->items[i],
                              generator_start(body.generator).soles);
        if (structure == NULL) continue;
        for (size_t n = 0; n < structure->pieces.count; n++)
            add_chunks(jobs, body, structure->pieces.items[n].box);
        structure_release(structure);
    }
}

typedef struct Case {
    int size, type; // size 0 is the flat world
    uint64_t golden;
} Case;

static void check_cases(const Case *cases, size_t count, const StructureKinds *kinds) {
    int changed = 0;
    for (const Case *own = cases; own < cases + count; own++) {
        GeneratorRecipe recipe = ground_recipe(2, own->size, own->type);
        recipe.structure_kinds = kinds;
        recipe.moon = own->type == 1;
        Ground body = ground_create(recipe, 1);
        ChunkJobs jobs = {0};
        if (kinds != NULL) choose_structures(body, kinds, &jobs);
        if (kinds == NULL) choose_terrain(body, &jobs);
        ground_destroy(body);
        uint64_t hash = hash_chunks(recipe, &jobs, 1);
        assert_int_equal(hash_chunks(recipe, &jobs, 4), hash);
        recipe.scalar = true;
        assert_int_equal(hash_chunks(recipe, &jobs, 3), hash);
        ARRAY_FREE(jobs);
        if (hash == own->golden) continue;
        print_error("%s: {%d, %d, 0x%016llx}\n", kinds != NULL ? "structures" : "terrain",
                    own->size, own->type, (unsigned long long)hash);
        changed++;
    }
    assert_int_equal(changed, 0);
}

static void the_terrain_is_what_it_always_was(void **unused) {
    (void)unused;
    static const Case terrain[] = {{0, 0, 0xf9d5b98b306e7b57},   {64, 0, 0x469f51f1a07e8250},
                                   {512, 0, 0x32ce746bc80b1aed}, {2048, 0, 0x53f5458167f75e81},
                                   {256, 1, 0x8d3d0864c0c3c439}, {640, 2, 0xad5f39392b314cac},
                                   {640, 3, 0x4c8217f39d59ce45}, {640, 4, 0x15de323008bf26b6},
                                   {640, 5, 0x6194c77a48be19ef}, {8192, 6, 0xccc1b010ffa11e4a}};
    check_cases(terrain, COUNT_OF(terrain), NULL);
}

static void the_structures_are_what_they_always_were(void **unused) {
    (void)unused;
    static const Case structures[] = {{0, 0, 0xf3a00ee82b2cbb94},   {512, 0, 0x3b8565960d49f919},
                                      {256, 1, 0xaf680c34fc62bdc9}, {640, 2, 0x6c5f3917f4b647ac},
                                      {640, 3, 0x6e8e1bec3be4ce68}, {640, 4, 0x2dd3dafc330de739},
                                      {640, 5, 0x0bf39758f184e9c7}, {640, 6, 0x43559dc4b1d286de}};
    StructureKinds kinds = {0};
    assert_true(
        structure_kinds_read(&kinds, structure_list(test_terrain(2)), test_content(), &(Error){0}));
    check_cases(structures, COUNT_OF(structures), &kinds);
    structure_kinds_free(&kinds);
}

// The bodies of a system, and where the first moon hangs.
static void the_system_is_what_it_always_was(void **unused) {
    (void)unused;
    WorldRecipe recipe = {.kind = WORLD_SYSTEM, .size = SIZE_DEFAULT, .seed = "1", .generator = 2};
    Universe *universe =
        universe_create(&recipe, test_content()->terrain, test_content(), &(Error){0});
    assert_non_null(universe);
    uint64_t hash = 0;
    for (const Body *body = universe->system.bodies;
         body < universe->system.bodies + universe->system.count; body++) {
        Cell first = cell_of(vec3_scale(body->orbit.first, body->orbit.radius));
        hash = hash_point(hash ^ hash_text(body->name), body->type, body->size, body->day);
        hash = hash_point(hash, first.x, first.y, first.z);
    }
    universe_release(universe);
    static const uint64_t system = 0x9a810a60c679ae91;
    if (hash != system) fail_msg("system: 0x%016llx", (unsigned long long)hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_terrain_is_what_it_always_was),
        cmocka_unit_test(the_structures_are_what_they_always_were),
        cmocka_unit_test(the_system_is_what_it_always_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
