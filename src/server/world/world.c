#include "server/world/world.h"

#include "server/world/making.h"
#include "server/world/player_map.h"
#include "server/world/scripting.h"
#include "server/world/structures.h"

static bool load(World *world, Error *error) {
    if (world->universe == NULL) world->universe = storage_read_universe(world->storage, error);
    const Universe *universe = world->universe;
    if (universe == NULL) return false;
    world->sim = (Sim){.system = &universe->system,
                       .seed = hash_text(universe->recipe.seed),
                       .start = universe_start(universe).soles};
    for (int body = 0; body < universe->system.count; body++) {
        world->loaders[body] =
            loader_create(universe, body, &world->workers, storage_chunk_source(world->storage));
        world->volumes[body] = world->loaders[body]->volume;
        sim_add_grid(&world->sim, world->volumes[body]);
        world_stock_containers(world, sim_grid(&world->sim, body));
        const Land *land = universe_land(universe, body);
        if (land != NULL && universe->recipe.terrain != TERRAIN_EMPTY)
            world->sim.population.planet_types[body] = land->tables.traits.name;
    }
    // No player can have such a name.
    world->console = making_player(universe, "[server]", ROLE_ADMIN, MODE_CREATIVE);
    world->console.id = CONSOLE_PLAYER;
    if (!storage_load(world->storage, universe, &world->sim, world->loaders, error)) return false;
    world_start_scripts(world);
    return true;
}

// Takes both over. The universe may be NULL, to be read.
static World *assemble(Storage *storage, Universe *universe, int threads, Error *error) {
    World *world = NEW(World);
    world->storage = storage;
    world->universe = universe;
    world->console_toolkit = toolkit_create();
    workers_init(&world->workers, threads);
    if (storage != NULL && load(world, error)) return world;
    world_close(world);
    return NULL;
}

World *world_open(const char *path, const Content *content, int threads, bool read_only,
                  Error *error) {
    World *world = assemble(storage_open(path, content, read_only, error), NULL, threads, error);
    if (world == NULL) error_prefix(error, "cannot_open|cannot open %s", path);
    return world;
}

World *world_open_scratch(const Content *content, const WorldRecipe *recipe, int threads,
                          Error *error) {
    Universe *universe = making_universe(content, recipe, error);
    return universe != NULL
               ? assemble(storage_open_scratch(universe, error), universe, threads, error)
               : NULL;
}

void world_close(World *world) {
    if (world == NULL) return;
    workers_free(&world->workers);
    storage_close(world->storage);
    sim_free(&world->sim);
    for (int body = 0; body < MAX_BODIES; body++) {
        body_light_free(&world->lights[body]);
        loader_destroy(world->loaders[body]);
    }
    for (size_t i = 0; i < world->toolkits.count; i++) toolkit_destroy(world->toolkits.items[i]);
    ARRAY_FREE(world->toolkits);
    toolkit_destroy(world->console_toolkit);
    for (size_t i = 0; i < world->presences.count; i++) {
        free(world->presences.items[i]->expulsion);
        free(world->presences.items[i]->screen.form);
        player_map_destroy(world->presences.items[i]->map);
        free(world->presences.items[i]);
    }
    ARRAY_FREE(world->presences);
    ARRAY_FREE(world->chat.lines);
    changed_chunks_free(&world->changed);
    ARRAY_FREE(world->letters);
    ARRAY_FREE(world->effects);
    universe_release(world->universe);
    content_destroy(world->own_content);
    free(world);
}

void world_tell(World *world, int player, Notice notice) {
    enum { KEPT = 256 };
    const WorldListener *listener = &world->listener;
    if (listener->letter != NULL) listener->letter(listener->context, &(Letter){player, notice});
    if (player == CONSOLE_PLAYER) return;
    if (world->letters.count == KEPT) ARRAY_REMOVE(world->letters, 0);
    ARRAY_PUSH(world->letters, (Letter){player, notice});
}

bool world_say(World *world, const char *from, const char *text, Error *error) {
    if (!chat_check(text, error)) return false;
    ChatLine line = {0};
    snprintf(line.from, sizeof line.from, "%s", from);
    snprintf(line.text, sizeof line.text, "%s", text);
    chat_log_add(&world->chat, &line);
    if (world->listener.chat != NULL) world->listener.chat(world->listener.context, &line);
    return true;
}
