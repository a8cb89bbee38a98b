// From assimp's meshes to a model's vertices, binds and surfaces.
#include "render/models/import.h"

static Affine affine_from_assimp(const struct aiMatrix4x4 *m) {
    return (Affine){
        {vec3_of(m->a1, m->b1, m->c1), vec3_of(m->a2, m->b2, m->c2), vec3_of(m->a3, m->b3, m->c3)},
        vec3_of(m->a4, m->b4, m->c4)};
}

static double affine_distance(Affine a, Affine b) {
    double sum = vec3_length(vec3_sub(a.origin, b.origin));
    for (int axis = 0; axis < 3; axis++) sum += vec3_length(vec3_sub(a.axes[axis], b.axes[axis]));
    return sum;
}

// Meshes that share a skeleton share its binds.
static bool find_bind(SkinnedModel *model, Bind bind, size_t *index, Error *error) {
    if (bind.joint == NO_JOINT)
        return FAIL(error, "gltf_stray_bone|it is damaged: a bone is not in its scene");
    if (!(affine_distance(bind.place, affine_none()) < 1e9))
        return FAIL(error, "gltf_bad_bone|it is damaged: the place of a bone makes no sense");
    for (*index = 0; *index < model->binds.count; ++*index) {
        const Bind *other = &model->binds.items[*index];
        if (other->joint == bind.joint && affine_distance(other->place, bind.place) == 0)
            return true;
    }
    ARRAY_PUSH(model->binds, bind);
    return model->binds.count <= MODEL_MAX_BINDS ||
           FAIL(error, "gltf_too_many_bones|more than %d bones and parts move it", MODEL_MAX_BINDS);
}

// Keeps the four strongest, the strongest first.
static void add_weight(SkinVertex *vertex, size_t bind, float weight) {
    for (int i = 3; i >= 0 && vertex->weights[i] < weight; i--) {
        if (i < 3) {
            vertex->binds[i + 1] = vertex->binds[i];
            vertex->weights[i + 1] = vertex->weights[i];
        }
        vertex->binds[i] = (float)bind;
        vertex->weights[i] = weight;
    }
}

static bool weigh(Import *import, const struct aiMesh *mesh, int owner, SkinVertex *vertices,
                  Error *error) {
    size_t index = 0;
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        // Assimp gives a bone that moves nothing one weight of nothing.
        if (bone->mNumWeights == 0 || bone->mWeights[0].mWeight == 0) continue;
        Bind bind = {import_find_joint(import, &bone->mName),
                     affine_from_assimp(&bone->mOffsetMatrix)};
        if (!find_bind(import->model, bind, &index, error)) return false;
        for (unsigned n = 0; n < bone->mNumWeights; n++) {
            struct aiVertexWeight pull = bone->mWeights[n];
            if (pull.mVertexId < mesh->mNumVertices)
                add_weight(&vertices[pull.mVertexId], index, fminf(pull.mWeight, 1));
        }
    }
    for (SkinVertex *vertex = vertices; vertex < vertices + mesh->mNumVertices; vertex++) {
        if (vertex->weights[0] == 0) {
            if (!find_bind(import->model, (Bind){owner, affine_none()}, &index, error))
                return false;
            add_weight(vertex, index, 1);
        }
        float *weights = vertex->weights;
        float sum = weights[0] + weights[1] + weights[2] + weights[3];
        for (int i = 0; i < 4; i++) weights[i] /= sum;
    }
    return true;
}

static SkinVertex vertex_of(const struct aiMesh *mesh, unsigned i) {
    SkinVertex vertex = {.colour = {1, 1, 1}};
    vec3_to_floats(vertex.position, vec3_from_assimp(mesh->mVertices[i]));
    if (mesh->mNormals != NULL) vec3_to_floats(vertex.normal, vec3_from_assimp(mesh->mNormals[i]));
    if (mesh->mTextureCoords[0] != NULL) {
        vertex.uv[0] = mesh->mTextureCoords[0][i].x;
        vertex.uv[1] = mesh->mTextureCoords[0][i].y;
    }
    if (mesh->mColors[0] != NULL) {
        struct aiColor4D linear = mesh->mColors[0][i];
        vec3_to_floats(vertex.colour, colour_displayed(linear));
    }
    return vertex;
}

static bool add_mesh(Import *import, const struct aiMesh *mesh, int owner, Error *error) {
    SkinnedModel *model = import->model;
    size_t base = model->vertices.count;
    if (model->surfaces.count == MODEL_MAX_SURFACES)
        return FAIL(error, "gltf_too_many_meshes|it has more than %d meshes", MODEL_MAX_SURFACES);
    if (model->indices.count / 3 + mesh->mNumFaces > MODEL_MAX_TRIANGLES ||
        base + mesh->mNumVertices > 3 * MODEL_MAX_TRIANGLES)
        return FAIL(error, "gltf_too_many_triangles|it has more than %d triangles",
                    MODEL_MAX_TRIANGLES);
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        if (!vec3_is_modest(vec3_from_assimp(mesh->mVertices[i])))
            return FAIL(error,
                        "gltf_bad_vertex|it is damaged: the place of a vertex makes no sense");
        ARRAY_PUSH(model->vertices, vertex_of(mesh, i));
    }
    Surface surface = {.first = model->indices.count};
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        for (int i = 0; i < 3 && face->mNumIndices == 3; i++)
            ARRAY_PUSH(model->indices, (uint32_t)(base + face->mIndices[i]));
    }
    surface.count = model->indices.count - surface.first;
    if (!weigh(import, mesh, owner, &model->vertices.items[base], error) ||
        !import_material(import, import->scene->mMaterials[mesh->mMaterialIndex], &surface, error))
        return false;
    ARRAY_PUSH(model->surfaces, surface);
    return true;
}

bool import_meshes(Import *import, Error *error) {
    for (size_t joint = 0; joint < import->nodes.count; joint++) {
        const struct aiNode *node = import->nodes.items[joint];
        for (unsigned i = 0; i < node->mNumMeshes; i++) {
            if (!add_mesh(import, import->scene->mMeshes[node->mMeshes[i]], (int)joint, error))
                return false;
        }
    }
    return import->model->indices.count > 0 || FAIL(error, "gltf_no_triangles|it has no triangles");
}
