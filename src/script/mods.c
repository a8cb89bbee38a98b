#include "script/mods.h"

#include <string.h>

#include "base/text.h"
#include "script/mod_files.h"
#include "script/pack.h"
#include "server/world/making.h"
#include "server/world/world.h"
#include "store/world_files.h"

char *mods_folder(Error *error) {
    char *data = system_data_folder(error);
    char *folder = data != NULL ? text_format("%s/mods", data) : NULL;
    free(data);
    return folder;
}

static bool has_entry(const char *folder, const char *name) {
    char *path = text_format("%s/%s", folder, name);
    bool has = system_path_kind(path) != PATH_MISSING;
    free(path);
    return has;
}

// One that only replaces textures or sounds needs no script.
static bool is_mod(const char *folder) {
    return has_entry(folder, "init.lua") || has_entry(folder, "textures") ||
           has_entry(folder, "sounds");
}

bool mods_installed(Names *names, Error *error) {
    // With no data folder there are none.
    char *folder = mods_folder(error);
    bool ok = folder == NULL || system_list_names(folder, names, error);
    size_t kept = 0;
    for (size_t i = 0; i < names->count; i++) {
        char *name = names->items[i];
        char *path = text_format("%s/%s", folder, name);
        if (name[0] != '.' && is_mod(path) && text_mend_utf8(name)) {
            names->items[kept++] = name;
        } else {
            free(name);
        }
        free(path);
    }
    names->count = kept;
    free(folder);
    return ok;
}

int mods_find(json_t *list, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *entry = json_string_value(json_array_get(list, i));
        if (entry != NULL && strcmp(entry, name) == 0) return (int)i;
    }
    return -1;
}

// The last part of the path as it was typed, or of the real one if that says nothing.
static void label_of(const char *folder, char label[NAME_SIZE]) {
    char *path = text_ends_with(folder, ".") || text_ends_with(folder, "./")
                     ? system_real_path(folder)
                     : NULL;
    if (path == NULL) path = memory_copy_text(folder);
    while (text_ends_with(path, "/")) path[strlen(path) - 1] = '\0';
    const char *slash = strrchr(path, '/');
    snprintf(label, NAME_SIZE, "%s", slash != NULL ? slash + 1 : path);
    text_mend_utf8(label);
    free(path);
}

// `loaded` lists the namespaces that are taken.
static bool load_mod(Content *content, const char *folder, json_t *loaded, Error *error) {
    char label[NAME_SIZE];
    char name[NAME_SIZE];
    label_of(folder, label);
    pack_name(label, name);
    bool ok = (system_path_kind(folder) == PATH_FOLDER ||
               FAIL(error, "mod_not_folder|%s is not a folder", folder)) &&
              (is_mod(folder) || FAIL(error, "mod_lacks_init|%s has no init.lua", folder)) &&
              (mods_find(loaded, name) < 0 ||
               FAIL(error, "mod_name_taken|another is also called %s", name)) &&
              mod_files_read(content, folder, name, error);
    json_array_append_new(loaded, json_string(name));
    char *path = text_format("packs/%s/init.lua", name);
    const Asset *script = content_file(content, path);
    free(path);
    ok = ok && (script == NULL || pack_run(content, label, "init.lua", script->bytes, error));
    if (!ok) error_prefix(error, "cannot_load_mod|cannot load the mod %s", label);
    return ok;
}

static bool is_among(const ExtraMods *extra, const char *name) {
    for (size_t i = 0; i < extra->count; i++) {
        char label[NAME_SIZE];
        label_of(extra->folders[i], label);
        if (strcmp(label, name) == 0) return true;
    }
    return false;
}

// A further mod takes the place of an installed one of the same name.
static Content *load_content(const ExtraMods *extra, json_t *off, Error *error) {
    Content *content = pack_load_base(error);
    json_t *loaded = json_pack("[s]", "base");
    Names names = {0};
    bool ok = content != NULL && (extra->alone || mods_installed(&names, error));
    char *folder = names.count > 0 ? mods_folder(error) : NULL;
    for (size_t i = 0; ok && i < names.count; i++) {
        char *path = text_format("%s/%s", folder, names.items[i]);
        ok = mods_find(off, names.items[i]) >= 0 || is_among(extra, names.items[i]) ||
             load_mod(content, path, loaded, error);
        free(path);
    }
    for (size_t i = 0; ok && i < extra->count; i++)
        ok = load_mod(content, extra->folders[i], loaded, error);
    free(folder);
    names_free(&names);
    json_decref(loaded);
    if (ok) return content;
    content_destroy(content);
    return NULL;
}

bool mods_create_world(const char *path, const ExtraMods *extra, json_t *off,
                       const WorldRecipe *recipe, Mode mode, Error *error) {
    Content *content = load_content(extra, off, error);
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
    Content *content =
        needs != NULL ? load_content(extra, json_object_get(needs, "off"), error) : NULL;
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
    tell_of_missing(world, content, known);
    return world;
}
