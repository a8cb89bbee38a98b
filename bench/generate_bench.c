// Whole columns of chunks around the start of a flat world, from under the caves to over the trees,
// with the noise worked out eight points at a time and one at a time. Nothing is cached between
// runs.
#include "bench.h"
#include "terrain/generator.h"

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

bool bench_generate(const Bench *bench, Error *error) {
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
