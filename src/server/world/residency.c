#include "server/world/residency.h"

// Blocks round each player's eye.
#define KEPT_RADIUS 64.0

// Chunks: that may come between two trims, beside as many again as were kept; and that a script may
// leave behind.
enum { GROWTH = 512, CROWDED = 40000 };

void world_defer_loading(World *world, bool defers) {
    for (int body = 0; body < world->universe->system.count; body++)
        world->volumes[body]->defer = defers ? loader_request : NULL;
}

void world_load_surroundings(World *world, const Player *player) {
    // The player may move a block before acting.
    Box cells = box_grow(player_surroundings(player), 2);
    Loader *loader = world->loaders[player->motion.body];
    // An unreadable chunk is solid, and the player is told apart from this.
    Error unreadable;
    if (!volume_has(loader->volume, cells)) loader_load_cells(loader, cells, &unreadable);
}

void world_prepare_surroundings(World *world, const Player *player) {
    Loader *loader = world->loaders[player->motion.body];
    if (loader->volume->defer == NULL) {
        world_load_surroundings(world, player);
    } else {
        loader_request_cells(loader, box_grow(player_surroundings(player), CHUNK_SIDE / 2));
    }
}

static size_t count_chunks(const World *world) {
    size_t count = 0;
    for (int body = 0; body < world->universe->system.count; body++)
        count += world->volumes[body]->residents.count;
    return count;
}

void world_trim(World *world) {
    ARRAY(Interest) interests = {0};
    for (int body = 0; body < world->universe->system.count; body++) {
        interests.count = 0;
        for (size_t i = 0; i < world->sim.players.count; i++) {
            const Player *player = world->sim.players.items[i];
            // A fast player's surroundings are large.
            double reach = vec3_length(cell_corner(box_size(player_surroundings(player))));
            if (player->online && player->motion.body == body)
                ARRAY_PUSH(interests, (Interest){player->motion.pose.eye,
                                                 fmax(KEPT_RADIUS, reach + CHUNK_SIDE), 0});
        }
        loader_trim(world->loaders[body], interests.items, interests.count);
        body_light_free(&world->lights[body]);
    }
    ARRAY_FREE(interests);
    world->kept_chunks = count_chunks(world);
    workers_return_memory(&world->workers);
}

void world_trim_if_grown(World *world) {
    if (count_chunks(world) > 2 * world->kept_chunks + GROWTH) world_trim(world);
}

void world_trim_if_crowded(World *world) {
    if (count_chunks(world) > CROWDED) world_trim(world);
}
