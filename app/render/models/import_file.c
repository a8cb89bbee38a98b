// From a file to assimp's scene.
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/assets.h"
#include "base/system.h"
#include "base/text.h"
#include "render/models/gltf_check.h"
#include "render/models/import.h"

enum {
    STEPS = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenNormals |
            aiProcess_FlipUVs
};

static uint8_t *read_file(const char *path, size_t *size, Error *error) {
    int64_t length = 0;
    bool ok = (system_path_kind(path) != PATH_MISSING || error_set_errno(error, ENOENT)) &&
              (system_file_facts(path, &length, &(int64_t){0}) ||
               FAIL(error, "not_a_file|it is not a file")) &&
              (length <= MODEL_MAX_BYTES ||
               FAIL(error, "file_too_large|it is larger than %d MiB", MODEL_MAX_BYTES >> 20));
    if (!ok) return NULL;
    *size = (size_t)length;
    uint8_t *bytes = NEW_ARRAY(uint8_t, *size + 1);
    FILE *file = fopen(path, "rb");
    if (file == NULL || fread(bytes, 1, *size, file) != *size) {
        error_set_errno(error, errno);
        free(bytes);
        bytes = NULL;
    }
    if (file != NULL) fclose(file);
    return bytes;
}

// The file that a model names, with escapes such as %20 undone. The caller frees it.
static char *path_beside(const char *model, const char *name) {
    const char *slash = strrchr(model, '/');
    int folder = slash != NULL ? (int)(slash + 1 - model) : 0;
    char *path = text_format("%.*s%s", folder, model, name);
    for (char *at = path + folder; (at = strchr(at, '%')) != NULL; at++) {
        if (!isxdigit((uint8_t)at[1]) || !isxdigit((uint8_t)at[2])) continue;
        *at = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
        memmove(at + 1, at + 3, strlen(at + 3) + 1);
    }
    return path;
}

uint8_t *import_read_beside(const Import *import, const char *uri, size_t *size, Error *error) {
    char *path = path_beside(import->path != NULL ? import->path : "", uri);
    uint8_t *bytes = read_file(path, size, error);
    free(path);
    return bytes;
}

static json_t *data_uri(const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = (size + 2) / 3 * 4;
    char *text = NEW_ARRAY(char, length + 1);
    memset(text, '=', length);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        size_t at = bit / 8;
        int pair = bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0);
        text[bit / 6] = digits[pair >> (10 - bit % 8) & 63];
    }
    json_t *uri = json_pack("s+", "data:application/octet-stream;base64,", text);
    free(text);
    return uri;
}

// Assimp cannot find a buffer whose name has escapes, which is how Blender writes spaces and other
// alphabets. So it is given a document with its buffers inside.
static bool embed_buffer(const Import *import, json_t *buffer, Error *error) {
    const char *uri = json_string_value(json_object_get(buffer, "uri"));
    if (uri == NULL || strncmp(uri, "data:", 5) == 0) return true;
    size_t wanted = (size_t)json_integer_value(json_object_get(buffer, "byteLength"));
    size_t size = 0;
    uint8_t *bytes = import_read_beside(import, uri, &size, error);
    bool ok = bytes != NULL && (size >= wanted || FAIL(error, "cut_short|it is cut short"));
    if (ok) {
        json_object_set_new(buffer, "uri", data_uri(bytes, wanted));
    } else {
        error_prefix(error, "its_buffer|its buffer %s", uri);
    }
    free(bytes);
    return ok;
}

static bool scene_from(Import *import, const void *bytes, size_t size, Error *error) {
    const char *form = gltf_is_binary(bytes, size) ? "glb" : "gltf";
    import->scene = aiImportFileFromMemory(bytes, (unsigned)size, STEPS, form);
    if (import->scene == NULL)
        return FAIL(error, "gltf_damaged|it is damaged: %s", aiGetErrorString());
    return import->scene->mRootNode != NULL || FAIL(error, "gltf_no_scene|it has no scene");
}

static bool scene_from_text(Import *import, json_t *root, Error *error) {
    size_t i = 0;
    json_t *buffer = NULL;
    json_array_foreach(json_object_get(root, "buffers"), i, buffer) {
        if (!embed_buffer(import, buffer, error)) return false;
    }
    char *text = json_dumps(root, JSON_COMPACT);
    bool ok = scene_from(import, text, strlen(text), error);
    free(text);
    return ok;
}

bool import_scene(Import *import, Error *error) {
    if (import->path == NULL) {
        const Asset *asset = asset_find("player.glb");
        return scene_from(import, asset->bytes, asset->size, error);
    }
    size_t size = 0;
    uint8_t *bytes = read_file(import->path, &size, error);
    json_t *root = bytes != NULL ? gltf_check(bytes, size, error) : NULL;
    bool ok = root != NULL && (gltf_is_binary(bytes, size) ? scene_from(import, bytes, size, error)
                                                           : scene_from_text(import, root, error));
    json_decref(root);
    free(bytes);
    return ok;
}
