#include "render/models/gltf_check.h"

#include <string.h>

#include "base/number.h"
#include "render/models/skinned_model.h"

enum { GLB_HEADER = 20, FLOAT_COMPONENT = 5126, MOST_ELEMENTS = 1 << 23 };

// Absent is 0, and anything but a plain count is too large for every limit.
static json_int_t number(json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    json_int_t count = json_integer_value(value);
    bool plain = value == NULL || (json_is_integer(value) && count >= 0 && count < INT32_MAX);
    return plain ? count : INT32_MAX;
}

static const char *word(json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

// What an index names in one of an object's lists, or NULL.
static json_t *item(json_t *object, const char *list, json_t *index) {
    if (!json_is_integer(index)) return NULL;
    return json_array_get(json_object_get(object, list), (size_t)json_integer_value(index));
}

static json_t *accessor_at(json_t *root, json_t *object, const char *key) {
    return item(root, "accessors", json_object_get(object, key));
}

// In components; 0 for a type that is unknown.
static int width_of(json_t *accessor) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4", "MAT4"};
    for (int i = 0; i < (int)COUNT_OF(types); i++) {
        if (strcmp(word(accessor, "type"), types[i]) == 0) return i < 4 ? i + 1 : 16;
    }
    return 0;
}

static int component_bytes(json_t *accessor) {
    static const int bytes[] = {1, 1, 2, 2, 0, 4, 4};
    json_int_t kind = number(accessor, "componentType") - 5120;
    return kind >= 0 && kind < (json_int_t)COUNT_OF(bytes) ? bytes[kind] : 0;
}

static bool holds_floats(json_t *accessor, int width) {
    return width_of(accessor) == width && number(accessor, "componentType") == FLOAT_COMPONENT;
}

static bool accessor_fits(json_t *root, json_t *accessor) {
    json_int_t size = (json_int_t)width_of(accessor) * component_bytes(accessor);
    json_int_t count = number(accessor, "count");
    json_t *index = json_object_get(accessor, "bufferView");
    if (size == 0 || count == 0) return false;
    if (index == NULL) return true;
    json_t *view = item(root, "bufferViews", index);
    json_t *buffer = item(root, "buffers", json_object_get(view, "buffer"));
    json_int_t stride = number(view, "byteStride") > 0 ? number(view, "byteStride") : size;
    json_int_t length = number(view, "byteLength");
    return number(accessor, "byteOffset") + stride * (count - 1) + size <= length &&
           number(view, "byteOffset") + length <= number(buffer, "byteLength");
}

static bool check_data(json_t *root, Error *error) {
    size_t i = 0;
    json_t *entry = NULL;
    json_int_t bytes = 0;
    json_array_foreach(json_object_get(root, "buffers"), i, entry) {
        bytes += number(entry, "byteLength");
    }
    if (bytes > MODEL_MAX_BYTES)
        return FAIL(error, "gltf_buffers_too_large|its buffers are larger than %d MiB",
                    MODEL_MAX_BYTES >> 20);
    json_int_t elements = 0;
    json_array_foreach(json_object_get(root, "accessors"), i, entry) {
        if (!accessor_fits(root, entry))
            return FAIL(error, "gltf_bad_array|it is damaged: an array lies outside its buffer");
        elements += number(entry, "count");
    }
    return elements <= MOST_ELEMENTS ||
           FAIL(error, "gltf_too_many_elements|its arrays have more than %d elements",
                MOST_ELEMENTS);
}

// A mesh has no data of its own only if it is compressed.
static bool has_data(json_t *accessor, json_t *user) {
    return json_object_get(accessor, "bufferView") != NULL ||
           json_object_get(json_object_get(user, "extensions"), "KHR_draco_mesh_compression") !=
               NULL;
}

static bool primitive_agrees(json_t *root, json_t *primitive) {
    json_t *attributes = json_object_get(primitive, "attributes");
    json_t *positions = accessor_at(root, attributes, "POSITION");
    json_t *indices = accessor_at(root, primitive, "indices");
    bool ok = holds_floats(positions, 3) &&
              (indices == NULL || (width_of(indices) == 1 && has_data(indices, primitive)));
    const char *name = NULL;
    json_t *index = NULL;
    json_object_foreach(attributes, name, index) {
        json_t *accessor = item(root, "accessors", index);
        bool skins = strncmp(name, "JOINT", 5) == 0 || strncmp(name, "WEIGHT", 6) == 0;
        ok = ok && number(accessor, "count") == number(positions, "count") &&
             has_data(accessor, primitive) && (!skins || width_of(accessor) == 4);
    }
    return ok && (json_object_get(attributes, "JOINTS_0") == NULL) ==
                     (json_object_get(attributes, "WEIGHTS_0") == NULL);
}

static bool check_meshes(json_t *root, Error *error) {
    size_t i = 0;
    size_t n = 0;
    json_t *mesh = NULL;
    json_t *primitive = NULL;
    json_int_t corners = 0;
    json_array_foreach(json_object_get(root, "meshes"), i, mesh) {
        json_array_foreach(json_object_get(mesh, "primitives"), n, primitive) {
            if (!primitive_agrees(root, primitive))
                return FAIL(error,
                            "gltf_bad_mesh|it is damaged: the arrays of a mesh do not match");
            json_t *attributes = json_object_get(primitive, "attributes");
            corners += max_int((int)number(accessor_at(root, primitive, "indices"), "count"),
                               (int)number(accessor_at(root, attributes, "POSITION"), "count"));
        }
    }
    return corners <= 3 * MODEL_MAX_TRIANGLES ||
           FAIL(error, "gltf_too_many_triangles|it has more than %d triangles",
                MODEL_MAX_TRIANGLES);
}

static bool check_nodes(json_t *root, Error *error) {
    json_t *nodes = json_object_get(root, "nodes");
    if (json_array_size(nodes) >= MODEL_MAX_JOINTS)
        return FAIL(error, "gltf_too_many_nodes|it has more than %d nodes", MODEL_MAX_JOINTS - 1);
    bool has_parent[MODEL_MAX_JOINTS] = {false};
    size_t i = 0;
    size_t n = 0;
    json_t *entry = NULL;
    json_t *child = NULL;
    json_array_foreach(nodes, i, entry) {
        json_array_foreach(json_object_get(entry, "children"), n, child) {
            if (item(root, "nodes", child) == NULL || has_parent[json_integer_value(child)])
                return FAIL(error, "gltf_not_a_tree|it is damaged: its nodes do not form a tree");
            has_parent[json_integer_value(child)] = true;
        }
    }
    json_array_foreach(json_object_get(root, "skins"), i, entry) {
        json_t *matrices = accessor_at(root, entry, "inverseBindMatrices");
        json_t *joints = json_object_get(entry, "joints");
        bool ok = holds_floats(matrices, 16) && has_data(matrices, NULL) &&
                  json_array_size(joints) > 0 &&
                  number(matrices, "count") >= (json_int_t)json_array_size(joints);
        json_array_foreach(joints, n, child) ok = ok && item(root, "nodes", child) != NULL;
        if (!ok)
            return FAIL(error,
                        "gltf_bad_skin|a skin lacks its joints or their inverse bind matrices");
    }
    return true;
}

static bool channel_agrees(json_t *root, json_t *animation, json_t *channel) {
    json_t *sampler = item(animation, "samplers", json_object_get(channel, "sampler"));
    json_t *target = json_object_get(channel, "target");
    json_t *times = accessor_at(root, sampler, "input");
    json_t *values = accessor_at(root, sampler, "output");
    const char *path = word(target, "path");
    int width = strcmp(path, "rotation") == 0 ? 4 : strcmp(path, "weights") == 0 ? 1 : 3;
    int each = strcmp(word(sampler, "interpolation"), "CUBICSPLINE") == 0 ? 3 : 1;
    return item(root, "nodes", json_object_get(target, "node")) != NULL && holds_floats(times, 1) &&
           holds_floats(values, width) && has_data(times, NULL) && has_data(values, NULL) &&
           number(values, "count") >= each * number(times, "count");
}

static bool check_animations(json_t *root, Error *error) {
    size_t i = 0;
    size_t n = 0;
    json_t *animation = NULL;
    json_t *channel = NULL;
    json_array_foreach(json_object_get(root, "animations"), i, animation) {
        json_array_foreach(json_object_get(animation, "channels"), n, channel) {
            if (!channel_agrees(root, animation, channel))
                return FAIL(error,
                            "gltf_bad_keys|it is damaged: the keys of an animation do not match");
        }
    }
    return true;
}

static size_t word_at(const uint8_t *bytes) {
    return bytes[0] | (size_t)bytes[1] << 8 | (size_t)bytes[2] << 16 | (size_t)bytes[3] << 24;
}

bool gltf_is_binary(const uint8_t *bytes, size_t size) {
    return size >= 4 && memcmp(bytes, "glTF", 4) == 0;
}

// `*root` stays NULL for what is not even meant as JSON.
static bool parse(const uint8_t *bytes, size_t size, json_t **root, Error *error) {
    if (gltf_is_binary(bytes, size)) {
        if (size < GLB_HEADER || word_at(bytes + 8) > size ||
            word_at(bytes + 12) > size - GLB_HEADER)
            return FAIL(error, "gltf_cut_short|it is damaged: it is cut short");
        size = word_at(bytes + 12);
        bytes += GLB_HEADER;
    }
    json_error_t fault;
    *root = json_loadb((const char *)bytes, size, JSON_DISABLE_EOF_CHECK, &fault);
    return *root != NULL || size == 0 || bytes[0] != '{' ||
           ((size_t)fault.position >= size
                ? FAIL(error, "gltf_cut_short|it is damaged: it is cut short")
                : FAIL(error, "gltf_damaged|it is damaged: %s", fault.text));
}

json_t *gltf_check(const uint8_t *bytes, size_t size, Error *error) {
    json_t *root = NULL;
    bool ok = parse(bytes, size, &root, error) &&
              (word(json_object_get(root, "asset"), "version")[0] == '2' ||
               FAIL(error, "not_gltf|it is not a glTF 2 file")) &&
              check_data(root, error) && check_meshes(root, error) && check_nodes(root, error) &&
              check_animations(root, error);
    if (ok) return root;
    json_decref(root);
    return NULL;
}
