// Brings what a world keeps for a mod to that mod: while it loads, and under a new name.
#include "base/text.h"
#include "script/binding.h"

// The part of a value's name after its mod, if that mod is the pack under a former name.
static const char *after_former_name(const Pack *pack, const char *name) {
    size_t length = strcspn(name, "@/");
    const char *heir =
        json_string_value(json_object_getn(pack->content->former_names, name, length));
    return heir != NULL && strcmp(heir, pack->name) == 0 ? name + length : NULL;
}

// What the pack has under its own name is newer.
static void inherit_value(const Pack *pack, ModValues *values, const char *rest, const char *json) {
    char *name = text_format("%s%s", pack->name, rest);
    if (mod_values_get(values, name) == NULL) mod_values_set(values, name, json);
    free(name);
}

void binding_load_early(Pack *pack, json_t *stored) {
    size_t length = strlen(pack->name);
    const char *name = NULL;
    json_t *json = NULL;
    json_object_foreach(stored, name, json) {
        const char *rest = after_former_name(pack, name);
        if (rest != NULL) inherit_value(pack, &pack->early_values, rest, json_string_value(json));
        if (strncmp(name, pack->name, length) == 0 && strcspn(name, "@/") == length)
            mod_values_set(&pack->early_values, name, json_string_value(json));
    }
    mod_values_forget_changes(&pack->early_values);
}

static void inherit_values(const Pack *pack, ModValues *values) {
    ARRAY(const ModValue *) former = {0};
    MAP_EACH (const ModValue, value, &values->by_name) {
        if (value->json != NULL && after_former_name(pack, value->name) != NULL)
            ARRAY_PUSH(former, value);
    }
    for (size_t i = 0; i < former.count; i++) {
        const ModValue *value = former.items[i];
        inherit_value(pack, values, after_former_name(pack, value->name), value->json);
        mod_values_set(values, value->name, NULL);
    }
    ARRAY_FREE(former);
}

static void inherit_tables(const Pack *pack, Metadata *metadata, const char *former) {
    ARRAY(Cell) cells = {0};
    MAP_EACH (const CellMeta, meta, &metadata->by_cell) {
        if (strstr(meta->json, former) != NULL) ARRAY_PUSH(cells, meta->cell);
    }
    for (size_t i = 0; i < cells.count; i++) {
        json_t *tables = json_loads(metadata_get(metadata, cells.items[i]), 0, NULL);
        if (json_object_get(tables, pack->name) == NULL)
            json_object_set(tables, pack->name, json_object_get(tables, former));
        json_object_del(tables, former);
        char *text = json_dumps(tables, JSON_COMPACT | JSON_SORT_KEYS);
        metadata_set(metadata, cells.items[i], text);
        free(text);
        json_decref(tables);
    }
    ARRAY_FREE(cells);
}

void binding_store_early(Pack *pack, World *world) {
    Sim *sim = &world->sim;
    const char *former = NULL;
    json_t *heir = NULL;
    json_object_foreach(pack->content->former_names, former, heir) {
        if (after_former_name(pack, former) == NULL) continue;
        inherit_values(pack, &sim->values);
        for (size_t body = 0; body < sim->grids.count; body++)
            inherit_tables(pack, &sim->grids.items[body].metadata, former);
    }
    for (size_t i = 0; i < pack->early_values.changed.count; i++) {
        const ModValue *value = pack->early_values.changed.items[i];
        mod_values_set(&sim->values, value->name, value->json);
    }
    mod_values_free(&pack->early_values);
}
