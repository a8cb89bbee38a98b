#include "render/models/model_loader.h"

#include <assimp/cimport.h>

#include "base/catalogue.h"
#include "render/models/import.h"

static bool require_rig(const struct aiScene *scene, Error *error) {
    bool rigged = scene->mNumAnimations > 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) rigged |= scene->mMeshes[i]->mNumBones > 0;
    return rigged ||
           FAIL(error, "gltf_not_rigged|it is not rigged: it has no skeleton and no animations");
}

SkinnedModel *skinned_model_load(const char *path, Error *error) {
    Import import = {.model = NEW(SkinnedModel),
                     .path = path != NULL && *path != '\0' ? path : NULL};
    bool ok = import_scene(&import, error) && require_rig(import.scene, error) &&
              import_joints(&import, error) && import_meshes(&import, error) &&
              import_clips(&import, error) && import_anatomy(&import, error);
    aiReleaseImport(import.scene);
    ARRAY_FREE(import.nodes);
    if (ok) return import.model;
    skinned_model_destroy(import.model);
    error_prefix(error, "cannot_use_model|cannot use the model %s{text}",
                 import.path != NULL ? path : N_("that is built in"));
    return NULL;
}
