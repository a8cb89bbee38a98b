// From a file to assimp's scene.
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/assets.h"
#include "render/figure_import.h"
#include "render/gltf_check.h"

enum {
    STEPS = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenNormals |
            aiProcess_FlipUVs
};

uint8_t *import_read_file(const char *path, size_t *size, Error *error) {
    struct stat status;
    bool ok = (stat(path, &status) == 0 || FAIL(error, "%s", strerror(errno))) &&
              (S_ISREG(status.st_mode) || FAIL(error, "it is not a file")) &&
              (status.st_size <= FIGURE_MAX_BYTES ||
               FAIL(error, "it is larger than %d MiB", FIGURE_MAX_BYTES >> 20));
    if (!ok) return NULL;
    *size = (size_t)status.st_size;
    uint8_t *bytes = NEW_ARRAY(uint8_t, *size + 1);
    FILE *file = fopen(path, "rb");
    if (file == NULL || fread(bytes, 1, *size, file) != *size) {
        error_set(error, "%s", strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    if (file != NULL) fclose(file);
    return bytes;
}

static const struct aiScene *scene_from_glb(const void *bytes, size_t size) {
    return aiImportFileFromMemory(bytes, (unsigned)size, STEPS, "glb");
}

bool import_scene(Import *import, Error *error) {
    if (import->path == NULL) {
        const Asset *asset = asset_find("figure.glb");
        import->scene = scene_from_glb(asset->bytes, asset->size);
    } else {
        size_t size = 0;
        uint8_t *bytes = import_read_file(import->path, &size, error);
        bool ok = bytes != NULL && gltf_check(bytes, size, error);
        if (ok) {
            // Only the text form keeps its buffers in other files.
            import->scene = gltf_is_binary(bytes, size) ? scene_from_glb(bytes, size)
                                                        : aiImportFile(import->path, STEPS);
        }
        free(bytes);
        if (!ok) return false;
    }
    if (import->scene == NULL) return FAIL(error, "it is damaged: %s", aiGetErrorString());
    return import->scene->mRootNode != NULL || FAIL(error, "it has no scene");
}
