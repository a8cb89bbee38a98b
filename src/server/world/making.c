#include "server/world/making.h"

#include "base/text.h"
#include "storage/loading.h"

Player making_player(const Universe *universe, const char *name, Role role, Mode mode) {
    const Content *content = universe->content;
    Start start = universe_start(universe);
    Player player = {
        .role = role, .mode = mode, .motion.pose.aim = {.heading = start.heading, .level = 1}};
    text_append(player.name, sizeof player.name, "%s", name);
    Volume *air = volume_create(universe->system.bodies[HOME].space, content, NULL, NULL);
    pose_place(&player.motion.pose, air, start.soles, PLUS_Y);
    volume_destroy(air);
    player.motion.flying = universe->recipe.terrain == TERRAIN_EMPTY;
    player.motion.on_ground = !player.motion.flying;
    for (size_t i = 0;
         mode == MODE_CREATIVE && i < content->starting_blocks.count && i < HOTBAR_SLOTS; i++) {
        player.inventory.slots[i].item = content->starting_blocks.items[i];
    }
    return player;
}

Universe *making_universe(const Content *content, const WorldRecipe *recipe, Error *error) {
    WorldRecipe current = *recipe;
    if (current.generator == 0) current.generator = GENERATOR_VERSION;
    return universe_create(&current, content->terrain, content, error);
}

bool world_create(const char *path, const Content *content, const WorldRecipe *recipe, Mode mode,
                  Error *error) {
    Universe *universe = making_universe(content, recipe, error);
    bool ok = universe != NULL && storage_create(path, universe, mode, error);
    universe_release(universe);
    return ok;
}
