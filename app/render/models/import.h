// The steps from a file to a SkinnedModel, in their order. Private to the loader.
#pragma once

#include <assimp/scene.h>

#include "render/models/skinned_model.h"

typedef struct Import {
    SkinnedModel *model;
    const char *path; // NULL for the built-in one
    const struct aiScene *scene;
    ARRAY(const struct aiNode *) nodes; // by joint
} Import;

// The whole of a file that the model names by a URI. The caller frees it.
uint8_t *import_read_beside(const Import *import, const char *uri, size_t *size, Error *error);

// Sets `scene`, which is to be released with aiReleaseImport.
bool import_scene(Import *import, Error *error);

bool import_joints(Import *import, Error *error);

// NO_JOINT if there is none of that name.
int import_find_joint(const Import *import, const struct aiString *name);

bool import_meshes(Import *import, Error *error);
bool import_material(Import *import, const struct aiMaterial *material, Surface *surface,
                     Error *error);
bool import_clips(Import *import, Error *error);

// Stands the model up at a player's height, and finds its head, arm and jets.
bool import_anatomy(Import *import, Error *error);

static inline Vec3 vec3_from_assimp(struct aiVector3D from) {
    return vec3_of(from.x, from.y, from.z);
}

// Also false for what is not a number.
static inline bool vec3_is_modest(Vec3 a) { return vec3_dot(a, a) < 1e18; }

// glTF's colours are linear.
static inline Vec3 colour_displayed(struct aiColor4D linear) {
    Vec3 colour = vec3_of(linear.r, linear.g, linear.b);
    for (int i = 0; i < 3; i++) colour.axis[i] = pow(fmin(fmax(colour.axis[i], 0), 1), 1 / 2.2);
    return colour;
}
