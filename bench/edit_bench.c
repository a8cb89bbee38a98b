// One edit's geometry, occlusion and corner light. Each run digs exposed blocks all over each chunk
// and puts them back. The rebuild is the mesher alone, from cells that are already gathered and
// lit.
#include "base/hash.h"
#include "mesh/patch.h"
#include "per_face.h"

enum { CELLS_A_SAMPLE = 64, SEARCHED_CELLS = 4 };

typedef struct Subject {
    Sample sample;
    PatchMesh *patch;
    PerFace *per_face;
    size_t faces;
    int cell_count;
    Cell cells[CELLS_A_SAMPLE];
} Subject;

typedef struct Run {
    const AppearanceTable *appearances;
    Mesher *mesher;
    ARRAY(Subject *) subjects;
    bool faithful; // the baseline's mesh came back to the faces that it began with
} Run;

static void add_subject(Run *run, const Sample *sample, Random *random) {
    Subject *subject = NEW(Subject);
    subject->sample = *sample;
    subject->sample.cells.daylight = false;
    Mesh mesh = mesher_run(run->mesher, &subject->sample.cells);
    subject->patch = patch_mesh_create(run->appearances, &subject->sample.cells, &mesh);
    subject->per_face = per_face_create();
    subject->faces = per_face_build(subject->per_face, sample->bytes);
    const QuadList *faces = &subject->patch->passes[PASS_OPAQUE].quads;
    for (; faces->count > 0 && subject->cell_count < CELLS_A_SAMPLE; subject->cell_count++) {
        subject->cells[subject->cell_count] =
            quad_cell(&faces->items[random_next(random) % faces->count]);
    }
    ARRAY_PUSH(run->subjects, subject);
}

static void run_patch(void *context) {
    const Run *run = context;
    for (size_t n = 0; n < run->subjects.count; n++) {
        Subject *subject = run->subjects.items[n];
        for (int i = 0; i < subject->cell_count; i++) {
            patch_mesh_set(subject->patch, subject->cells[i], APPEARANCE_AIR);
            patch_mesh_set(subject->patch, subject->cells[i],
                           subject->sample.cells.appearances[padded_index(subject->cells[i])]);
            patch_mesh_forget_touches(subject->patch);
        }
    }
}

static void run_rebuild(void *context) {
    const Run *run = context;
    for (size_t n = 0; n < run->subjects.count; n++)
        mesher_run(run->mesher, &run->subjects.items[n]->sample.cells);
}

static void run_search(void *context) {
    Run *run = context;
    for (size_t n = 0; n < run->subjects.count; n++) {
        Subject *subject = run->subjects.items[n];
        uint8_t *bytes = subject->sample.bytes;
        for (int i = 0; i < min_int(subject->cell_count, SEARCHED_CELLS); i++) {
            uint8_t block = bytes[padded_index(subject->cells[i])];
            per_face_edit(subject->per_face, bytes, subject->cells[i], 0);
            run->faithful &=
                per_face_edit(subject->per_face, bytes, subject->cells[i], block) == subject->faces;
        }
    }
}

static void run_prepare(void *context) {
    const Run *run = context;
    for (size_t n = 0; n < run->subjects.count; n++) {
        const MeshCells *cells = &run->subjects.items[n]->sample.cells;
        Mesh mesh = mesher_run(run->mesher, cells);
        patch_mesh_destroy(patch_mesh_create(run->appearances, cells, &mesh));
    }
}

static bool bench_scene(const Bench *bench, const SampleSet *scene) {
    Run run = {bench->appearances, mesher_create(bench->appearances, MESHER_FASTEST), {0}, true};
    Random random = {1};
    double edits = 0;
    double searches = 0;
    for (int i = 0; i < scene->count; i++) {
        add_subject(&run, &scene->samples[i], &random);
        edits += 2 * run.subjects.items[i]->cell_count;
        searches += 2 * min_int(run.subjects.items[i]->cell_count, SEARCHED_CELLS);
    }
    Contender all[] = {{run_patch, &run, 0},
                       {run_rebuild, &run, 0},
                       {run_search, &run, 0},
                       {run_prepare, &run, 0}};
    race(bench, all, (int)COUNT_OF(all));
    double ours = all[0].microseconds / fmax(edits, 1);
    double rebuild = all[1].microseconds / scene->count;
    report(bench, (Result){"edit", scene->name, "rebuild", ours, rebuild, "us/edit"});
    report(bench, (Result){"edit", scene->name, "linear-search", ours,
                           all[2].microseconds / fmax(searches, 1), "us/edit"});
    report(bench, (Result){"prepare", scene->name, "rebuild", all[3].microseconds / scene->count,
                           rebuild, "us/chunk"});
    for (size_t i = 0; i < run.subjects.count; i++) {
        patch_mesh_destroy(run.subjects.items[i]->patch);
        per_face_destroy(run.subjects.items[i]->per_face);
        free(run.subjects.items[i]);
    }
    ARRAY_FREE(run.subjects);
    mesher_destroy(run.mesher);
    return run.faithful;
}

bool bench_edit(const Bench *bench, Error *error) {
    for (const SampleSet *scene = bench->scenes; scene < bench->scenes + SCENE_COUNT; scene++) {
        if (!bench_scene(bench, scene))
            return FAIL(error, "the linear search lost faces in %s", scene->name);
    }
    return true;
}
