#include "render/models/import.h"

#include <assimp/cimport.h>
#include <string.h>

#include "base/text.h"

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
        return FAIL(error, "gltf_bad_node|it is damaged: the place of '%s' makes no sense",
                    joint.name);
    if (import->nodes.count == MODEL_MAX_JOINTS)
        return FAIL(error, "gltf_too_many_nodes|it has more than %d nodes", MODEL_MAX_JOINTS - 1);
    ARRAY_PUSH(import->model->joints, joint);
    ARRAY_PUSH(import->nodes, node);
    return true;
}

bool import_joints(Import *import, Error *error) {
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
