// All that a worker does for a real chunk, water, leaves and plants included. `job` gathers its
// cells and border from 27 packed chunks and meshes all passes with occlusion and smooth light;
// `job-flood` also works that light out from nothing, as the game does. The baseline meshes the
// opaque cubes alone, from bytes that are gathered already, and has no light.
#include "per_face.h"

typedef struct Run {
    const Bench *bench;
    const SampleSet *scene;
    Mesher *mesher;
    Flood *flood;
    MeshCells *cells;
    PerFace *per_face;
} Run;

static void run_with_flood(void *context) {
    const Run *run = context;
    for (const Sample *sample = run->scene->samples;
         sample < run->scene->samples + run->scene->count; sample++) {
        mesh_cells_prepare(run->cells, run->bench->appearances, &sample->cells.space, run->flood,
                           &sample->input);
        mesher_run(run->mesher, run->cells);
    }
}

static void run_with_known_light(void *context) {
    const Run *run = context;
    for (const Sample *sample = run->scene->samples;
         sample < run->scene->samples + run->scene->count; sample++) {
        mesh_cells_gather(run->cells, run->bench->appearances, &sample->cells.space,
                          &sample->input.around);
        memcpy(run->cells->light, sample->cells.light, sizeof run->cells->light);
        run->cells->daylight = false;
        mesher_run(run->mesher, run->cells);
    }
}

static void run_per_face(void *context) {
    const Run *run = context;
    for (int i = 0; i < run->scene->count; i++)
        per_face_build(run->per_face, run->scene->samples[i].bytes);
}

bool bench_job(const Bench *bench, Error *error) {
    (void)error;
    Run run = {bench,
               NULL,
               mesher_create(bench->appearances, MESHER_FASTEST),
               flood_create(bench->content),
               NEW(MeshCells),
               per_face_create()};
    for (run.scene = bench->scenes; run.scene->samples[0].input.around.chunks[0] != NULL;
         run.scene++) {
        Contender all[] = {
            {run_with_known_light, &run, 0}, {run_with_flood, &run, 0}, {run_per_face, &run, 0}};
        race(bench, all, (int)COUNT_OF(all));
        for (int i = 0; i < 2; i++) {
            report(bench, (Result){i == 0 ? "job" : "job-flood", run.scene->name, "per-face",
                                   all[i].microseconds / run.scene->count,
                                   all[2].microseconds / run.scene->count, "us/chunk"});
        }
    }
    per_face_destroy(run.per_face);
    free(run.cells);
    flood_destroy(run.flood);
    mesher_destroy(run.mesher);
    return true;
}
