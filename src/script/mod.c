#include "script/mod.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#include "base/encoding.h"
#include "script/pack.h"

enum { MOST_WARNINGS = 20 };

static const char *const FOLDERS[] = {"textures/", "sounds/", "locale/"};

void mod_warn(Mod *mod, Notice warning) {
    for (size_t i = 0; i < mod->warnings.count; i++) {
        if (strcmp(mod->warnings.items[i].message, warning.message) == 0) return;
    }
    if (mod->warnings.count == MOST_WARNINGS)
        warning = notice_of("mod_more_warnings|there are more faults than these");
    if (mod->warnings.count <= MOST_WARNINGS) ARRAY_PUSH(mod->warnings, warning);
}

bool mod_fail(Mod *mod, ModState state, Error fault) {
    mod->state = state;
    mod->fault = fault;
    return false;
}

static void lower(char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] >= 'A' && text[i] <= 'Z') text[i] += 'a' - 'A';
    }
}

// Undoes capitals in the names that the game fixes, and an ending that was added unseen.
static char *usual_path(const char *given) {
    static const char *const doubled[] = {".lua.txt", ".lua.lua", ".ini.txt", ".ini.ini",
                                          ".png.png", ".wav.wav", ".ogg.ogg", ".po.txt"};
    char *path = memory_copy_text(given);
    size_t length = strlen(path);
    for (size_t i = 0; i < COUNT_OF(doubled); i++) {
        size_t ending = strlen(doubled[i]);
        if (length > ending && strcasecmp(path + length - ending, doubled[i]) == 0)
            path[length -= 4] = '\0';
    }
    char *dot = strrchr(path, '.');
    if (dot != NULL && strchr(dot, '/') == NULL) lower(dot, strlen(dot));
    if (strcasecmp(path, "init.lua") == 0 || strcasecmp(path, "mod.ini") == 0) lower(path, length);
    for (size_t i = 0; !text_ends_with(path, ".lua") && i < COUNT_OF(FOLDERS); i++) {
        size_t folder = strlen(FOLDERS[i]);
        if (strncasecmp(path, FOLDERS[i], folder) != 0) continue;
        lower(path, folder + (strncasecmp(path + folder, "base/", 5) == 0 ? 5 : 0));
    }
    return path;
}

// One that only replaces textures, sounds or words needs no script.
static bool marks_a_mod(const char *given) {
    char *path = usual_path(given);
    bool marks = strcmp(path, "init.lua") == 0 || strcmp(path, "mod.ini") == 0;
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++)
        marks |= strncmp(path, FOLDERS[i], strlen(FOLDERS[i])) == 0;
    free(path);
    return marks;
}

// The length of the outermost folder in a path that the file shows to be a mod; or -1.
static int root_of(const char *path) {
    const char *at = path;
    while (!marks_a_mod(at)) {
        at = strchr(at, '/');
        if (at == NULL) return -1;
        at++;
    }
    return (int)(at - path);
}

// `*root` is left at the path of a file in it.
static bool find_root(Mod *mod, const char **root) {
    const ModSource *source = &mod->source;
    size_t shortest = SIZE_MAX;
    for (size_t i = 0; i < source->files.count; i++) {
        int length = root_of(source->files.items[i].path);
        if (length < 0 || (size_t)length >= shortest) continue;
        *root = source->files.items[i].path;
        mod->root = shortest = (size_t)length;
    }
    if (*root == NULL) {
        return mod_fail(
            mod, MOD_LEFT_OUT,
            notice_of("mod_lacks_script|it has no init.lua, mod.ini, textures or sounds"));
    }
    for (size_t i = 0; i < source->files.count; i++) {
        const char *path = source->files.items[i].path;
        if (root_of(path) < 0 || strncmp(path, *root, mod->root) == 0) continue;
        return mod_fail(mod, MOD_LEFT_OUT,
                        notice_of("mod_holds_several|it holds several mods, such as %.*s and %.*s; "
                                  "install each by itself",
                                  (int)mod->root - 1, *root, root_of(path) - 1, path));
    }
    return true;
}

static ModFile *find_file(const Mod *mod, const char *path) {
    for (size_t i = 0; i < mod->files.count; i++) {
        if (strcmp(mod->files.items[i].path, path) == 0) return &mod->files.items[i];
    }
    return NULL;
}

// Of two files that stand for the same, the one that is spelt as usual is used.
static void add_file(Mod *mod, const SourceFile *source) {
    const char *given = source->path + mod->root;
    if (source->unfollowed) {
        mod_warn(mod, notice_of("mod_folder_unread|%s is not read: it is too deep, or a link that "
                                "leads out of the mod",
                                given));
        return;
    }
    ModFile file = {usual_path(given), source};
    ModFile *twin = find_file(mod, file.path);
    if (twin == NULL) {
        ARRAY_PUSH(mod->files, file);
        return;
    }
    const SourceFile *spare = source;
    if (strcmp(file.path, given) == 0) {
        spare = twin->source;
        twin->source = source;
    }
    mod_warn(mod, notice_of("mod_file_twice|%s is not used, as there is also %s",
                            spare->path + mod->root, twin->source->path + mod->root));
    free(file.path);
}

// The last part of the path as it was typed, or of the real one if that says nothing.
static char *entry_of(const char *given) {
    char *path =
        text_ends_with(given, ".") || text_ends_with(given, "./") ? system_real_path(given) : NULL;
    if (path == NULL) path = memory_copy_text(given);
    while (text_ends_with(path, "/")) path[strlen(path) - 1] = '\0';
    const char *slash = strrchr(path, '/');
    char *entry = memory_copy_text(slash != NULL ? slash + 1 : path);
    text_mend_utf8(entry);
    free(path);
    return entry;
}

static void set_label(Mod *mod, const char *text, size_t length) {
    char *label = text_format("%.*s", (int)length, text);
    // A .zip from an older system has its names in an encoding that it does not state.
    if (text_mend_utf8(label))
        snprintf(mod->label, NAME_SIZE, "%.*s", (int)text_fitting_length(label, NAME_SIZE - 1),
                 label);
    free(label);
    pack_name(mod->label, mod->name);
}

char *mod_read_text(const Mod *mod, const ModFile *file, size_t *room, Error *error) {
    size_t size = 0;
    char *bytes = mod_source_read(&mod->source, file->source, room, &size, error);
    char *text = bytes != NULL ? encoding_read(bytes, size) : NULL;
    if (bytes != NULL && text == NULL)
        error_set(error, "mod_file_not_text|%s is not text", file->source->path + mod->root);
    free(bytes);
    return text;
}

static bool read_first_files(Mod *mod, Error *error) {
    size_t room = (size_t)MOST_MOD_MIB << 20;
    const ModFile *manifest = find_file(mod, "mod.ini");
    char *text = manifest != NULL ? mod_read_text(mod, manifest, &room, error) : NULL;
    if (manifest != NULL && (text == NULL || !mod_manifest_read(&mod->manifest, text, error)))
        return false;
    if (mod_declares_name(mod)) memcpy(mod->name, mod->manifest.name, NAME_SIZE);
    if (mod->manifest.warning.message[0] != '\0') mod_warn(mod, mod->manifest.warning);
    const ModFile *script = find_file(mod, "init.lua");
    return script == NULL || (mod->script = mod_read_text(mod, script, &room, error)) != NULL;
}

Mod *mod_open(const char *path) {
    Mod *mod = NEW(Mod);
    mod->entry = entry_of(path);
    set_label(mod, mod->entry, strlen(mod->entry) - (mod_source_is_zip(path) ? 4 : 0));
    const char *root = NULL;
    if (!mod_source_open(&mod->source, path, &mod->fault)) mod->state = MOD_LEFT_OUT;
    if (mod->state != MOD_READY || !find_root(mod, &root)) return mod;
    if (mod->root > 0) {
        const char *slash = memrchr(root, '/', mod->root - 1);
        const char *folder = slash != NULL ? slash + 1 : root;
        set_label(mod, folder, (size_t)(root + mod->root - 1 - folder));
    }
    for (size_t i = 0; i < mod->source.files.count; i++) {
        const SourceFile *file = &mod->source.files.items[i];
        if (strncmp(file->path, root, mod->root) == 0) add_file(mod, file);
    }
    if (!read_first_files(mod, &mod->fault)) mod->state = MOD_BROKEN;
    return mod;
}

void mod_close(Mod *mod) {
    for (size_t i = 0; i < mod->files.count; i++) free(mod->files.items[i].path);
    ARRAY_FREE(mod->files);
    ARRAY_FREE(mod->warnings);
    mod_manifest_free(&mod->manifest);
    mod_source_close(&mod->source);
    free(mod->script);
    free(mod->entry);
    free(mod);
}

void mods_free(Mods *mods) {
    for (size_t i = 0; i < mods->count; i++) mod_close(mods->items[i]);
    ARRAY_FREE(*mods);
}

bool mod_name_is_vague(const Mod *mod) {
    bool vague = strlen(mod->label) > LONGEST_PACK_NAME || mod->label[0] == '\0';
    for (const char *at = mod->label; *at != '\0'; at++) vague |= !isascii(*at) || *at == '?';
    return vague && !mod_declares_name(mod);
}

bool mod_is_same(const Mod *a, const Mod *b) {
    if (strcmp(a->label, b->label) == 0 && !(mod_declares_name(a) && mod_declares_name(b)))
        return true;
    return strcmp(a->name, b->name) == 0 && !mod_name_is_vague(a) && !mod_name_is_vague(b);
}
