#include <string.h>

#include "base/system.h"
#include "storage/sim_records.h"
#include "store/backups.h"
#include "world/parts.h"

static bool make_bodies(World *world, json_t *tables, Error *error) {
    const WorldRecipe *recipe = world_recipe(world);
    StarSystem *system = &world->system;
    Generator *home = world_lay_out(system, recipe, tables, world->content, error);
    for (int i = 0; home != NULL && i < system->count; i++) {
        LiveBody *body = &world->bodies[i];
        Loader *loader = &body->loader;
        *loader = (Loader){.body = i, .store = world->store, .pool = world->pool};
        world->loaders[i] = loader;
        world->volumes[i] = loader->volume =
            volume_create(system->bodies[i].space, world->content, loader_load_now, loader);
        if (i != system->star) {
            loader->generator =
                i == HOME ? home
                          : world_make_generator(recipe, tables, world->content, system, i, error);
            if (loader->generator == NULL) return false;
        }
        body->sky = sky_map_create(loader->volume,
                                   i != system->star ? generator_ceiling(loader->generator) : -1);
        body->far = (FarTree){.ledger = {.loader = loader, .looks = world->foundry.looks},
                              .body = &system->bodies[i],
                              .empty = recipe->terrain == TERRAIN_EMPTY};
    }
    return home != NULL;
}

static bool read_documents(World *world, Error *error) {
    int generator = world_recipe(world)->generator;
    if (generator != GENERATOR_VERSION)
        return FAIL_AS(CAUSE_NEWER, error, "it is from a newer version of Sixfold (generator %d)",
                       generator);
    json_t *tables = store_read_document(world->store, "tables", error);
    bool ok = tables != NULL && make_bodies(world, tables, error);
    json_decref(tables);
    world->sim = (Sim){.system = &world->system};
    for (int i = 0; ok && i < world->system.count; i++)
        sim_add_grid(&world->sim, world->volumes[i]);
    if (!ok || !sim_load(&world->sim, world->store, error)) return false;
    Start start = world_start(world);
    world->sim.start = start.soles;
    if (world->sim.players.count == 0) {
        Player first =
            world_new_player(world->content, world_recipe(world), start, world->sim.mode);
        sim_add_player(&world->sim, &first);
    }
    world_player(world)->online = true;
    const Notice *damage = store_damage_notice(world->store);
    if (damage != NULL) world_tell(world, damage->message);
    return true;
}

static bool is_in_world(const World *world, ChunkAddress address) {
    return address.body >= 0 && address.body < world->system.count &&
           box_contains(chunk_places(world->system.bodies[address.body].space.buildable),
                        address.place);
}

static bool note_stored_chunks(World *world, Error *error) {
    AddressList addresses = {0};
    bool ok = store_list_chunks(world->store, &addresses, error);
    for (size_t i = 0; i < addresses.count; i++) {
        if (!is_in_world(world, addresses.items[i])) continue;
        LiveBody *body = &world->bodies[addresses.items[i].body];
        Cell place = addresses.items[i].place;
        loader_note_stored(&body->loader, place);
        sky_map_include(body->sky, place);
        far_tree_note_edit(&body->far, place);
    }
    ARRAY_FREE(addresses);
    return ok;
}

static bool assemble(World *world, int workers, Error *error) {
    world->looks = look_table_create(world->content, error);
    if (world->looks == NULL) return false;
    world->pool = job_pool_create(workers);
    world->threads = workers + 1;
    builder_init(&world->scene.builder, world->content, world->looks, workers);
    foundry_init(&world->foundry, world->content, world->looks, workers);
    if (!read_documents(world, error) || !note_stored_chunks(world, error)) return false;
    world->saver = saver_create(world->store, &world->sim, world->loaders, error);
    if (world->saver == NULL) return false;
    backup_thread_init(&world->backups, world->store);
    store_take_over(world->store, &(Error){0});
    world_enter_body(world);
    return true;
}

static World *world_of(Store *store, const Content *content, int threads, Error *error) {
    if (store == NULL) return NULL;
    World *world = NEW(World);
    world->content = content;
    world->view_distance = VIEW_DEFAULT;
    world->horizon = HORIZON_DEFAULT;
    world->backup_at = system_seconds() + BACKUP_PERIOD;
    if (threads == 0) threads = clamp_int(system_processor_count() - 1, 1, 8);
    world->store = store;
    if (assemble(world, threads, error)) return world;
    world_close(world);
    return NULL;
}

World *world_open(const char *path, const Content *content, Opening opening, Error *error) {
    World *world = world_of(store_open(path, content, opening.read_only, error), content,
                            opening.threads, error);
    if (world == NULL) error_prefix(error, "cannot open %s", path);
    return world;
}

World *world_open_scratch(const Content *content, const WorldRecipe *recipe, int threads,
                          Error *error) {
    WorldRecipe current = *recipe;
    current.generator = GENERATOR_VERSION;
    json_t *play = world_first_play(content, MODE_CREATIVE);
    Store *store = store_open_scratch(&current, content->terrain, play, content, error);
    json_decref(play);
    return world_of(store, content, threads, error);
}

void world_own_content(World *world, Content *content) { world->own_content = content; }

void world_close(World *world) {
    if (world == NULL) return;
    if (world->pool != NULL) {
        while (world_finish_job(world, true)) {}
        job_pool_destroy(world->pool);
    }
    backup_thread_free(&world->backups);
    saver_destroy(world->saver);
    scene_free(&world->scene);
    for (LiveBody *body = world->bodies; body < world->bodies + MAX_BODIES; body++) {
        far_tree_free(&body->far);
        sky_map_destroy(body->sky);
        volume_destroy(body->loader.volume);
        generator_destroy(body->loader.generator);
        loader_free(&body->loader);
    }
    foundry_free(&world->foundry);
    store_close(world->store);
    look_table_destroy(world->looks);
    sim_free(&world->sim);
    workshop_free(&world->workshop);
    for (size_t i = 0; i < world->news.count; i++) free(world->news.items[i]);
    ARRAY_FREE(world->news);
    content_destroy(world->own_content);
    free(world);
}

const WorldRecipe *world_recipe(const World *world) { return store_recipe(world->store); }
const StarSystem *world_system(const World *world) { return &world->system; }
const LookTable *world_looks(const World *world) { return world->looks; }
Sim *world_sim(World *world) { return &world->sim; }
Player *world_player(World *world) { return world->sim.players.items[0]; }
int world_body(const World *world) { return world->sim.players.items[0]->motion.body; }
Volume *world_volume(World *world) { return world->volumes[world_body(world)]; }
Volume *world_volume_of(World *world, int body) { return world->volumes[body]; }

const Land *world_land(const World *world, int body) {
    return body != world->system.star ? generator_land(world->bodies[body].loader.generator) : NULL;
}

Start world_start(const World *world) {
    return generator_start(world->bodies[HOME].loader.generator);
}

bool world_is_edited(World *world, Cell place) {
    return loader_is_edited(&world->bodies[world_body(world)].loader, place);
}

size_t world_stored_chunks(const World *world) {
    size_t count = 0;
    for (int i = 0; i < world->system.count; i++) count += world->bodies[i].loader.stored.count;
    return count;
}

Workshop *world_workshop(World *world) { return &world->workshop; }

void world_tell(World *world, const char *text) {
    enum { KEPT = 64 };
    if (world->news.count == KEPT) free(world_take_news(world));
    ARRAY_PUSH(world->news, memory_copy_text(text));
}

char *world_take_news(World *world) {
    if (world->news.count == 0) return NULL;
    char *first = world->news.items[0];
    memmove(world->news.items, world->news.items + 1, --world->news.count * sizeof(char *));
    return first;
}

void world_teleport(World *world, int body, Vec3 soles) {
    Player *player = world_player(world);
    player->voyage = (Voyage){0};
    player->motion.body = body;
    world_enter_body(world);
    movement_teleport(&player->motion, world->volumes[body], soles);
}

size_t world_check(World *world, Report faults) {
    const Notice *damage = store_damage_notice(world->store);
    if (damage != NULL) report_line(faults, *damage);
    Error error;
    AddressList addresses = {0};
    if (!store_list_chunks(world->store, &addresses, &error)) report_line(faults, error);
    for (size_t i = 0; i < addresses.count; i++) {
        ChunkAddress address = addresses.items[i];
        error_set(&error, "chunk %d %d %d of body %d is outside the world", address.place.x,
                  address.place.y, address.place.z, address.body);
        Chunk *chunk =
            is_in_world(world, address) ? store_read_chunk(world->store, address, &error) : NULL;
        if (chunk == NULL) report_line(faults, error);
        chunk_release(chunk);
    }
    size_t count = addresses.count;
    ARRAY_FREE(addresses);
    return count;
}
