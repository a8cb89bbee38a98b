#include "world/builder.h"

#include <string.h>

// Up to this many changed cells are patched one by one; for more, a rebuild is quicker.
enum { PATCHED_CELLS = 512 };

struct Bench {
    Flood *flood;
    Mesher *mesher;
    MeshCells *cells;
};

typedef struct MeshJob {
    WorldJob base;
    Builder *builder;
    View *view; // NULL once disowned; only the world's thread reads it
    bool with_patch;
    const Space *space;
    LightInput input;
    Mesh mesh;
    PatchMesh *patch;
} MeshJob;

void builder_init(Builder *builder, const Content *content, const LookTable *looks, int threads) {
    *builder = (Builder){.content = content,
                         .looks = looks,
                         .benches = NEW_ARRAY(Bench, (size_t)threads + 1),
                         .bench_count = threads + 1};
}

void builder_free(Builder *builder) {
    for (int i = 0; i < builder->bench_count; i++) {
        flood_destroy(builder->benches[i].flood);
        mesher_destroy(builder->benches[i].mesher);
        free(builder->benches[i].cells);
    }
    free(builder->benches);
}

static Bench *bench_of(const Builder *builder, int worker) {
    Bench *bench = &builder->benches[worker];
    if (bench->flood == NULL) {
        *bench = (Bench){flood_create(builder->content),
                         mesher_create(builder->looks, MESHER_FASTEST), NEW(MeshCells)};
    }
    return bench;
}

static void disown_job(View *view) {
    if (view->job != NULL) view->job->view = NULL;
    view->job = NULL;
}

static void replace_quads(Builder *builder, View *view, Mesh mesh, PatchMesh *patch) {
    free(view->mesh.quads);
    patch_mesh_destroy(view->patch);
    view->mesh = mesh;
    view->patch = patch;
    view->version = ++builder->last_version;
    view->stale = false;
    view->dim = box_empty();
}

void view_destroy(View *view) {
    disown_job(view);
    free(view->mesh.quads);
    patch_mesh_destroy(view->patch);
    free(view);
}

static Mesh mesh_on(const Builder *builder, Bench *bench, const Space *space,
                    const LightInput *input) {
    mesh_cells_prepare(bench->cells, builder->looks, space, bench->flood, input);
    return mesher_run(bench->mesher, bench->cells);
}

static void run(Job *base, int worker) {
    MeshJob *job = (MeshJob *)base;
    Bench *bench = bench_of(job->builder, worker);
    Mesh mesh = mesh_on(job->builder, bench, job->space, &job->input);
    if (job->with_patch) {
        job->patch = patch_mesh_create(job->builder->looks, bench->cells, &mesh);
    } else {
        job->mesh = mesh_copy(&mesh);
    }
}

static void finish(WorldJob *base) {
    MeshJob *job = (MeshJob *)base;
    View *view = job->view;
    if (view != NULL) view->job = NULL;
    // A result that missed changes still beats older quads, and a patch catches up on the spot, so
    // a chunk beside flowing water is never starved. Only a live patch is newer than it.
    bool outrun = view != NULL && view->patch != NULL && !view->stale && !job->with_patch &&
                  !box_is_empty(view->missed_cells);
    if (view == NULL || outrun) {
        free(job->mesh.quads);
        patch_mesh_destroy(job->patch);
    } else {
        replace_quads(job->builder, view, job->mesh, job->patch);
        builder_change_cells(job->builder, view, view->missed_cells);
        builder_change_light(view, view->missed_light);
    }
    neighbourhood_release(&job->input.around);
    free(job);
}

static MeshJob *plan(Builder *builder, View *view, bool with_patch) {
    MeshJob *job = NEW(MeshJob);
    job->base = (WorldJob){.job.run = run, .finish = finish};
    job->builder = builder;
    job->view = view;
    job->with_patch = with_patch;
    job->space = &builder->loader->volume->space;
    light_input_take(&job->input, builder->loader->volume, builder->sky, view->place,
                     padded_box(view->place));
    view->job = job;
    view->missed_cells = view->missed_light = box_empty();
    return job;
}

void builder_start(Builder *builder, View *view, bool with_patch) {
    Loader *loader = builder->loader;
    if (!loader_request_cells(loader, chunk_box(view->place))) return;
    const Chunk *chunk = volume_find(loader->volume, view->place)->chunk;
    if (!with_patch && chunk->bits == 0 && chunk->palette[0] == STATE_AIR) {
        replace_quads(builder, view, (Mesh){0}, NULL);
        return;
    }
    Box needed = box_grow(padded_box(view->place), LIGHT_REACH);
    bool has_blocks = loader_request_cells(loader, needed);
    if (sky_map_prepare(builder->sky, needed, loader_request, loader) && has_blocks) {
        job_pool_submit(loader->pool, &plan(builder, view, with_patch)->base.job);
    }
}

void builder_build_now(Builder *builder, View *view) {
    disown_job(view);
    MeshJob *job = plan(builder, view, true);
    run(&job->base.job, 0);
    finish(&job->base);
}

void builder_change_cells(Builder *builder, View *view, Box cells) {
    cells = box_intersect(cells, padded_box(view->place));
    if (box_is_empty(cells)) return;
    if (view->job != NULL) view->missed_cells = box_join(view->missed_cells, cells);
    if (view->patch == NULL || box_volume(cells) > PATCHED_CELLS) {
        view->stale = true;
        return;
    }
    Volume *volume = builder->loader->volume;
    EACH_CELL (cell, cells) {
        Look look =
            builder->looks->of_state[space_owner(&volume->space, cell)][volume_get(volume, cell)];
        patch_mesh_set(view->patch, cell_sub(cell, chunk_origin(view->place)), look);
    }
}

void builder_change_light(View *view, Box cells) {
    cells = box_intersect(cells, padded_box(view->place));
    if (box_is_empty(cells)) return;
    if (view->job != NULL) view->missed_light = box_join(view->missed_light, cells);
    if (view->patch != NULL) {
        view->dim = box_join(view->dim, cells);
    } else {
        view->stale = true;
    }
}

// Floods `cells` into the padded light of the world thread's bench.
static const Light *flood_here(Builder *builder, Cell place, Box cells) {
    Bench *bench = bench_of(builder, 0);
    LightInput input;
    light_input_take(&input, builder->loader->volume, builder->sky, place, cells);
    flood_light(bench->flood, &input, bench->cells->light);
    neighbourhood_release(&input.around);
    return bench->cells->light;
}

void builder_relight(Builder *builder, View *view) {
    const Light *light = flood_here(builder, view->place, view->dim);
    patch_mesh_relight(view->patch, box_relative(view->dim, chunk_origin(view->place)), light);
    view->dim = box_empty();
}

Light builder_light_at(Builder *builder, Cell cell) {
    Cell place = chunk_place(cell);
    return flood_here(builder, place,
                      box_of_cell(cell))[padded_index(cell_sub(cell, chunk_origin(place)))];
}

bool builder_verify(Builder *builder, const View *view, SkyMap *sky) {
    Bench *bench = bench_of(builder, 0);
    LightInput input;
    light_input_take(&input, builder->loader->volume, sky, view->place, padded_box(view->place));
    Mesh mesh = mesh_on(builder, bench, &builder->loader->volume->space, &input);
    neighbourhood_release(&input.around);
    QuadList rebuilt = {0};
    QuadList live = {0};
    quads_split(mesh.quads, mesh_quad_count(&mesh), &rebuilt);
    quads_split(view->mesh.quads, mesh_quad_count(&view->mesh), &live);
    for (int pass = 0; view->patch != NULL && pass < PASS_COUNT; pass++) {
        quads_split(view->patch->passes[pass].quads.items, view->patch->passes[pass].quads.count,
                    &live);
    }
    bool same = quads_match(&rebuilt, &live) &&
                (view->patch == NULL ||
                 memcmp(view->patch->cells.light, bench->cells->light, PADDED_CELLS) == 0);
    ARRAY_FREE(rebuilt);
    ARRAY_FREE(live);
    return same;
}
