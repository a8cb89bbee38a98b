#include "terrain/versions.h"

#include <string.h>

static const char *const BOUNDS[] = {"from_generator", "to_generator"};
#define CHANGES "generator_2"

static bool is_in_version(json_t *json, int version) {
    json_t *from = json_object_get(json, BOUNDS[0]);
    json_t *to = json_object_get(json, BOUNDS[1]);
    return (from == NULL || version >= json_integer_value(from)) &&
           (to == NULL || version <= json_integer_value(to));
}

static bool is_version_key(const char *key) {
    return strcmp(key, BOUNDS[0]) == 0 || strcmp(key, BOUNDS[1]) == 0 || strcmp(key, CHANGES) == 0;
}

// An empty Lua table has become an object, and empties a list.
// NOLINTNEXTLINE(misc-no-recursion): bounded by the depth that JSON may have
static void merge(json_t *object, json_t *changes) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(changes, key, value) {
        json_t *old = json_object_get(object, key);
        if (json_is_object(old) && json_is_object(value)) {
            merge(old, value);
        } else {
            json_object_set(object, key, value);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): likewise
json_t *terrain_for_version(json_t *json, int version) {
    if (!json_is_array(json) && !json_is_object(json)) return json_incref(json);
    if (!is_in_version(json, version)) return NULL;
    json_t *copy = json_is_array(json) ? json_array() : json_object();
    for (size_t i = 0; i < json_array_size(json); i++) {
        json_t *entry = terrain_for_version(json_array_get(json, i), version);
        if (entry != NULL) json_array_append_new(copy, entry);
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json, key, value) {
        // Kinds of structure are large, and the same in every version that has them.
        json_t *field = is_version_key(key)         ? NULL
                        : strcmp(key, "kinds") == 0 ? json_incref(value)
                                                    : terrain_for_version(value, version);
        if (field != NULL) json_object_set_new(copy, key, field);
    }
    json_t *changes =
        version >= 2 ? terrain_for_version(json_object_get(json, CHANGES), version) : NULL;
    merge(copy, changes);
    json_decref(changes);
    return copy;
}

// NOLINTNEXTLINE(misc-no-recursion): likewise
bool terrain_check_versions(json_t *json, Error *error) {
    for (size_t i = 0; i < json_array_size(json); i++) {
        if (!terrain_check_versions(json_array_get(json, i), error)) return false;
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json, key, value) {
        bool fits = strcmp(key, CHANGES) == 0
                        ? json_is_object(value)
                        : !is_version_key(key) || json_integer_value(value) > 0;
        if (!fits)
            return FAIL(error,
                        "bad_version_field|from_generator and to_generator must be versions, "
                        "and generator_2 a table of fields");
        if (!terrain_check_versions(value, error)) return false;
    }
    return true;
}
