// The cells that are meshed. `terrain` and `caves` are chunks of a real flat world, with its light.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "bench.h"
#include "terrain/generator.h"

enum { GENERATED_SAMPLES = 16, SAMPLE_SPACING = 3, CAVE_LAYER = -2 };

static Chunk *generate(void *generator, Cell place) {
    return generator_make_chunk(generator, place);
}

// Takes water, leaves and plants away, and numbers the blocks that are left.
static void keep_opaque(Sample *sample) {
    Appearance seen[256] = {APPEARANCE_AIR};
    int seen_count = 1;
    for (int i = 0; i < PADDED_CELLS; i++) {
        Appearance *appearance = &sample->cells.appearances[i];
        if (!appearance_is_opaque(*appearance)) *appearance = APPEARANCE_AIR;
        int number = 0;
        while (number < seen_count && seen[number] != *appearance) number++;
        if (number == seen_count) seen[seen_count++] = *appearance;
        sample->bytes[i] = (uint8_t)number;
    }
}

// A grid of chunks around the start: those that hold the ground's surface, or those of one layer.
static void sample_world(const Bench *bench, Generator *generator, bool surface, SampleSet *scene) {
    const Land *land = generator_land(generator);
    Volume *volume = volume_create(land->space, bench->content, generate, generator);
    SkyMap *sky = sky_map_create(volume, generator_ceiling(generator));
    Flood *flood = flood_create(bench->content);

    for (int i = 0; i < scene->count; i++) {
        Cell place =
            cell_add(chunk_place(cell_of(land->home)),
                     cell_at((i % 4 - 2) * SAMPLE_SPACING, 0, (i / 4 - 2) * SAMPLE_SPACING));
        Column middle = column_of(PLUS_Y, cell_add(chunk_origin(place), cell_at(16, 0, 16)));
        place.y = surface ? land_ground(land, land_altitude(land, land_point(land, middle))) >>
                                CHUNK_SHIFT
                          : CAVE_LAYER;
        LightInput *input = &scene->samples[i].input;
        light_input_take(input, volume, sky, place, padded_box(place));
        mesh_cells_prepare(&scene->samples[i].cells, bench->appearances, &land->space, flood,
                           input);
    }
    flood_destroy(flood);
    sky_map_destroy(sky);
    volume_destroy(volume);
}

// Each gives 0 for air or one of four blocks.
static int sphere(Cell cell) {
    return vec3_length(vec3_sub(cell_centre(cell), vec3_of(16, 16, 16))) < 15.5;
}
static int speckle(Cell cell) {
    return max_int(0, (int)(hash_point(1, cell.x, cell.y, cell.z) % 8) - 3);
}
static int checker(Cell cell) { return (cell.x + cell.y + cell.z) & 1; }

static void sample_pattern(const Bench *bench, const Land *land, int (*pattern)(Cell),
                           MeshCells *cells) {
    const State *materials = land->tables.materials;
    const State states[] = {STATE_AIR, materials[MATERIAL_ROCK], materials[MATERIAL_BEACH],
                            materials[MATERIAL_SNOW], materials[MATERIAL_SCREE]};
    cells->space = land->space;
    Box padded = padded_box(cell_at(0, 0, 0));
    EACH_CELL (cell, padded) {
        State state = states[pattern(cell)];
        cells->appearances[padded_index(cell)] = bench->appearances->of_state[PLUS_Y][state];
        cells->light[padded_index(cell)] = state == STATE_AIR ? LIGHT_MAX : 0;
    }
}

bool scenes_create(Bench *bench, Error *error) {
    static const char *const names[SCENE_COUNT] = {"terrain", "caves", "sphere", "noise",
                                                   "checker"};
    static int (*const patterns[SCENE_COUNT])(Cell) = {NULL, NULL, sphere, speckle, checker};
    // The scenes stay the same from release to release.
    GeneratorRecipe recipe = {.space = space_flat(),
                              .seed = "bench",
                              .tables = terrain_for_version(bench->content->terrain, 1),
                              .version = 1};
    Generator *generator = generator_create(&recipe, bench->content, error);
    json_decref(recipe.tables);
    if (generator == NULL) return false;
    for (int i = 0; i < SCENE_COUNT; i++) {
        SampleSet *scene = &bench->scenes[i];
        int count = patterns[i] == NULL && !bench->quick ? GENERATED_SAMPLES : 1;
        *scene = (SampleSet){names[i], count, NEW_ARRAY(Sample, (size_t)count)};
        if (patterns[i] == NULL) {
            sample_world(bench, generator, i == 0, scene);
        } else {
            sample_pattern(bench, generator_land(generator), patterns[i], &scene->samples[0].cells);
        }
        for (int n = 0; n < count; n++) keep_opaque(&scene->samples[n]);
    }
    generator_destroy(generator);
    return true;
}

void scenes_free(Bench *bench) {
    for (SampleSet *scene = bench->scenes; scene < bench->scenes + SCENE_COUNT; scene++) {
        for (int i = 0; i < scene->count; i++)
            neighbourhood_release(&scene->samples[i].input.around);
        free(scene->samples);
    }
}

static bool dump(const SampleSet *scene, const char *path, Error *error) {
    if (!system_make_parents(path, error)) return false;
    FILE *file = fopen(path, "wb");
    bool ok = file != NULL;
    for (int i = 0; ok && i < scene->count; i++)
        ok = fwrite(scene->samples[i].bytes, PADDED_CELLS, 1, file) == 1;
    if (file != NULL && fclose(file) != 0) ok = false;
    return ok || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

bool scenes_dump(const Bench *bench, const char *folder, Error *error) {
    bool ok = true;
    for (const SampleSet *scene = bench->scenes; ok && scene < bench->scenes + SCENE_COUNT;
         scene++) {
        char *path = text_format("%s/%s_34x34x34x%d.raw", folder, scene->name, scene->count);
        ok = dump(scene, path, error);
        free(path);
    }
    return ok;
}
