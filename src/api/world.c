// A world for a caller. What changes it goes through the console, and so keeps the console's rules.
// Between calls it is lent to the saving thread.
#include "api/common.h"
#include "base/parse.h"
#include "base/text.h"
#include "content/state_text.h"
#include "session/console.h"

struct six_world {
    Console console;
    char *reply;
    char name[STATE_TEXT_SIZE];
};

static bool choose(const char *text, const char *what, const char *const *names, int count,
                   int *choice, Error *error) {
    return text == NULL || parse_choice(text, what, names, count, choice, error);
}

static bool check_flags(uint32_t flags, uint32_t known, Error *error) {
    return (flags & ~known) == 0 ||
           FAIL(error, "unknown_flag|there is a flag that is unknown here");
}

static bool create(const char *path, const six_world_recipe *theirs, Error *error) {
    six_world_recipe given;
    int kind = 0;
    int terrain = 0;
    int mode = MODE_CREATIVE;
    if (!api_take(&given, sizeof given, theirs, "six_world_recipe", error) ||
        !check_flags(given.flags, SIX_WORLD_NO_MODS, error) ||
        !choose(given.kind, "the kind", WORLD_KIND_NAMES, WORLD_KINDS, &kind, error) ||
        !choose(given.terrain, "the terrain", TERRAIN_NAMES, TERRAIN_KINDS, &terrain, error) ||
        !choose(given.mode, "the mode", MODE_NAMES, MODE_COUNT, &mode, error))
        return false;
    WorldRecipe recipe = {.kind = (WorldKind)kind, .terrain = (WorldTerrain)terrain};
    recipe_set_random_seed(&recipe);
    char size[24];
    snprintf(size, sizeof size, "%d", given.size != 0 ? given.size : SIZE_DEFAULT);
    char generator[24];
    snprintf(generator, sizeof generator, "%lld", (long long)given.generator);
    return recipe_set_size(&recipe, size, error) &&
           (given.generator == 0 || recipe_set_generator(&recipe, generator, error)) &&
           (given.seed == NULL || recipe_set_seed(&recipe, given.seed, error)) &&
           mods_create_world(path, &(ExtraMods){.alone = given.flags != 0}, NULL, &recipe,
                             (Mode)mode, error);
}

bool six_world_create(const char *path, const six_world_recipe *recipe, six_error *error) {
    Error fault;
    return api_conclude(create(path, recipe, &fault), &fault, error);
}

static Storage *storage_of(const six_world *world) {
    return session_storage(world->console.session);
}
static Client *client_of(const six_world *world) { return session_client(world->console.session); }

static Session *open_session(const char *path, const six_world_options *theirs, Error *error) {
    six_world_options options;
    bool ok = api_take(&options, sizeof options, theirs, "six_world_options", error) &&
              check_flags(options.flags, SIX_WORLD_READ_ONLY | SIX_WORLD_NO_MODS, error) &&
              ((options.threads >= 0 && options.threads <= MAX_THREADS) ||
               FAIL(error, "bad_threads|threads must be from 0 to %d", MAX_THREADS));
    ExtraMods mods = {.alone = (options.flags & SIX_WORLD_NO_MODS) != 0};
    SessionOptions opening = {.threads = options.threads,
                              .read_only = (options.flags & SIX_WORLD_READ_ONLY) != 0};
    return ok ? session_open(path, &mods, opening, error) : NULL;
}

six_world *six_world_open(const char *path, const six_world_options *options, six_error *error) {
    Error fault;
    Session *opened = open_session(path, options, &fault);
    if (!api_conclude(opened != NULL, &fault, error)) return NULL;
    six_world *world = NEW(six_world);
    world->console.session = opened;
    storage_lend(storage_of(world));
    return world;
}

bool six_world_save(six_world *world, six_error *error) {
    Error fault;
    storage_reclaim(storage_of(world));
    bool ok = storage_save(storage_of(world), (Progress){0}, &fault);
    storage_lend(storage_of(world));
    return api_conclude(ok, &fault, error);
}

bool six_world_close(six_world *world, six_error *error) {
    if (world == NULL) return true;
    Error fault;
    storage_reclaim(storage_of(world));
    bool ok = storage_save_to_leave(storage_of(world), (Progress){0}, &fault);
    session_close(world->console.session);
    free(world->reply);
    free(world);
    return api_conclude(ok, &fault, error);
}

const char *six_world_command(six_world *world, const char *line, six_error *error) {
    storage_reclaim(storage_of(world));
    json_t *reply = console_execute(&world->console, line);
    storage_lend(storage_of(world));
    Error fault;
    bool ok = reply == NULL || reply_is_ok(reply, &fault);
    free(world->reply);
    world->reply = reply != NULL ? reply_to_text(reply) : memory_copy_text("");
    json_decref(reply);
    return api_conclude(ok, &fault, error) ? world->reply : NULL;
}

// Takes the line over.
static bool run_line(six_world *world, char *line, six_error *error) {
    bool ok = six_world_command(world, line, error) != NULL;
    free(line);
    return ok;
}

bool six_world_tick(six_world *world, int32_t ticks, six_error *error) {
    return run_line(world, text_format("wait %d", ticks), error);
}

bool six_world_set(six_world *world, int32_t x, int32_t y, int32_t z, const char *block,
                   six_error *error) {
    Error fault;
    StateChoice choice;
    bool known = (block != NULL || FAIL(&fault, "null_block|the block is NULL")) &&
                 state_from_text(client_content(client_of(world)), block, &choice, &fault);
    return api_conclude(known, &fault, error) &&
           run_line(world, text_format("set %d %d %d \"%s\"", x, y, z, block), error);
}

static bool read_cells(six_world *world, const int32_t least[3], const int32_t size[3],
                       uint16_t *cells, Error *error) {
    Box box;
    for (int axis = 0; axis < 3; axis++) {
        int64_t end = (int64_t)least[axis] + size[axis];
        if (size[axis] < 1 || least[axis] < -COORDINATE_LIMIT || end > COORDINATE_LIMIT)
            return FAIL(error, "bad_box|the box is empty, or reaches past %d", COORDINATE_LIMIT);
        box.low.axis[axis] = least[axis];
        box.high.axis[axis] = (int)end - 1;
    }
    if (!edit_check_size(box, error)) return false;
    if (box_volume(chunk_places(box)) > 1) storage_catch_up(storage_of(world));
    Edit edit = client_begin_reading(client_of(world), (Progress){0}, error);
    if (!loader_load_cells(edit.loader, box, error)) return false;
    for (Cell cell = box.low; cell.z <= box.high.z; cell.z++) {
        for (cell.y = box.low.y; cell.y <= box.high.y; cell.y++) {
            for (cell.x = box.low.x; cell.x <= box.high.x; cell.x++)
                *cells++ = volume_get(edit.loader->volume, cell);
        }
    }
    client_end_reading(client_of(world));
    return true;
}

bool six_world_read(six_world *world, const int32_t least[3], const int32_t size[3],
                    uint16_t *cells, six_error *error) {
    Error fault;
    storage_reclaim(storage_of(world));
    bool ok = read_cells(world, least, size, cells, &fault);
    storage_lend(storage_of(world));
    return api_conclude(ok, &fault, error);
}

const char *six_world_block_name(six_world *world, uint16_t number) {
    const Content *content = client_content(client_of(world));
    if (number >= content->states.count) return NULL;
    state_to_text(content, number, world->name);
    return world->name;
}
