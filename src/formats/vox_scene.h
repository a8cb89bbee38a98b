// The chunks of a MagicaVoxel .vox, read and checked: its models, scene graph and palette, in its
// own frame, where Z is up. It points into the file's bytes.
#pragma once

#include "base/error.h"
#include "formats/bytes.h"
#include "space/cell.h"

enum { VOX_COLOURS = 256, VOX_SIDE = 256 };

typedef struct VoxModel {
    Cell size;
    size_t count;
    const uint8_t *cells; // x, y, z and a colour index each
} VoxModel;

// Coordinate i of the result is signs[i] * v[axes[i]] + shift[i].
typedef struct VoxTransform {
    uint8_t axes[3];
    int16_t signs[3];
    int32_t shift[3];
} VoxTransform;

extern const VoxTransform VOX_IDENTITY;

// A transform has one child, a group any number and a shape none.
typedef struct VoxNode {
    int32_t id, layer;
    uint32_t model; // a shape's
    uint32_t child_count;
    const uint8_t *children; // their ids
    VoxTransform transform;
    bool is_shape, hidden;
} VoxNode;

typedef struct VoxScene {
    ARRAY(VoxModel) models;
    ARRAY(VoxNode) nodes;          // by id; those on hidden layers are hidden
    uint32_t colours[VOX_COLOURS]; // 0xRRGGBB by colour index
} VoxScene;

// The caller frees the scene, whether this succeeds or not.
bool vox_scene_read(VoxScene *scene, Cursor file, Error *error);
void vox_scene_free(VoxScene *scene);

// NULL if there is no such node.
const VoxNode *vox_scene_node(const VoxScene *scene, int32_t id);
const VoxNode *vox_scene_child(const VoxScene *scene, const VoxNode *node, uint32_t index);
