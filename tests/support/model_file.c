#include "support/model_file.h"

#include <stdio.h>
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"

// A binary file has a header, and then two chunks that each start with their length and kind.
enum { FILE_HEADER = 12, CHUNK_HEADER = 8, JSON_AT = FILE_HEADER + CHUNK_HEADER };

ModelFile model_file_open(void) {
    const Asset *asset = asset_find("player.glb");
    const uint8_t *bytes = (const uint8_t *)asset->bytes;
    uint32_t length = 0;
    memcpy(&length, bytes + FILE_HEADER, sizeof length);
    size_t buffer_at = JSON_AT + length + CHUNK_HEADER;
    return (ModelFile){json_loadb((const char *)bytes + JSON_AT, length, 0, NULL),
                       bytes + buffer_at, asset->size - buffer_at};
}

void model_file_close(ModelFile *file) { json_decref(file->json); }

// Leaves `*place` at its last step.
static json_t *parent_of(json_t *json, const char **place) {
    for (const char *slash; (slash = strchr(*place, '/')) != NULL; *place = slash + 1) {
        json = json_is_array(json) ? json_array_get(json, strtoul(*place, NULL, 10))
                                   : json_object_getn(json, *place, (size_t)(slash - *place));
    }
    assert_true(json_is_object(json));
    return json;
}

json_t *model_file_get(const ModelFile *file, const char *place) {
    json_t *parent = parent_of(file->json, &place);
    return json_object_get(parent, place);
}

void model_file_set(ModelFile *file, const char *place, const char *value) {
    json_t *parent = parent_of(file->json, &place);
    int status = value == NULL
                     ? json_object_del(parent, place)
                     : json_object_set_new(parent, place, json_loads(value, JSON_DECODE_ANY, NULL));
    assert_int_equal(status, 0);
}

const char *bytes_write(const void *bytes, size_t size, const char *name) {
    const char *path = test_path(name);
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    assert_int_equal(fclose(stream), 0);
    return path;
}

static const char *write_binary(const ModelFile *file, const char *text, const char *name) {
    size_t length = (strlen(text) + 3) / 4 * 4;
    size_t size = JSON_AT + length + CHUNK_HEADER + file->buffer_size;
    // The three large numbers spell "glTF", "JSON" and "BIN".
    const uint32_t first[] = {0x46546c67, 2, (uint32_t)size, (uint32_t)length, 0x4e4f534a};
    const uint32_t second[] = {(uint32_t)file->buffer_size, 0x004e4942};
    char *bytes = NEW_ARRAY(char, size);
    memcpy(bytes, first, sizeof first);
    snprintf(bytes + JSON_AT, length + 1, "%-*s", (int)length, text);
    memcpy(bytes + JSON_AT + length, second, sizeof second);
    memcpy(bytes + size - file->buffer_size, file->buffer, file->buffer_size);
    const char *path = bytes_write(bytes, size, name);
    free(bytes);
    return path;
}

const char *model_file_write(const ModelFile *file, const char *name) {
    char *text = json_dumps(file->json, JSON_COMPACT);
    const char *path = text_ends_with(name, ".gltf") ? bytes_write(text, strlen(text), name)
                                                     : write_binary(file, text, name);
    free(text);
    return path;
}
