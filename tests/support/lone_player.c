#include "support/lone_player.h"

static World *with_player(World *world, Error *error) {
    if (world != NULL) assert_non_null(world_join(world, FIRST_PLAYER_NAME, error));
    return world;
}

World *lone_open(const char *path, bool read_only, Error *error) {
    return with_player(world_open(path, test_content(), 1, read_only, error), error);
}

World *lone_open_scratch(const WorldRecipe *recipe, Error *error) {
    return with_player(world_open_scratch(test_content(), recipe, 1, error), error);
}

void lone_tick(World *world, const Command *command) {
    world_begin_tick(world);
    world_run_player(world, lone_player(world), *command, world->sim.clock);
    world_finish_tick(world);
}

const char *lone_trouble(const World *world) {
    const Notice *trouble = storage_trouble(world->storage, lone_body(world));
    return trouble != NULL ? trouble->message : NULL;
}
