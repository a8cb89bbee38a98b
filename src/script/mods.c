#include "script/mods.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "script/mod_loading.h"
#include "script/mod_names.h"
#include "server/world/making.h"
#include "server/world/world.h"
#include "store/world_files.h"

// The world keeps the seed, so each opening has another, and two copies of one file have the same.
static Content *load_content(const ExtraMods *extra, json_t *off, json_t *stored, uint64_t before,
                             Error *error) {
    uint64_t seed = hash_combine(before, 1) >> 11;
    Mods mods = {0};
    bool ok = extra->alone || mods_list_installed(&mods, off, error);
    for (size_t i = 0; ok && i < extra->count; i++) ARRAY_PUSH(mods, mod_open(extra->folders[i]));
    Content *content = ok ? mods_load(&mods, stored, extra->log, seed, error) : NULL;
    if (content != NULL)
        json_object_set_new(content->mod_records, "random", json_integer((json_int_t)seed));
    mods_free(&mods);
    return content;
}

bool mods_create_world(const char *path, const ExtraMods *extra, json_t *off,
                       const WorldRecipe *recipe, Mode mode, Error *error) {
    Content *content = load_content(extra, off, NULL, hash_text(recipe->seed), error);
    bool ok = content != NULL && world_create(path, content, recipe, mode, error) &&
              (json_array_size(off) == 0 || world_files_switch_mods_off(path, off, error));
    content_destroy(content);
    return ok;
}

static void tell_of_missing(World *world, const Content *content, size_t first) {
    char text[ERROR_MESSAGE_SIZE] = "";
    for (size_t i = first; i < content->blocks.count; i++) {
        const char *name = content->blocks.items[i]->name;
        char mod[NAME_SIZE + 2];
        snprintf(mod, sizeof mod, " %.*s,", (int)strcspn(name, ":"), name);
        if (strstr(text, mod) == NULL) text_append(text, sizeof text, "%s", mod);
    }
    if (text[0] == '\0') return;
    text[strlen(text) - 1] = '\0';
    world_tell(
        world, NO_PLAYER,
        notice_of("mods_away|blocks of mods that are away are kept, and shown as stand-ins:%s",
                  text));
}

World *mods_open_world(const char *path, const ExtraMods *extra, int threads, bool read_only,
                       Error *error) {
    json_t *needs = world_files_read_mods(path, error);
    if (needs == NULL) error_prefix(error, "cannot_open|cannot open %s", path);
    json_int_t seed =
        json_integer_value(json_object_get(json_object_get(needs, "records"), "random"));
    Content *content = needs != NULL ? load_content(extra, json_object_get(needs, "off"), needs,
                                                    (uint64_t)seed, error)
                                     : NULL;
    size_t known = content != NULL ? content->blocks.count : 0;
    World *world =
        content != NULL && content_add_missing(content, json_object_get(needs, "shapes"), error)
            ? world_open(path, content, threads, read_only, error)
            : NULL;
    json_decref(needs);
    if (world == NULL) {
        content_destroy(content);
        return NULL;
    }
    world->own_content = content;
    mod_names_renew(content, world->universe->tables);
    tell_of_missing(world, content, known);
    return world;
}
