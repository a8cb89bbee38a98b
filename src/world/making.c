// What follows from a recipe: generators, the layout of the system, and the start of play.
#include "storage/sim_records.h"
#include "terrain/layout.h"
#include "world/parts.h"

#define STARTING_HOUR 9.0

static int64_t starting_clock(void) { return sun_next_hour(0, DAY_TICKS, PLUS_Y, STARTING_HOUR); }

Generator *world_make_generator(const WorldRecipe *recipe, json_t *tables, const Content *content,
                                const StarSystem *system, int body, Error *error) {
    GeneratorRecipe plan = {.space =
                                body == HOME ? recipe_space(recipe) : system->bodies[body].space,
                            .seed = recipe->seed,
                            .empty = recipe->terrain == TERRAIN_EMPTY,
                            .tables = tables,
                            .body = body,
                            .type = body == HOME ? 0 : system->bodies[body].type};
    return generator_create(&plan, content, error);
}

Generator *world_lay_out(StarSystem *system, const WorldRecipe *recipe, json_t *tables,
                         const Content *content, Error *error) {
    Generator *home = world_make_generator(recipe, tables, content, system, HOME, error);
    if (home == NULL) return NULL;
    Layout layout = {.seed = recipe->seed,
                     .home = generator_land(home),
                     .alone = recipe->kind != WORLD_SYSTEM,
                     .tables = tables,
                     .start = generator_start(home),
                     .clock = starting_clock()};
    if (system_lay_out(system, &layout, content, error)) return home;
    generator_destroy(home);
    return NULL;
}

Player world_new_player(const Content *content, const WorldRecipe *recipe, Start start, Mode mode) {
    Player player = {.name = FIRST_PLAYER_NAME,
                     .role = ROLE_ADMIN,
                     .mode = mode,
                     .motion.pose.aim = {.heading = start.heading, .level = 1}};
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

json_t *world_first_play(const Content *content, Mode mode) {
    return play_to_json(
        (PlayState){.clock = starting_clock(), .mode = mode, .cheats = mode == MODE_CREATIVE},
        content);
}

bool world_create(const char *path, const Content *content, const WorldRecipe *recipe, Mode mode,
                  Error *error) {
    WorldRecipe current = *recipe;
    current.generator = GENERATOR_VERSION;
    // A world that could not be opened is not made.
    StarSystem system;
    Generator *home = world_lay_out(&system, &current, content->terrain, content, error);
    if (home == NULL) return false;
    generator_destroy(home);
    json_t *play = world_first_play(content, mode);
    bool ok = store_create(path, &current, content->terrain, play, error);
    json_decref(play);
    return ok;
}

bool world_repair(const char *path, const char *to, const Content *content, Report report,
                  Error *error) {
    Spares spares = {content->terrain, world_first_play(content, MODE_CREATIVE)};
    bool ok = salvage_repair(path, to, &spares, report, error);
    json_decref(spares.play);
    return ok;
}
