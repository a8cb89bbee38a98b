#include "client/meshes/builder.h"

#include <string.h>

// Up to this many changed cells are patched one by one; for more, a rebuild is quicker.
enum { PATCHED_CELLS = 512 };

struct MeshScratch {
    Flood *flood;
    Mesher *mesher;
    MeshCells *cells;
};

typedef struct MeshJob {
    Task base;
    MeshBuilder *builder;
    View *view; // NULL once disowned; only the client's thread reads it
    bool with_patch;
    const Space *space;
    LightInput input;
    Mesh mesh;
    PatchMesh *patch;
} MeshJob;

void mesh_builder_init(MeshBuilder *builder, const Content *content,
                       const AppearanceTable *appearances, int threads) {
    *builder = (MeshBuilder){.content = content,
                             .appearances = appearances,
                             .scratches = NEW_ARRAY(MeshScratch, (size_t)threads + 1),
                             .scratch_count = threads + 1};
}

void mesh_builder_free(MeshBuilder *builder) {
    for (int i = 0; i < builder->scratch_count; i++) {
        flood_destroy(builder->scratches[i].flood);
        mesher_destroy(builder->scratches[i].mesher);
        free(builder->scratches[i].cells);
    }
    free(builder->scratches);
}

static MeshScratch *scratch_of(const MeshBuilder *builder, int worker) {
    MeshScratch *scratch = &builder->scratches[worker];
    if (scratch->flood == NULL) {
        *scratch =
            (MeshScratch){flood_create(builder->content),
                          mesher_create(builder->appearances, MESHER_FASTEST), NEW(MeshCells)};
    }
    return scratch;
}

static void disown_job(View *view) {
    if (view->job != NULL) view->job->view = NULL;
    view->job = NULL;
}

static void replace_quads(MeshBuilder *builder, View *view, Mesh mesh, PatchMesh *patch) {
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

static Mesh mesh_on(const MeshBuilder *builder, MeshScratch *scratch, const Space *space,
                    const LightInput *input) {
    mesh_cells_prepare(scratch->cells, builder->appearances, space, scratch->flood, input);
    return mesher_run(scratch->mesher, scratch->cells);
}

static void run(Job *base, int worker) {
    MeshJob *job = (MeshJob *)base;
    MeshScratch *scratch = scratch_of(job->builder, worker);
    Mesh mesh = mesh_on(job->builder, scratch, job->space, &job->input);
    if (job->with_patch) {
        job->patch = patch_mesh_create(job->builder->appearances, scratch->cells, &mesh);
    } else {
        job->mesh = mesh_copy(&mesh);
    }
}

static void finish(Task *base) {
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
        mesh_builder_change_cells(job->builder, view, view->missed_cells);
        mesh_builder_change_light(view, view->missed_light);
    }
    neighbourhood_release(&job->input.around);
    free(job);
}

static MeshJob *plan(MeshBuilder *builder, View *view, bool with_patch) {
    MeshJob *job = NEW(MeshJob);
    job->base = (Task){.job.run = run, .finish = finish};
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

void mesh_builder_start(MeshBuilder *builder, View *view, bool with_patch) {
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
        workers_submit(loader->workers, &plan(builder, view, with_patch)->base);
    }
}

void mesh_builder_build_now(MeshBuilder *builder, View *view) {
    disown_job(view);
    MeshJob *job = plan(builder, view, true);
    run(&job->base.job, 0);
    finish(&job->base);
}

void mesh_builder_change_cells(MeshBuilder *builder, View *view, Box cells) {
    cells = box_intersect(cells, padded_box(view->place));
    if (box_is_empty(cells)) return;
    if (view->job != NULL) view->missed_cells = box_join(view->missed_cells, cells);
    if (view->patch == NULL || box_volume(cells) > PATCHED_CELLS) {
        view->stale = true;
        return;
    }
    Volume *volume = builder->loader->volume;
    EACH_CELL (cell, cells) {
        Appearance appearance =
            builder->appearances
                ->of_state[space_owner(&volume->space, cell)][volume_get(volume, cell)];
        patch_mesh_set(view->patch, cell_sub(cell, chunk_origin(view->place)), appearance);
    }
}

void mesh_builder_change_light(View *view, Box cells) {
    cells = box_intersect(cells, padded_box(view->place));
    if (box_is_empty(cells)) return;
    if (view->job != NULL) view->missed_light = box_join(view->missed_light, cells);
    if (view->patch != NULL) {
        view->dim = box_join(view->dim, cells);
    } else {
        view->stale = true;
    }
}

// Floods `cells` into the padded light of the client thread's scratch.
static const Light *flood_here(MeshBuilder *builder, Cell place, Box cells) {
    MeshScratch *scratch = scratch_of(builder, 0);
    LightInput input;
    light_input_take(&input, builder->loader->volume, builder->sky, place, cells);
    flood_light(scratch->flood, &input, scratch->cells->light);
    neighbourhood_release(&input.around);
    return scratch->cells->light;
}

void mesh_builder_relight(MeshBuilder *builder, View *view) {
    const Light *light = flood_here(builder, view->place, view->dim);
    patch_mesh_relight(view->patch, box_relative(view->dim, chunk_origin(view->place)), light);
    view->dim = box_empty();
}

bool mesh_builder_verify(MeshBuilder *builder, const View *view, SkyMap *sky) {
    MeshScratch *scratch = scratch_of(builder, 0);
    LightInput input;
    light_input_take(&input, builder->loader->volume, sky, view->place, padded_box(view->place));
    Mesh mesh = mesh_on(builder, scratch, &builder->loader->volume->space, &input);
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
                 memcmp(view->patch->cells.light, scratch->cells->light, PADDED_CELLS) == 0);
    ARRAY_FREE(rebuilt);
    ARRAY_FREE(live);
    return same;
}
