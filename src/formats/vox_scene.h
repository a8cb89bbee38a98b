// The chunks of a MagicaVoxel .vox, read and checked: its models, scene graph and palette, in its
// own frame, where Z is up. The cells themselves are left in the file.
#pragma once

#include "base/memory.h"
#include "formats/source.h"
#include "space/cell.h"

enum { VOX_COLOURS = 256, VOX_SIDE = 256 };

typedef struct VoxModel {
    Cell size;
    Cursor cells; // x, y, z and a colour index each; not yet checked against the size
} VoxModel;

static inline size_t vox_model_count(const VoxModel *model) { return model->cells.left / 4; }

// Coordinate i of the result is signs[i] * v[axes[i]] + shift[i].
typedef struct VoxTransform {
    uint8_t axes[3];
    int16_t signs[3];
    int32_t shift[3];
} VoxTransform;

#define VOX_IDENTITY                                                                               \
    {                                                                                              \
        .axes = {0, 1, 2}, .signs = { 1, 1, 1 }                                                    \
    }

// A transform has one child, a group any number and a shape none.
typedef struct VoxNode {
    int32_t id, layer;
    uint32_t model;                    // a shape's
    uint32_t first_child, child_count; // in the scene's list
    VoxTransform transform;
    bool is_shape, hidden;
} VoxNode;

typedef struct VoxScene {
    ARRAY(VoxModel) models;
    ARRAY(VoxNode) nodes;          // by id; those on hidden layers are hidden
    ARRAY(int32_t) children;       // their ids
    uint32_t colours[VOX_COLOURS]; // 0xRRGGBB by colour index
} VoxScene;

// The caller frees the scene, whether this succeeds or not.
bool vox_scene_read(VoxScene *scene, Cursor file, Error *error);
void vox_scene_free(VoxScene *scene);

// NULL if there is no such node.
const VoxNode *vox_scene_node(const VoxScene *scene, int32_t id);
const VoxNode *vox_scene_child(const VoxScene *scene, const VoxNode *node, uint32_t index);
