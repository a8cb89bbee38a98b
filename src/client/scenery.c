#include "base/system.h"
#include "client/scenery_upkeep.h"

// Far jobs out at once, for each thread. One takes as long as ten others, and what is near waits
// behind it.
enum { FAR_JOBS_PER_THREAD = 6 };

// Times as many while all is waited for, so that the trees are walked less often.
enum { SETTLING_FACTOR = 8 };

struct Scenery {
    Replica *replica;
    const Viewer *viewer;
    Workers *workers;
    AppearanceTable *appearances;
    Scene scene; // of the viewer's body
    LodMesher lod_mesher;
    FarTree trees[MAX_BODIES];
    bool settles_all;
};

Scenery *scenery_create(Replica *replica, const Viewer *viewer,
                        void (*ask_digests)(void *context, int body, Box places), Error *error) {
    const Universe *universe = replica->universe;
    AppearanceTable *appearances = appearance_table_create(universe->content, error);
    if (appearances == NULL) return NULL;
    Scenery *scenery = NEW(Scenery);
    *scenery =
        (Scenery){replica, viewer, replica->loaders[HOME]->workers, .appearances = appearances};
    int workers = scenery->workers->threads - 1;
    mesh_builder_init(&scenery->scene.builder, universe->content, appearances, workers);
    lod_mesher_init(&scenery->lod_mesher, universe->content, appearances, workers);
    for (int body = 0; body < universe->system.count; body++) {
        FarTree *tree = &scenery->trees[body];
        *tree = (FarTree){.digests = {.loader = replica->loaders[body], .ask = ask_digests},
                          .body = &universe->system.bodies[body],
                          .empty = universe->recipe.terrain == TERRAIN_EMPTY};
        Cell place;
        for (size_t cursor = 0; place_set_next(&replica->loaders[body]->stored, &cursor, &place);)
            edit_digests_note(&tree->digests, place);
    }
    scenery_enter_body(scenery);
    return scenery;
}

void scenery_destroy(Scenery *scenery) {
    if (scenery == NULL) return;
    scene_free(&scenery->scene);
    for (int body = 0; body < MAX_BODIES; body++) far_tree_free(&scenery->trees[body]);
    lod_mesher_free(&scenery->lod_mesher);
    appearance_table_destroy(scenery->appearances);
    free(scenery);
}

const AppearanceTable *scenery_appearances(const Scenery *scenery) { return scenery->appearances; }
FarTree *scenery_far_tree(Scenery *scenery, int body) { return &scenery->trees[body]; }
void scenery_apply(Scenery *scenery, const Change *change) { scene_apply(&scenery->scene, change); }

View *const *scenery_views(const Scenery *scenery, size_t *count) {
    *count = scenery->scene.order.count;
    return scenery->scene.order.items;
}

FarView *const *scenery_far_views(const Scenery *scenery, int body, size_t *count) {
    *count = scenery->trees[body].shown.count;
    return scenery->trees[body].shown.items;
}

void scenery_enter_body(Scenery *scenery) {
    int body = scenery->viewer->body;
    Replica *replica = scenery->replica;
    if (scenery->scene.builder.loader == replica->loaders[body]) return;
    const Land *land = universe_land(replica->universe, body);
    bool solid = land != NULL && replica->universe->recipe.terrain == TERRAIN_NATURAL;
    scene_move(&scenery->scene, replica->loaders[body], replica_sky(replica, body),
               solid ? land_ground(land, -land->depth) - 8 : INT32_MIN);
}

// Starts on the chunks' views that are lacking within `radius`. Returns how much of that is yet to
// be done, which includes chunks that the server has changed.
static int schedule_near(Scenery *scenery, double radius) {
    scene_follow(&scenery->scene, scenery->viewer->eye, scenery->viewer->view_distance);
    int behind = scene_schedule(&scenery->scene, radius);
    return behind + (scenery->scene.builder.loader->asked.count > 0);
}

static int compare_needs(const void *a, const void *b) {
    return COMPARE(((const LodNeed *)a)->rank, ((const LodNeed *)b)->rank);
}

static int far_limit(const Scenery *scenery) {
    return FAR_JOBS_PER_THREAD * scenery->workers->threads *
           (scenery->settles_all ? SETTLING_FACTOR : 1);
}

static LodView view_of(Scenery *scenery, int body) {
    const Viewer *viewer = scenery->viewer;
    Transform there = system_transform(&scenery->replica->universe->system, viewer->body, body,
                                       (double)viewer->clock);
    return (LodView){.eye = transform_point(&there, viewer->eye),
                     .view = viewer->view_distance,
                     .horizon = viewer->horizon,
                     .scene = body == viewer->body ? &scenery->scene : NULL,
                     .job_limit = 2 * far_limit(scenery)};
}

// Returns how many are yet to come.
static int fetch_digests(Scenery *scenery) {
    int behind = 0;
    for (int body = 0; body < scenery->replica->universe->system.count; body++) {
        LodView view = view_of(scenery, body);
        behind += far_tree_fetch(&scenery->trees[body], &view);
    }
    return behind;
}

// Chooses what is shown of each body, and starts on the far views that are lacking within `radius`.
// Returns how much of that is yet to be done.
static int schedule_far(Scenery *scenery, double radius) {
    const StarSystem *system = &scenery->replica->universe->system;
    int limit = far_limit(scenery);
    int undigested = 0;
    LodNeeds needs = {0};
    scene_hide(&scenery->scene);
    for (int i = 0; i < system->count; i++) {
        if (i == system->star) continue;
        LodView view = view_of(scenery, i);
        undigested += far_tree_follow(&scenery->trees[i], &view, &needs);
    }
    ARRAY_SORT(needs, compare_needs);
    int behind = isinf(radius) ? undigested : 0;
    for (size_t i = 0; i < needs.count; i++) {
        const LodNeed *need = &needs.items[i];
        if (need->distance > radius) continue;
        if (need->group->job == NULL && scenery->lod_mesher.jobs < limit)
            lod_mesher_start(&scenery->lod_mesher, need->group, &need->tree->digests);
        behind++;
    }
    ARRAY_FREE(needs);
    return behind;
}

int scenery_stream(Scenery *scenery, double seconds) {
    double deadline = system_seconds() + seconds;
    while (workers_finish(scenery->workers, false) && system_seconds() < deadline) {}
    scene_relight(&scenery->scene, deadline);
    int behind = schedule_near(scenery, INFINITY);
    return behind + schedule_far(scenery, INFINITY);
}

static bool awaits_server(const Scenery *scenery) {
    for (int body = 0; body < scenery->replica->universe->system.count; body++) {
        if (scenery->replica->loaders[body]->asked.count > 0 ||
            scenery->trees[body].digests.asked > 0)
            return true;
    }
    return false;
}

// Waits for up to `batch` tasks, and then for the server if it owes anything. Returns how many of
// those came, or -1 if the link has ended.
static int work(Scenery *scenery, int batch) {
    int done = 0;
    while (done < batch && workers_finish(scenery->workers, true)) done++;
    if (!awaits_server(scenery)) return done;
    const ChunkSource *server = &scenery->replica->loaders[HOME]->source;
    return server->wait(server->context) ? done + 1 : -1;
}

static int near_batch(const Scenery *scenery) { return workers_limit(scenery->workers) / 4; }

void scenery_settle(Scenery *scenery, double radius) {
    while (schedule_near(scenery, radius) > 0 && work(scenery, near_batch(scenery)) >= 0) {}
    scene_relight(&scenery->scene, INFINITY);
}

void scenery_settle_picture(Scenery *scenery, double radius) {
    // Chunks are shown eight at a time, and the last of those is a chunk's diagonal farther away.
    scenery_settle(scenery, radius + sqrt(3) * CHUNK_SIDE);
    while (schedule_far(scenery, radius) > 0 && work(scenery, FAR_JOBS_PER_THREAD / 2) >= 0) {}
}

static bool settle_all(Scenery *scenery, Progress progress, Error *error) {
    // Each far view that is built calls for finer ones, so how many there will be is not known.
    double done = 0;
    for (;;) {
        // Digests come before far views, which would otherwise be built twice.
        int behind = schedule_near(scenery, INFINITY) + fetch_digests(scenery);
        int batch = behind > 0 ? near_batch(scenery) : far_limit(scenery) / 2;
        if (behind == 0) {
            scene_relight(&scenery->scene, INFINITY);
            behind = schedule_far(scenery, INFINITY);
        }
        if (behind == 0) return true;
        if (!progress_report(progress, done / (done + behind + workers_limit(scenery->workers)),
                             error))
            return false;
        int came = work(scenery, batch);
        if (came < 0) return FAIL(error, "link_ended|the link to the server has ended");
        done += came;
    }
}

bool scenery_settle_all(Scenery *scenery, Progress progress, Error *error) {
    scenery->settles_all = true;
    bool ok = settle_all(scenery, progress, error);
    scenery->settles_all = false;
    return ok;
}

Light scenery_light_nearby(const Scenery *scenery, Cell cell, Light otherwise) {
    if (!box_contains(scenery->scene.builder.loader->volume->space.buildable, cell))
        return LIGHT_MAX;
    const View *view = map_get(&scenery->scene.views, cell_key(chunk_place(cell)));
    if (view == NULL || view->patch == NULL) return otherwise;
    return view->patch->cells.light[padded_index(cell_sub(cell, chunk_origin(view->place)))];
}

int scenery_shade_height(const Scenery *scenery, Column column) {
    return sky_map_height(scenery->scene.builder.sky, column);
}

static void verify_within(Scene *scene, double radius, int *compared, int *mismatches) {
    SkyMap *fresh = sky_map_create_like(scene->builder.sky);
    *compared = *mismatches = 0;
    for (size_t i = 0; i < scene->order.count && scene->order.items[i]->distance <= radius; i++) {
        ++*compared;
        *mismatches += !mesh_builder_verify(&scene->builder, scene->order.items[i], fresh);
    }
    sky_map_destroy(fresh);
}

void scenery_verify(Scenery *scenery, int *compared, int *mismatches) {
    Scene *scene = &scenery->scene;
    schedule_near(scenery, 0);
    double radius = CHUNK_SIDE;
    for (size_t i = 0; i < scene->order.count; i++) {
        if (scene->order.items[i]->version != 0)
            radius = fmax(radius, scene->order.items[i]->distance);
    }
    // The rebuild may read chunks that the server has yet to send.
    do {
        scenery_settle(scenery, radius);
        verify_within(scene, radius, compared, mismatches);
    } while (loader_await(scene->builder.loader));
}
