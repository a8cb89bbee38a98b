#include "world/world.h"

#include "base/system.h"
#include "space/sun.h"
#include "world/saver.h"
#include "world/scene.h"

#define STARTING_HOUR 9.0

// While the player travels, freed memory goes back to the system this often, in seconds.
#define RETURN_PERIOD 0.5

// Jobs out at once, for each thread: enough to last through a slow frame.
enum { JOBS_PER_THREAD = 48 };

struct World {
    LookTable *looks;
    Loader loader; // holds the volume, the store, the generator and the pool
    SkyMap *sky;
    Scene scene;
    Saver saver;
    Sim sim;
    int view_distance;
    int job_limit;
    Vec3 trimmed_at;
    double saved_at, returned_at;
};

static Generator *make_generator(const WorldRecipe *recipe, json_t *tables, const Content *content,
                                 Error *error) {
    GeneratorRecipe plan = {recipe_space(recipe), recipe->seed, recipe->terrain == TERRAIN_EMPTY,
                            tables};
    return generator_create(&plan, content, error);
}

static Player new_player(const Content *content, const WorldRecipe *recipe, Start start,
                         Mode mode) {
    Player player = {.mode = mode, .motion.pose.aim = {start.heading, 1, 0}};
    Volume *air = volume_create(recipe_space(recipe), content, NULL, NULL);
    pose_place(&player.motion.pose, air, start.soles, PLUS_Y);
    volume_destroy(air);
    player.motion.flying = recipe->terrain == TERRAIN_EMPTY;
    player.motion.on_ground = !player.motion.flying;
    for (size_t i = 0;
         mode == MODE_CREATIVE && i < content->starting_blocks.count && i < HOTBAR_SLOTS; i++) {
        player.inventory.slots[i].item = content->starting_blocks.items[i];
    }
    return player;
}

bool world_create(const char *path, const Content *content, const WorldRecipe *recipe, Mode mode,
                  Error *error) {
    WorldRecipe current = *recipe;
    current.generator = GENERATOR_VERSION;
    Generator *generator = make_generator(&current, content->terrain, content, error);
    if (generator == NULL) return false;
    Sim sim = {.clock = sun_clock_at(STARTING_HOUR, PLUS_Y), .player_count = 1};
    sim.players[0] = new_player(content, &current, generator_start(generator), mode);
    generator_destroy(generator);
    json_t *play = sim_to_json(&sim, content);
    bool ok = store_create(path, &current, content->terrain, play, error);
    json_decref(play);
    return ok;
}

static bool read_documents(World *world, const Content *content, Error *error) {
    Store *store = world->loader.store;
    const WorldRecipe *recipe = store_recipe(store);
    if (recipe->generator != GENERATOR_VERSION) {
        return FAIL(error, "it is from a newer version of Sixfold (generator %d)",
                    recipe->generator);
    }
    json_t *tables = store_read_document(store, "tables", error);
    if (tables != NULL) world->loader.generator = make_generator(recipe, tables, content, error);
    json_decref(tables);
    if (world->loader.generator == NULL) return false;
    json_t *play = store_read_document(store, "play", error);
    Space space = recipe_space(recipe);
    bool ok = play != NULL && sim_from_json(&world->sim, play, content, &space, error);
    json_decref(play);
    return ok;
}

static bool assemble(World *world, const Content *content, int threads, Error *error) {
    Loader *loader = &world->loader;
    loader->volume =
        volume_create(recipe_space(world_recipe(world)), content, loader_load_now, loader);
    loader->pool = job_pool_create(threads);
    world->job_limit = JOBS_PER_THREAD * (threads + 1);
    world->sky = sky_map_create(loader->volume, generator_ceiling(loader->generator));
    builder_init(&world->scene.builder, loader, world->sky, world->looks, threads);
    const Land *land = world_land(world);
    bool empty = world_recipe(world)->terrain == TERRAIN_EMPTY;
    world->scene.surface = land_ground(land, land->peak / 4);
    world->scene.underground = empty ? INT32_MIN : land_ground(land, -land->depth) - 8;
    saver_init(&world->saver, loader);

    CellList places = {0};
    bool ok = store_list_chunks(loader->store, &places, error);
    for (size_t i = 0; i < places.count; i++) {
        loader_note_stored(loader, places.items[i]);
        sky_map_include(world->sky, places.items[i]);
    }
    ARRAY_FREE(places);
    return ok;
}

World *world_open(const char *path, const Content *content, int threads, Error *error) {
    World *world = NEW(World);
    world->view_distance = VIEW_DEFAULT;
    world->saved_at = system_seconds();
    if (threads == 0) threads = clamp_int(system_processor_count() - 1, 1, 8);
    world->loader.store = store_open(path, content, error);
    if (world->loader.store != NULL && read_documents(world, content, error)) {
        world->looks = look_table_create(content, error);
        if (world->looks != NULL && assemble(world, content, threads, error)) return world;
    }
    error_prefix(error, "cannot open %s", path);
    world_close(world);
    return NULL;
}

static bool finish_job(World *world, bool wait) {
    WorldJob *job = (WorldJob *)job_pool_take(world->loader.pool, wait);
    if (job != NULL) job->finish(job);
    return job != NULL;
}

void world_close(World *world) {
    if (world == NULL) return;
    Loader *loader = &world->loader;
    if (loader->pool != NULL) {
        while (finish_job(world, true)) {}
        job_pool_destroy(loader->pool);
    }
    saver_free(&world->saver);
    scene_free(&world->scene);
    sky_map_destroy(world->sky);
    volume_destroy(loader->volume);
    generator_destroy(loader->generator);
    store_close(loader->store);
    loader_free(loader);
    look_table_destroy(world->looks);
    sim_free(&world->sim);
    free(world);
}

const WorldRecipe *world_recipe(const World *world) { return store_recipe(world->loader.store); }
const Land *world_land(const World *world) { return generator_land(world->loader.generator); }
Start world_start(const World *world) { return generator_start(world->loader.generator); }
const LookTable *world_looks(const World *world) { return world->looks; }
Sim *world_sim(World *world) { return &world->sim; }
Player *world_player(World *world) { return &world->sim.players[0]; }
Volume *world_volume(World *world) { return world->loader.volume; }
int world_view_distance(const World *world) { return world->view_distance; }
void world_set_view_distance(World *world, int blocks) { world->view_distance = blocks; }
Focus world_focus(const World *world, Vec3 eye) { return scene_focus_of(&world->scene, eye); }
bool world_is_edited(World *world, Cell place) { return loader_is_edited(&world->loader, place); }
size_t world_stored_chunks(const World *world) { return world->loader.stored.count; }

View *const *world_views(const World *world, size_t *count) {
    *count = world->scene.order.count;
    return world->scene.order.items;
}

void world_follow_changes(World *world) {
    Volume *volume = world->loader.volume;
    for (size_t i = 0; i < volume->changes.count; i++) {
        scene_apply(&world->scene, &volume->changes.items[i]);
        sim_notice(&world->sim, volume, &volume->changes.items[i]);
    }
    volume->changes.count = 0;
}

void world_tick(World *world, const Command *command) {
    Command commands[MAX_PLAYERS] = {*command};
    sim_tick(&world->sim, commands, world->loader.volume);
    world_follow_changes(world);
}

// A view needs its neighbours, whose far corners are some 55 blocks beyond its own.
static double keeping_radius(const World *world) {
    return world->view_distance + 2.25 * CHUNK_SIDE;
}

static bool is_near(void *context, Cell place) {
    const World *world = context;
    Focus focus = world_focus(world, world->sim.players[0].motion.pose.eye);
    return focus_distance(&focus, chunk_box(place)) <= keeping_radius(world);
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
        job_pool_submit(world->loader.pool, &job->job);
    }
    world->trimmed_at = world_player(world)->motion.pose.eye;
    loader_trim(&world->loader, is_near, world);
    sky_map_trim(world->sky, world_focus(world, world->trimmed_at).ground, keeping_radius(world));
}

static void follow_player(World *world) {
    Vec3 eye = world_player(world)->motion.pose.eye;
    scene_follow(&world->scene, eye, world->view_distance);
    if (vec3_length(vec3_sub(eye, world->trimmed_at)) > CHUNK_SIDE / 2.0) world_trim(world);
}

int world_stream(World *world, double seconds) {
    double deadline = system_seconds() + seconds;
    follow_player(world);
    loader_request_cells(&world->loader,
                         box_grow(player_surroundings(world_player(world)), CHUNK_SIDE / 2));
    while (finish_job(world, false) && system_seconds() < deadline) {}
    scene_relight(&world->scene, deadline);
    return scene_schedule(&world->scene, INFINITY, world->job_limit);
}

void world_settle(World *world, double radius) {
    follow_player(world);
    while (scene_schedule(&world->scene, radius, world->job_limit) > 0) {
        for (int i = 0; i < world->job_limit / 4 && finish_job(world, true); i++) {}
    }
    scene_relight(&world->scene, INFINITY);
}

static void load_places(World *world, Box places) {
    EACH_CELL (place, places) {
        while (job_pool_outstanding(world->loader.pool) >= world->job_limit)
            finish_job(world, true);
        loader_request(&world->loader, place);
    }
    while (world->loader.loading.count > 0) finish_job(world, true);
}

void world_load_surroundings(World *world) {
    follow_player(world);
    Box cells = player_surroundings(world_player(world));
    // The player may move a block before acting.
    if (!volume_has(world->loader.volume, box_grow(cells, 2)))
        load_places(world, chunk_places(box_grow(cells, 2)));
    if (!scene_has_patches(&world->scene)) world_settle(world, PATCH_RADIUS);
}

bool world_load_cells(World *world, Box cells, Error *error) {
    Box places = chunk_places(box_intersect(cells, world->loader.volume->space.buildable));
    if (box_volume(places) > 1) load_places(world, places);
    EACH_CELL (place, places) {
        if (!volume_require(world->loader.volume, place)->unreadable) continue;
        // Reading it again gives its own cause, unless that has passed.
        *error = world->loader.fault;
        chunk_release(store_read_chunk(world->loader.store, place, error));
        return false;
    }
    return true;
}

Light world_light(World *world, Cell cell) { return builder_light_at(&world->scene.builder, cell); }

Light world_light_nearby(const World *world, Cell cell, Light otherwise) {
    if (!box_contains(world->loader.volume->space.buildable, cell)) return LIGHT_MAX;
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
    SkyMap *fresh = sky_map_create_like(world->sky);
    *compared = *mismatches = 0;
    for (size_t i = 0;
         i < world->scene.order.count && world->scene.order.items[i]->distance <= radius; i++) {
        ++*compared;
        *mismatches += !builder_verify(&world->scene.builder, world->scene.order.items[i], fresh);
    }
    sky_map_destroy(fresh);
}

void world_autosave(World *world) {
    saver_collect(&world->saver, false);
    if (system_seconds() - world->saved_at < AUTOSAVE_PERIOD) return;
    world->saved_at = system_seconds();
    saver_start(&world->saver, &world->sim);
}

bool world_save(World *world, Error *error) {
    saver_collect(&world->saver, true);
    world->saved_at = system_seconds();
    saver_start(&world->saver, &world->sim);
    saver_collect(&world->saver, true);
    if (world->saver.failing) *error = world->saver.failure;
    return !world->saver.failing;
}

const char *world_trouble(const World *world) {
    return world->saver.failing      ? world->saver.failure.message
           : world->loader.has_fault ? world->loader.fault.message
                                     : NULL;
}

size_t world_check(World *world, void (*report)(void *context, const char *fault), void *context) {
    Store *store = world->loader.store;
    Error error;
    CellList places = {0};
    if (!store_check_pages(store, &error)) report(context, error.message);
    if (!store_list_chunks(store, &places, &error)) report(context, error.message);
    for (size_t i = 0; i < places.count; i++) {
        Chunk *chunk = store_read_chunk(store, places.items[i], &error);
        if (chunk == NULL) report(context, error.message);
        chunk_release(chunk);
    }
    size_t count = places.count;
    ARRAY_FREE(places);
    return count;
}
