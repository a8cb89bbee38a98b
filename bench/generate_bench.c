// Whole columns of chunks around the start of a flat world, from under the caves to over the trees,
// with the noise worked out eight points at a time and one at a time. Nothing is cached between
// runs. Then the generator's versions, each making the same stretch of a new world.
#include "bench.h"
#include "terrain/generator.h"
#include "terrain/recipe.h"
#include "terrain/structures/kind.h"

enum { SIDE = 3, SPACING = 5, LOWEST = -2, HIGHEST = 2 };

typedef struct Run {
    Generator *generator;
    int side;
    bool checks;
    uint64_t hash;
} Run;

static Cell place_of(const Run *run, int column, int y) {
    Cell home = chunk_place(cell_of(generator_land(run->generator)->home));
    return cell_at(home.x + column % run->side * SPACING, y, home.z + column / run->side * SPACING);
}

static void run_chunks(void *context) {
    Run *run = context;
    generator_forget(run->generator);
    for (int column = 0; column < run->side * run->side; column++) {
        for (int y = LOWEST; y <= HIGHEST; y++) {
            Chunk *chunk = generator_make_chunk(run->generator, place_of(run, column, y));
            for (int i = 0; run->checks && i < CHUNK_CELLS; i++)
                run->hash = hash_combine(run->hash, chunk_get(chunk, i));
            chunk_release(chunk);
        }
    }
    run->checks = false;
}

static bool race_kernels(const Bench *bench, Error *error) {
    Run runs[2];
    json_t *tables = terrain_for_version(bench->content->terrain, GENERATOR_VERSION);
    for (int i = 0; i < 2; i++) {
        GeneratorRecipe recipe = {.space = space_flat(),
                                  .seed = "bench",
                                  .tables = tables,
                                  .scalar = i == 1,
                                  .version = GENERATOR_VERSION};
        runs[i] = (Run){generator_create(&recipe, bench->content, error), bench->quick ? 1 : SIDE,
                        true, 0};
    }
    json_decref(tables);
    bool ok = runs[0].generator != NULL && runs[1].generator != NULL;
    if (ok) {
        Contender all[] = {{run_chunks, &runs[0], 0}, {run_chunks, &runs[1], 0}};
        race(bench, all, (int)COUNT_OF(all));
        double chunks = runs[0].side * runs[0].side * (HIGHEST - LOWEST + 1);
        report(bench, (Result){"generate", "terrain", "scalar", all[0].microseconds / chunks,
                               all[1].microseconds / chunks, "us/chunk"});
        ok =
            runs[0].hash == runs[1].hash || FAIL(error, "the two generators make different blocks");
    }
    for (int i = 0; i < 2; i++) generator_destroy(runs[i].generator);
    return ok;
}

// A square of columns nearly as wide as the land of a home of the usual size.
enum { STRETCH = 8 };

typedef struct Stretch {
    const Bench *bench;
    GeneratorRecipe recipe;
    int side;
    Error *error;
    bool failed;
} Stretch;

// Each run has a new generator, so finding the start and planning structures are counted.
static void run_stretch(void *context) {
    Stretch *run = context;
    Generator *generator = generator_create(&run->recipe, run->bench->content, run->error);
    run->failed |= generator == NULL;
    if (generator == NULL) return;
    int sea = floor_div(generator_land(generator)->sea + 1, CHUNK_SIDE);
    for (int column = 0; column < run->side * run->side; column++) {
        for (int y = LOWEST; y <= HIGHEST; y++) {
            Cell place = cell_at(column % run->side - run->side / 2, sea + y,
                                 column / run->side - run->side / 2);
            chunk_release(generator_make_chunk(generator, place));
        }
    }
    generator_destroy(generator);
}

static bool race_versions(const Bench *bench, Space space, Error *error) {
    Stretch runs[3];
    Contender all[3];
    for (int i = 0; i < 3; i++) {
        int version = i == 0 ? 1 : 2;
        runs[i] = (Stretch){bench,
                            {.space = space,
                             .seed = "bench",
                             .version = version,
                             .tables = terrain_for_version(bench->content->terrain, version)},
                            bench->quick ? 1 : STRETCH,
                            error,
                            false};
        all[i] = (Contender){run_stretch, &runs[i], 0};
    }
    StructureKinds kinds = {0};
    runs[2].recipe.structure_kinds = &kinds;
    bool ok =
        structure_kinds_read(&kinds, structure_list(runs[2].recipe.tables), bench->content, error);
    if (ok) race(bench, all, 3);
    double chunks = runs[0].side * runs[0].side * (HIGHEST - LOWEST + 1);
    for (int i = 0; i < 3; i++) ok = ok && !runs[i].failed;
    for (int i = 1; ok && i < 3; i++) {
        static const char *const scenes[2][2] = {{"bare 512", "512"}, {"bare flat", "flat"}};
        report(bench,
               (Result){"generate", scenes[space.flat][i - 1], "generator 1",
                        all[i].microseconds / chunks, all[0].microseconds / chunks, "us/chunk"});
    }
    structure_kinds_free(&kinds);
    for (int i = 0; i < 3; i++) json_decref(runs[i].recipe.tables);
    return ok;
}

bool bench_generate(const Bench *bench, Error *error) {
    return race_kernels(bench, error) && race_versions(bench, space_cube(SIZE_DEFAULT), error) &&
           race_versions(bench, space_flat(), error);
}
