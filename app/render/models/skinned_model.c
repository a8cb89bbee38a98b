#include <assimp/cimport.h>
#include <string.h>

#include "base/text.h"
#include "render/models/import.h"

static bool add_joint(Import *import, const struct aiNode *node, int parent, Error *error) {
    struct aiVector3D scale;
    struct aiVector3D shift;
    struct aiQuaternion turn;
    aiDecomposeMatrix(&node->mTransformation, &scale, &turn, &shift);
    Joint joint = {.parent = parent,
                   .rest = {vec3_from_assimp(shift),
                            vec3_from_assimp(scale),
                            {vec3_of(turn.x, turn.y, turn.z), turn.w}}};
    text_append(joint.name, sizeof joint.name, "%s", node->mName.data);
    if (!vec3_is_modest(joint.rest.shift) || !vec3_is_modest(joint.rest.scale) ||
        !vec3_is_modest(joint.rest.turn.vector) || !isfinite(turn.w))
        return FAIL(error, "it is damaged: the place of '%s' makes no sense", joint.name);
    if (import->nodes.count == MODEL_MAX_JOINTS)
        return FAIL(error, "it has more than %d nodes", MODEL_MAX_JOINTS - 1);
    ARRAY_PUSH(import->model->joints, joint);
    ARRAY_PUSH(import->nodes, node);
    return true;
}

static bool import_joints(Import *import, Error *error) {
    bool ok = add_joint(import, import->scene->mRootNode, NO_JOINT, error);
    for (size_t i = 0; ok && i < import->nodes.count; i++) {
        const struct aiNode *node = import->nodes.items[i];
        for (unsigned child = 0; ok && child < node->mNumChildren; child++)
            ok = add_joint(import, node->mChildren[child], (int)i, error);
    }
    return ok;
}

int import_find_joint(const Import *import, const struct aiString *name) {
    int found = NO_JOINT;
    for (size_t i = 0; i < import->nodes.count; i++) {
        const struct aiNode *node = import->nodes.items[i];
        if (strcmp(node->mName.data, name->data) != 0) continue;
        // A bone and the mesh that it moves often share a name.
        if (node->mNumMeshes == 0) return (int)i;
        found = (int)i;
    }
    return found;
}

static bool require_rig(const struct aiScene *scene, Error *error) {
    bool rigged = scene->mNumAnimations > 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) rigged |= scene->mMeshes[i]->mNumBones > 0;
    return rigged || FAIL(error, "it is not rigged: it has no skeleton and no animations");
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
    error_prefix(error, "cannot use the model %s", import.path != NULL ? path : "that is built in");
    return NULL;
}

void skinned_model_destroy(SkinnedModel *model) {
    if (model == NULL) return;
    for (Clip *clip = model->clips; clip < model->clips + MOVE_COUNT; clip++) {
        for (size_t i = 0; i < clip->tracks.count; i++) free(clip->tracks.items[i].keys);
        ARRAY_FREE(clip->tracks);
    }
    for (size_t i = 0; i < model->textures.count; i++) {
        free(model->textures.items[i].name);
        free(model->textures.items[i].image.pixels);
    }
    ARRAY_FREE(model->textures);
    ARRAY_FREE(model->surfaces);
    ARRAY_FREE(model->indices);
    ARRAY_FREE(model->vertices);
    ARRAY_FREE(model->binds);
    ARRAY_FREE(model->joints);
    free(model);
}
