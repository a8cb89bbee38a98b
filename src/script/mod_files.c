#include "script/mod_files.h"

#include <stdio.h>

#include "base/catalogue.h"
#include "base/spelling.h"
#include "content/creature_model.h"
#include "content/media.h"
#include "content/samples.h"
#include "content/texture.h"

typedef enum Kind { KIND_SCRIPT, KIND_TEXTURE, KIND_SOUND, KIND_WORDS, KIND_OTHER } Kind;

static const struct {
    const char *folder, *ending;
    Kind kind;
} KINDS[] = {{"", ".lua", KIND_SCRIPT},
             {"textures/", ".png", KIND_TEXTURE},
             {"sounds/", ".wav", KIND_SOUND},
             {"sounds/", ".ogg", KIND_SOUND},
             {"locale/", ".po", KIND_WORDS}};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static Kind kind_of(const char *path) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (starts_with(path, KINDS[i].folder) && text_ends_with(path, KINDS[i].ending))
            return KINDS[i].kind;
    }
    return KIND_OTHER;
}

static bool is_replacement(const char *path) {
    return (kind_of(path) == KIND_TEXTURE || kind_of(path) == KIND_SOUND) &&
           strchr(path, '/') != strrchr(path, '/');
}

// "textures/base/stone.png" is "packs/base/textures/stone.png".
static char *path_in_content(const Mod *mod, const char *path) {
    if (!is_replacement(path)) return text_format("packs/%s/%s", mod->name, path);
    const char *first = strchr(path, '/');
    const char *second = strchr(first + 1, '/');
    return text_format("packs/%.*s/%.*s%s", (int)(second - first - 1), first + 1,
                       (int)(first - path), path, second);
}

static bool is_readable(const Asset *file, Error *error) {
    return (kind_of(file->path) == KIND_SOUND ? sound_check : texture_check)(file, error);
}

static bool read_text(Content *content, Mod *mod, const ModFile *file, const char *key,
                      size_t *room, Error *error) {
    char *text = mod_read_text(mod, file, room, error);
    if (text == NULL) return false;
    content_add_file(content, key, text, strlen(text));
    if (kind_of(file->path) != KIND_WORDS) return true;
    char language[NAME_SIZE];
    snprintf(language, sizeof language, "%.*s", (int)strlen(file->path) - 10, file->path + 7);
    if (text_mend_utf8(language)) translations_add(&content->translations, language, text);
    return true;
}

static bool read_media(Content *content, Mod *mod, const ModFile *file, const char *key,
                       size_t *room, Error *error) {
    size_t size = 0;
    char *bytes = mod_source_read(&mod->source, file->source, room, &size, error);
    if (bytes == NULL) return false;
    if (kind_of(file->path) == KIND_TEXTURE ||
        is_readable(&(Asset){file->path, bytes, size}, error)) {
        content_add_file(content, key, bytes, size);
        return true;
    }
    free(bytes);
    // Mods for version 1 of the API may carry any .ogg, which that never read.
    if (!text_ends_with(file->path, ".ogg")) return false;
    mod_warn(mod, *error);
    return true;
}

// The folder that the game reads such a file from, if its own is named nearly so; else NULL.
static const char *meant_folder(const char *path) {
    char folder[NAME_SIZE];
    snprintf(folder, sizeof folder, "%.*s/", (int)strcspn(path, "/"), path);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (text_ends_with(path, KINDS[i].ending) &&
            spelling_distance(folder, KINDS[i].folder) <= 2)
            return KINDS[i].folder;
    }
    return NULL;
}

static void warn_if_unused(Mod *mod, const char *path) {
    Kind kind = kind_of(path);
    if (kind == KIND_SCRIPT && mod->script == NULL)
        mod_warn(mod, notice_of("mod_script_unused|%s is not run, as there is no init.lua", path));
    if (kind != KIND_OTHER) return;
    if (starts_with(path, "textures/") || starts_with(path, "sounds/") ||
        starts_with(path, "locale/")) {
        mod_warn(mod, notice_of("mod_file_unused|%s is not used: textures are .png, sounds .ogg or "
                                ".wav, and translations .po",
                                path));
    } else if (meant_folder(path) != NULL) {
        mod_warn(mod,
                 notice_of("mod_folder_misspelt|%s is not used; its folder should be called %s",
                           path, meant_folder(path)));
    } else if (strcmp(path, "mod.conf") == 0 || strcmp(path, "depends.txt") == 0) {
        mod_warn(mod,
                 notice_of("mod_foreign_manifest|%s is not read; this game reads mod.ini", path));
    }
}

static bool read_some(Content *content, Mod *mod, bool replacements, size_t *room) {
    for (size_t i = 0; mod_is_on(mod) && i < mod->files.count; i++) {
        const ModFile *file = &mod->files.items[i];
        Kind kind = kind_of(file->path);
        if (is_replacement(file->path) != replacements) continue;
        warn_if_unused(mod, file->path);
        if (kind == KIND_OTHER) continue;
        char *key = path_in_content(mod, file->path);
        Error error;
        bool ok = (kind == KIND_SCRIPT || kind == KIND_WORDS ? read_text : read_media)(
            content, mod, file, key, room, &error);
        free(key);
        if (!ok) return mod_fail(mod, MOD_BROKEN, error);
    }
    return true;
}

// Replacements come last, so that they work whichever mod loads first.
bool mod_files_read(Content *content, const Mods *mods) {
    size_t *rooms = NEW_ARRAY(size_t, mods->count + 1);
    bool ok = true;
    for (size_t i = 0; ok && i < mods->count; i++) {
        rooms[i] = (size_t)MOST_MOD_MIB << 20;
        ok = read_some(content, mods->items[i], false, &rooms[i]);
    }
    for (size_t i = 0; ok && i < mods->count; i++)
        ok = read_some(content, mods->items[i], true, &rooms[i]);
    free(rooms);
    return ok;
}

// The search for the file that a replacement stands for.
typedef struct Search {
    const char *key;
    const char *nearest; // a file's name, without its folders
    int distance;
} Search;

// A sound may have more takes than the one that it replaces, and either ending.
static void consider(Search *search, const char *folder, const char *path) {
    size_t length = (size_t)(strrchr(search->key, '/') + 1 - search->key);
    size_t skipped = strlen(folder);
    if (skipped > length || !starts_with(search->key, folder) ||
        strncmp(path, search->key + skipped, length - skipped) != 0)
        return;
    const char *name = path + length - skipped;
    const char *wanted = search->key + length;
    const char *take = text_ends_with(wanted, ".png") ? NULL : strrchr(wanted, '_');
    bool same = take != NULL && take[1] >= '1' && take[1] <= '8' && take[2] == '.' &&
                strncmp(name, wanted, (size_t)(take + 1 - wanted)) == 0;
    int distance = same ? 0 : spelling_distance(wanted, name);
    if (distance < search->distance) *search = (Search){search->key, name, distance};
}

static bool replaces(const Mods *mods, const char *path, const char *key, Notice *warning) {
    Search search = {key, NULL, 4};
    for (size_t i = 0; i < ASSET_COUNT; i++) consider(&search, "", ASSETS[i].path);
    for (size_t i = 0; i < mods->count; i++) {
        const Mod *other = mods->items[i];
        char folder[2 * NAME_SIZE];
        snprintf(folder, sizeof folder, "packs/%s/", other->name);
        for (size_t n = 0; mod_is_on(other) && n < other->files.count; n++)
            consider(&search, folder, other->files.items[n].path);
    }
    *warning = notice_of("mod_replaces_nothing|%s replaces nothing", path);
    if (search.nearest != NULL)
        error_append(warning, "did_you_mean|; did you mean '%s'?", search.nearest);
    return search.distance == 0;
}

static bool is_drawn(const Content *content, const char *key) {
    for (size_t i = 0; i < content->textures.count; i++) {
        if (strcmp(content->textures.items[i], key) == 0) return true;
    }
    for (size_t i = 0; i < content->species.count; i++) {
        if (strcmp(content->species.items[i]->model->skin, key) == 0) return true;
    }
    return false;
}

static bool check_file(const Content *content, const Mods *mods, Mod *mod, const char *path,
                       const char *key) {
    Error error;
    bool used = is_drawn(content, key);
    if (!used && is_replacement(path) && !replaces(mods, path, key, &error)) {
        mod_warn(mod, error);
        return true;
    }
    if (kind_of(path) != KIND_TEXTURE) return true;
    const Asset *file = content_file(content, key);
    if (!is_readable(&(Asset){path, file->bytes, file->size}, &error)) {
        if (used || is_replacement(path)) return mod_fail(mod, MOD_BROKEN, error);
        error_append(&error, "mod_texture_unused|; no block uses it");
        mod_warn(mod, error);
        return true;
    }
    char *original = text_format("packs/base/%s", path);
    if (!used && asset_find(original) != NULL) {
        mod_warn(mod,
                 notice_of("mod_texture_misplaced|%s is not used; to replace the game's, put it "
                           "in textures/base",
                           path));
    }
    free(original);
    return true;
}

// It is laid to the mod whose file found no room, or else to the last.
static bool check_totals(const Content *content, const Mods *mods) {
    Error error;
    if (content_check_media(content, &error)) return true;
    Mod *blamed = NULL;
    for (size_t i = 0; i < mods->count; i++) {
        char folder[2 * NAME_SIZE];
        snprintf(folder, sizeof folder, "packs/%s/", mods->items[i]->name);
        if (mod_is_on(mods->items[i])) blamed = mods->items[i];
        if (blamed == mods->items[i] && strstr(error.message, folder) != NULL) break;
    }
    return blamed != NULL && mod_fail(blamed, MOD_BROKEN, error);
}

bool mod_files_check(const Content *content, const Mods *mods) {
    bool ok = true;
    for (size_t i = mods->count; ok && i-- > 0;) {
        Mod *mod = mods->items[i];
        for (size_t n = 0; ok && mod_is_on(mod) && n < mod->files.count; n++) {
            char *key = path_in_content(mod, mod->files.items[n].path);
            ok = check_file(content, mods, mod, mod->files.items[n].path, key);
            free(key);
        }
    }
    return ok && check_totals(content, mods);
}
