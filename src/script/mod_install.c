#include "script/mod_install.h"

#include <stdio.h>
#include <time.h>

#include "script/mod_loading.h"
#include "script/mod_names.h"

enum { LARGEST_ZIP = 128 << 20 };

static bool write_copy(const char *path, char *bytes, size_t size, Error *error) {
    bool ok = bytes != NULL && system_make_parents(path, error) &&
              system_write_file(path, bytes, size, error);
    free(bytes);
    return ok;
}

static bool copy_mod(const Mod *mod, const char *draft, Error *error) {
    size_t size = 0;
    if (mod->source.zip != NULL) {
        char *bytes = system_read_file(mod->source.path, LARGEST_ZIP, &size, error);
        return write_copy(draft, bytes, size, error);
    }
    size_t room = (size_t)MOST_MOD_MIB << 20;
    bool ok = true;
    for (size_t i = 0; ok && i < mod->files.count; i++) {
        const ModFile *file = &mod->files.items[i];
        char *path = text_format("%s/%s", draft, file->path);
        char *bytes = mod_source_read(&mod->source, file->source, &room, &size, error);
        ok = write_copy(path, bytes, size, error);
        free(path);
    }
    return ok;
}

// Each folder goes with the last file in it.
static void remove_draft(const Mod *mod, const char *draft) {
    for (size_t i = 0; i < mod->files.count; i++) {
        char *path = text_format("%s/%s", draft, mod->files.items[i].path);
        for (; strlen(path) > strlen(draft); *strrchr(path, '/') = '\0') remove(path);
        free(path);
    }
    remove(draft);
}

static bool is_replaced(const Mod *old, const Mod *mod, const char *entry) {
    if (strcmp(old->entry, entry) == 0) return true;
    if (old->state == MOD_LEFT_OUT) return false;
    return mod_is_same(old, mod) || (!mod_declares_name(old) && !mod_name_is_vague(old) &&
                                     mod_names_are_versions(old->name, mod->name));
}

static bool set_aside(const Mod *old, Error *error) {
    char *data = system_data_folder(error);
    char now[32];
    text_of_time(now, sizeof now, time(NULL), true);
    char *path = text_format("%s/old-mods/%s/%s", data, now, old->entry);
    for (int n = 2; system_path_kind(path) != PATH_MISSING; n++) {
        free(path);
        path = text_format("%s/old-mods/%s_%d/%s", data, now, n, old->entry);
    }
    bool ok = system_make_parents(path, error) && system_rename(old->source.path, path, error);
    free(path);
    free(data);
    return ok;
}

// The copy is whole before anything makes way for it.
static bool put_in(const Mod *mod, const char *folder, const char *entry, Error *error) {
    char *hidden = text_format("%s/.new", folder);
    char *draft = system_draft_path(hidden);
    char *path = text_format("%s/%s", folder, entry);
    Mods installed = {0};
    bool ok = copy_mod(mod, draft, error) && mods_list_installed(&installed, NULL, error);
    for (size_t i = 0; ok && i < installed.count; i++)
        ok = !is_replaced(installed.items[i], mod, entry) || set_aside(installed.items[i], error);
    ok = ok && system_rename(draft, path, error);
    if (!ok) remove_draft(mod, draft);
    mods_free(&installed);
    free(path);
    free(draft);
    free(hidden);
    return ok;
}

char *mod_install(const char *path, Error *error) {
    Mod *mod = mod_open(path);
    const char *name = mod->source.zip == NULL && mod->root > 0 ? mod->label : mod->entry;
    char *entry = memory_copy_text(name + strspn(name, "."));
    char *folder = mod->state == MOD_READY ? mods_folder(error) : NULL;
    if (mod->state != MOD_READY) *error = mod->fault;
    if (folder == NULL || (!system_is_within(path, folder) && !put_in(mod, folder, entry, error))) {
        error_prefix(error, "%s", mod->entry);
        free(entry);
        entry = NULL;
    }
    free(folder);
    mod_close(mod);
    return entry;
}
