// The part of world.h that keeps chunks, light and meshes up with the player.
#include "base/system.h"
#include "world/parts.h"

// While the player travels, freed memory goes back to the system this often, in seconds.
#define RETURN_PERIOD 0.5

// Jobs out at once, for each thread: enough to last through a slow frame. A far one takes as long
// as ten others, and what is near waits behind it.
enum { JOBS_PER_THREAD = 48, FAR_JOBS_PER_THREAD = 6 };

static int job_limit(const World *world) { return JOBS_PER_THREAD * world->threads; }
static Loader *loader_here(World *world) { return &world->bodies[world_body(world)].loader; }
static Vec3 eye_of(const World *world) { return world->sim.players.items[0]->motion.pose.eye; }

int world_view_distance(const World *world) { return world->view_distance; }
void world_set_view_distance(World *world, int blocks) { world->view_distance = blocks; }
int world_horizon(const World *world) { return world->horizon; }
void world_set_horizon(World *world, int blocks) { world->horizon = blocks; }

View *const *world_views(const World *world, size_t *count) {
    *count = world->scene.order.count;
    return world->scene.order.items;
}

FarView *const *world_far_views(const World *world, int body, size_t *count) {
    *count = world->bodies[body].far.shown.count;
    return world->bodies[body].far.shown.items;
}

bool world_finish_job(World *world, bool wait) {
    WorldJob *job = (WorldJob *)job_pool_take(world->pool, wait);
    if (job != NULL) job->finish(job);
    return job != NULL;
}

void world_enter_body(World *world) {
    LiveBody *body = &world->bodies[world_body(world)];
    Loader *left = world->scene.builder.loader;
    if (left == &body->loader) return;
    if (left != NULL && left->generator != NULL) generator_forget(left->generator);
    const Land *land = world_land(world, world_body(world));
    bool solid = land != NULL && world_recipe(world)->terrain == TERRAIN_NATURAL;
    scene_move(&world->scene, &body->loader, body->sky,
               solid ? land_ground(land, -land->depth) - 8 : INT32_MIN);
}

// A view needs its neighbours, and is in the scene for the sake of the eight that it is one of.
static bool is_near(void *context, Cell place) {
    const World *world = context;
    return box_distance(box_grow(chunk_box(place), 2 * CHUNK_SIDE), eye_of(world)) <=
           world->view_distance + SCENE_LINGER;
}

static bool is_never_near(void *context, Cell place) {
    (void)context, (void)place;
    return false;
}

static void return_memory(Job *job, int worker) {
    (void)job, (void)worker;
    system_return_memory();
}

static void free_job(WorldJob *job) { free(job); }

void world_trim(World *world) {
    // Otherwise the process would stay as large as the densest land that it ever held.
    if (system_seconds() - world->returned_at > RETURN_PERIOD) {
        world->returned_at = system_seconds();
        WorldJob *job = NEW(WorldJob);
        *job = (WorldJob){.job.run = return_memory, .finish = free_job};
        job_pool_submit(world->pool, &job->job);
    }
    world->trimmed_at = eye_of(world);
    for (int i = 0; i < world->system.count; i++) {
        LiveBody *body = &world->bodies[i];
        bool here = i == world_body(world);
        if (body->loader.volume->residents.count == 0) continue;
        loader_trim(&body->loader, here ? is_near : is_never_near, world);
        sky_map_trim(body->sky, world->trimmed_at,
                     here ? world->view_distance + 3 * CHUNK_SIDE : -1);
    }
}

void world_trim_if_crowded(World *world) {
    enum { CROWDED = 40000 };
    if (world_volume(world)->residents.count > CROWDED) world_trim(world);
}

static void follow_player(World *world) {
    Vec3 eye = eye_of(world);
    scene_follow(&world->scene, eye, world->view_distance);
    if (vec3_length(vec3_sub(eye, world->trimmed_at)) > CHUNK_SIDE / 2.0) world_trim(world);
}

static int compare_needs(const void *a, const void *b) {
    return COMPARE(((const Need *)a)->rank, ((const Need *)b)->rank);
}

// Chooses what is shown of each body, and starts on the far views that are lacking within `radius`.
// Returns how much of that is yet to be done.
static int schedule_far(World *world, double radius) {
    int limit = FAR_JOBS_PER_THREAD * world->threads;
    int undigested = 0;
    Needs needs = {0};
    scene_hide(&world->scene);
    for (int i = 0; i < world->system.count; i++) {
        if (i == world->system.star) continue;
        Transform there =
            system_transform(&world->system, world_body(world), i, (double)world->sim.clock);
        Outlook outlook = {.eye = transform_point(&there, eye_of(world)),
                           .view = world->view_distance,
                           .horizon = world->horizon,
                           .scene = i == world_body(world) ? &world->scene : NULL,
                           .job_limit = 2 * limit};
        undigested += far_tree_follow(&world->bodies[i].far, &outlook, &needs);
    }
    ARRAY_SORT(needs, compare_needs);
    int behind = isinf(radius) ? undigested : 0;
    for (size_t i = 0; i < needs.count; i++) {
        const Need *need = &needs.items[i];
        if (need->distance > radius) continue;
        if (need->family->job == NULL && world->foundry.jobs < limit)
            foundry_start(&world->foundry, need->family, &need->tree->ledger);
        behind++;
    }
    ARRAY_FREE(needs);
    return behind;
}

int world_stream(World *world, double seconds) {
    double deadline = system_seconds() + seconds;
    follow_player(world);
    loader_request_cells(loader_here(world),
                         box_grow(player_surroundings(world_player(world)), CHUNK_SIDE / 2));
    while (world_finish_job(world, false) && system_seconds() < deadline) {}
    scene_relight(&world->scene, deadline);
    int behind = scene_schedule(&world->scene, INFINITY, job_limit(world));
    return behind + schedule_far(world, INFINITY);
}

void world_settle(World *world, double radius) {
    follow_player(world);
    while (scene_schedule(&world->scene, radius, job_limit(world)) > 0) {
        for (int i = 0; i < job_limit(world) / 4 && world_finish_job(world, true); i++) {}
    }
    scene_relight(&world->scene, INFINITY);
}

void world_settle_picture(World *world, double radius) {
    // Chunks are shown eight at a time, and the last of those is a chunk's diagonal farther away.
    world_settle(world, radius + sqrt(3) * CHUNK_SIDE);
    while (schedule_far(world, radius) > 0) {
        for (int i = 0; i < FAR_JOBS_PER_THREAD / 2 && world_finish_job(world, true); i++) {}
    }
}

bool world_settle_all(World *world, Progress progress, Error *error) {
    follow_player(world);
    // Each far view that is built calls for finer ones, so how many there will be is not known.
    double done = 0;
    for (;;) {
        int behind = scene_schedule(&world->scene, INFINITY, job_limit(world));
        int batch = behind > 0 ? job_limit(world) / 4 : FAR_JOBS_PER_THREAD / 2;
        if (behind == 0) {
            scene_relight(&world->scene, INFINITY);
            behind = schedule_far(world, INFINITY);
        }
        if (behind == 0) return true;
        if (!progress_report(progress, done / (done + behind + job_limit(world)), error))
            return false;
        for (int i = 0; i < batch && world_finish_job(world, true); i++) done++;
    }
}

static void load_places(World *world, Box places) {
    Loader *loader = loader_here(world);
    EACH_CELL (place, places) {
        while (job_pool_outstanding(world->pool) >= job_limit(world)) world_finish_job(world, true);
        loader_request(loader, place);
    }
    while (loader->loading.count > 0) world_finish_job(world, true);
}

void world_load_surroundings(World *world) {
    follow_player(world);
    Box cells = player_surroundings(world_player(world));
    // The player may move a block before acting.
    if (!volume_has(world_volume(world), box_grow(cells, 2)))
        load_places(world, chunk_places(box_grow(cells, 2)));
    if (!scene_has_patches(&world->scene)) world_settle(world, PATCH_RADIUS);
}

bool world_load_cells(World *world, Box cells, Error *error) {
    Loader *loader = loader_here(world);
    Box places = chunk_places(box_intersect(cells, loader->volume->space.buildable));
    if (box_volume(places) > 1) load_places(world, places);
    EACH_CELL (place, places) {
        if (!volume_require(loader->volume, place)->unreadable) continue;
        // Reading it again gives its own cause, unless that has passed.
        *error = loader->fault;
        chunk_release(loader_read_stored(loader, place, error));
        return false;
    }
    return true;
}

Light world_light(World *world, Cell cell) { return builder_light_at(&world->scene.builder, cell); }

Light world_light_nearby(const World *world, Cell cell, Light otherwise) {
    if (!box_contains(world->volumes[world_body(world)]->space.buildable, cell)) return LIGHT_MAX;
    const View *view = map_get(&world->scene.views, cell_key(chunk_place(cell)));
    if (view == NULL || view->patch == NULL) return otherwise;
    return view->patch->cells.light[padded_index(cell_sub(cell, chunk_origin(view->place)))];
}

void world_verify(World *world, int *compared, int *mismatches) {
    follow_player(world);
    double radius = CHUNK_SIDE;
    for (size_t i = 0; i < world->scene.order.count; i++) {
        if (world->scene.order.items[i]->version != 0)
            radius = fmax(radius, world->scene.order.items[i]->distance);
    }
    world_settle(world, radius);
    SkyMap *fresh = sky_map_create_like(world->scene.builder.sky);
    *compared = *mismatches = 0;
    for (size_t i = 0;
         i < world->scene.order.count && world->scene.order.items[i]->distance <= radius; i++) {
        ++*compared;
        *mismatches += !builder_verify(&world->scene.builder, world->scene.order.items[i], fresh);
    }
    sky_map_destroy(fresh);
}
