#include "script/mod_loading.h"

#include "script/mod_files.h"
#include "script/mod_names.h"
#include "script/mod_order.h"
#include "script/pack.h"

char *mods_folder(Error *error) {
    char *data = system_data_folder(error);
    char *folder = data != NULL ? text_format("%s/mods", data) : NULL;
    free(data);
    return folder;
}

int mods_find(json_t *list, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *entry = json_string_value(json_array_get(list, i));
        if (entry != NULL && strcmp(entry, name) == 0) return (int)i;
    }
    return -1;
}

bool mods_list_installed(Mods *mods, json_t *off, Error *error) {
    // With no data folder there are none.
    char *folder = mods_folder(error);
    Names names = {0};
    bool ok = folder == NULL || system_list_names(folder, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        if (mod_source_is_litter(names.items[i])) continue;
        char *path = text_format("%s/%s", folder, names.items[i]);
        Mod *mod = mod_open(path);
        mod->installed = true;
        mod->off = mods_find(off, mod->entry) >= 0;
        ARRAY_PUSH(*mods, mod);
        free(path);
    }
    names_free(&names);
    free(folder);
    return ok;
}

static bool run_scripts(Content *content, const Mods *mods, json_t *values, ModLog log,
                        uint64_t seed) {
    Error error;
    for (size_t i = 0; i < mods->count; i++) {
        Mod *mod = mods->items[i];
        PackSetup setup = {mod->name, mod->label, "init.lua", mod->script, log, seed, values};
        if (mod_is_on(mod) && mod->script != NULL && !pack_start(content, &setup, &error))
            return mod_fail(mod, MOD_BROKEN, error);
    }
    for (size_t i = 0; i < mods->count; i++) {
        Mod *mod = mods->items[i];
        if (mod_is_on(mod) && !pack_finish(content, mod->name, &error))
            return mod_fail(mod, MOD_BROKEN, error);
    }
    return true;
}

// After a failure one more mod is broken.
static bool add_mods(Content *content, Mods *mods, json_t *stored, ModLog log, uint64_t seed) {
    if (!mod_order_sort(mods) || !mod_files_read(content, mods)) return false;
    mod_names_record(content, mods, stored);
    return run_scripts(content, mods, json_object_get(stored, "values"), log, seed) &&
           mod_files_check(content, mods);
}

// One that was asked for by its path is never just left out.
static bool none_stops(const Mods *mods, Error *error) {
    for (size_t i = 0; i < mods->count; i++) {
        const Mod *mod = mods->items[i];
        if (mod->off || mod->state == MOD_READY || (mod->state == MOD_LEFT_OUT && mod->installed))
            continue;
        *error = mod->fault;
        error_prefix(error, "cannot_load_mod|cannot load the mod %s", mod->entry);
        return false;
    }
    return true;
}

static void log_warnings(const Mod *mod, ModLog log) {
    for (size_t i = 0; i < mod->warnings.count; i++) {
        char *line = text_format("the mod %s: %s", mod->entry, mod->warnings.items[i].message);
        mod_log_line(log, line, false);
        free(line);
    }
    if (mod->state != MOD_LEFT_OUT || !mod->installed) return;
    char *line = text_format("%s is not loaded: %s", mod->source.path, mod->fault.message);
    mod_log_line(log, line, false);
    free(line);
}

Content *mods_load(Mods *mods, json_t *stored, ModLog log, uint64_t seed, Error *error) {
    mod_order_drop_copies(mods);
    mod_names_settle(mods, stored);
    Content *content =
        none_stops(mods, error)
            ? pack_load_base_with(log, seed, json_object_get(stored, "values"), error)
            : NULL;
    if (content != NULL) add_mods(content, mods, stored, log, seed);
    for (size_t i = 0; i < mods->count; i++) {
        if (!mods->items[i]->off) log_warnings(mods->items[i], log);
    }
    if (content == NULL || !none_stops(mods, error)) {
        mod_log_line(log, error->message, true);
        content_destroy(content);
        return NULL;
    }
    return content;
}

static int by_entry(const void *a, const void *b) {
    return strcmp((*(Mod *const *)a)->entry, (*(Mod *const *)b)->entry);
}

bool mods_survey(Mods *mods, json_t *off, json_t **translations, Error *error) {
    if (!mods_list_installed(mods, off, error)) return false;
    mod_order_drop_copies(mods);
    mod_names_settle(mods, NULL);
    for (bool loaded = mods->count == 0; !loaded;) {
        Content *content = pack_load_base(error);
        if (content == NULL) return false;
        loaded = add_mods(content, mods, NULL, mod_log_none(), 0);
        if (loaded) *translations = json_incref(content->translations);
        content_destroy(content);
        ARRAY_SORT(*mods, by_entry);
    }
    return true;
}
