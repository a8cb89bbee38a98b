#include "sim/tick/mod_values.h"

#include "base/hash.h"

// Of a value's bookkeeping, roughly.
enum { OVERHEAD = 64 };

static MapKey key_of(const char *text, size_t length) {
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) hash = hash_combine(hash, (unsigned char)text[i]);
    return (MapKey){(int32_t)(hash >> 32), (int32_t)hash, 0, 0};
}

static MapKey name_key(const char *name) { return key_of(name, strlen(name)); }
static MapKey mod_key(const char *name) { return key_of(name, strcspn(name, "@/")); }

static void destroy(ModValue *value) {
    free(value->name);
    free(value->json);
    free(value);
}

void mod_values_free(ModValues *values) {
    MAP_EACH (ModValue, value, &values->by_name) {
        destroy(value);
    }
    MAP_EACH (size_t, size, &values->sizes) {
        free(size);
    }
    map_free(&values->by_name);
    map_free(&values->sizes);
    ARRAY_FREE(values->changed);
    *values = (ModValues){0};
}

const char *mod_values_get(const ModValues *values, const char *name) {
    const ModValue *value = map_get(&values->by_name, name_key(name));
    return value != NULL && strcmp(value->name, name) == 0 ? value->json : NULL;
}

size_t mod_value_bytes(const char *name, const char *json) {
    return json != NULL ? OVERHEAD + strlen(name) + strlen(json) : 0;
}

size_t mod_values_bytes(const ModValues *values, const char *name) {
    const size_t *size = map_get(&values->sizes, mod_key(name));
    return size != NULL ? *size : 0;
}

bool mod_values_set(ModValues *values, const char *name, const char *json) {
    ModValue *value = map_get(&values->by_name, name_key(name));
    if (value == NULL && json == NULL) return true;
    if (value == NULL) {
        map_put(&values->by_name, name_key(name), value = NEW(ModValue));
        value->name = memory_copy_text(name);
    }
    if (strcmp(value->name, name) != 0) return false;
    if (value->json != NULL && json != NULL && strcmp(value->json, json) == 0) return true;
    size_t *size = map_get(&values->sizes, mod_key(name));
    if (size == NULL) map_put(&values->sizes, mod_key(name), size = NEW(size_t));
    *size += mod_value_bytes(name, json) - mod_value_bytes(name, value->json);
    free(value->json);
    value->json = json != NULL ? memory_copy_text(json) : NULL;
    if (!value->changed) ARRAY_PUSH(values->changed, value);
    value->changed = true;
    return true;
}

void mod_values_forget_changes(ModValues *values) {
    for (size_t i = 0; i < values->changed.count; i++) {
        ModValue *value = values->changed.items[i];
        value->changed = false;
        if (value->json != NULL) continue;
        map_remove(&values->by_name, name_key(value->name));
        destroy(value);
    }
    values->changed.count = 0;
}
