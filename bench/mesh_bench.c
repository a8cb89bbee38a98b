// From padded cells to quads. `mesh` has occlusion; `mesh-lit` also averages the light of the cells
// at each corner, and merges only where that is equal. `mesh-flat` has neither. `mesh-avx2` is
// `mesh` as it runs on a processor without AVX-512.
#include "per_face.h"
#include "stb_mesher.h"

typedef struct Run {
    const SampleSet *scene;
    Mesher *mesher, *narrow; // the second keeps to AVX2
    StbMesher *stb;
    PerFace *per_face;
} Run;

// Returns how many quads there are.
static size_t mesh_all(const Run *run, Mesher *mesher, bool daylight, bool unshaded) {
    size_t quads = 0;
    for (int i = 0; i < run->scene->count; i++) {
        MeshCells *cells = &run->scene->samples[i].cells;
        cells->daylight = daylight;
        cells->unshaded = unshaded;
        Mesh mesh = mesher_run(mesher, cells);
        quads += mesh_quad_count(&mesh);
        cells->unshaded = false;
    }
    return quads;
}

static void run_ours(void *run) { mesh_all(run, ((Run *)run)->mesher, true, false); }
static void run_ours_lit(void *run) { mesh_all(run, ((Run *)run)->mesher, false, false); }
static void run_ours_flat(void *run) { mesh_all(run, ((Run *)run)->mesher, true, true); }
static void run_ours_narrow(void *run) { mesh_all(run, ((Run *)run)->narrow, true, false); }

static void run_stb(void *context) {
    const Run *run = context;
    for (int i = 0; i < run->scene->count; i++) stb_mesher_run(run->stb, i);
}

static void run_per_face(void *context) {
    const Run *run = context;
    for (int i = 0; i < run->scene->count; i++)
        per_face_build(run->per_face, run->scene->samples[i].bytes);
}

// A race means nothing unless all three find the same faces.
static bool check_agreement(const Run *run, Error *error) {
    for (int i = 0; i < run->scene->count; i++) {
        Mesh mesh = mesher_run(run->mesher, &run->scene->samples[i].cells);
        size_t faces = 0;
        for (size_t n = 0; n < mesh_quad_count(&mesh); n++)
            faces += (size_t)box_volume(quad_cells(&mesh.quads[n]));
        if (stb_mesher_run(run->stb, i) != faces ||
            per_face_build(run->per_face, run->scene->samples[i].bytes) != faces) {
            return FAIL(error, "the meshers find different faces in %s", run->scene->name);
        }
    }
    return true;
}

bool bench_mesh(const Bench *bench, Error *error) {
    bool ok = true;
    for (const SampleSet *scene = bench->scenes; ok && scene < bench->scenes + SCENE_COUNT;
         scene++) {
        Run run = {scene, mesher_create(bench->appearances, MESHER_FASTEST),
                   mesher_create(bench->appearances, MESHER_AVX2), stb_mesher_create(scene),
                   per_face_create()};
        Contender all[] = {{run_ours, &run, 0},      {run_ours_lit, &run, 0},
                           {run_stb, &run, 0},       {run_per_face, &run, 0},
                           {run_ours_flat, &run, 0}, {run_ours_narrow, &run, 0}};
        ok = check_agreement(&run, error);
        if (ok) {
            race(bench, all, (int)COUNT_OF(all));
            for (size_t i = 0; i < COUNT_OF(all); i++) all[i].microseconds /= scene->count;
            report(bench, (Result){"mesh", scene->name, "stb_voxel_render", all[0].microseconds,
                                   all[2].microseconds, "us/chunk"});
            report(bench, (Result){"mesh", scene->name, "per-face", all[0].microseconds,
                                   all[3].microseconds, "us/chunk"});
            report(bench, (Result){"mesh-avx2", scene->name, "stb_voxel_render",
                                   all[5].microseconds, all[2].microseconds, "us/chunk"});
            report(bench, (Result){"mesh-lit", scene->name, "stb_voxel_render", all[1].microseconds,
                                   all[2].microseconds, "us/chunk"});
            report(bench, (Result){"mesh-flat", scene->name, "per-face", all[4].microseconds,
                                   all[3].microseconds, "us/chunk"});
            report(bench, (Result){"quads", scene->name, "with-occlusion",
                                   (double)mesh_all(&run, run.mesher, true, true) / scene->count,
                                   (double)mesh_all(&run, run.mesher, true, false) / scene->count,
                                   "a chunk"});
        }
        per_face_destroy(run.per_face);
        stb_mesher_destroy(run.stb);
        mesher_destroy(run.narrow);
        mesher_destroy(run.mesher);
    }
    return ok;
}
