// Draws what is not part of the land, lit as the land is: models, which the GPU skins, and props,
// which are tiles in the blocks' textures. Positions are counted from the eye.
#pragma once

#include "render/gl/program.h"
#include "render/models/item_model.h"
#include "render/models/skeleton_pose.h"

typedef enum ModelPass {
    MODELS_PLAIN,
    MODELS_FINE,   // with shadows and several samples a pixel
    MODELS_CASTER, // into the shadow map
    MODEL_PASSES
} ModelPass;

// Sky light and block light, 0 to 1.
typedef struct Lighting {
    double sky, lamp;
} Lighting;

// The share of a held lamp's level that falls on whoever holds it.
#define HELD_LAMPLIGHT 0.8

static inline Lighting lighting_of(Light light) {
    return (Lighting){(double)light_sky(light) / LIGHT_MAX, (double)light_block(light) / LIGHT_MAX};
}

// A model on the GPU. All zero is none.
typedef struct GpuModel {
    const SkinnedModel *model;
    VertexStream vertices;
    GLuint indices, textures[MODEL_MAX_TEXTURES];
} GpuModel;

void gpu_model_upload(GpuModel *gpu, const SkinnedModel *model);
void gpu_model_free(GpuModel *gpu);

typedef struct PropVertex {
    float position[3], normal[3];
    float uv[3]; // the last is the texture
    float colour[3];
    float light[3]; // sky, lamp and its own
} PropVertex;

// All zero is ready for use, and has cost nothing yet.
typedef struct ModelDrawer {
    GLuint programs[MODEL_PASSES][2]; // for props and for models
    GLuint binds, white;
    VertexStream props;
    PropVertex *vertices; // the props to be drawn next
    size_t count, capacity;
} ModelDrawer;

// In any one draw.
enum { MAX_TILES = 2304 };

// Gets ready for MODELS_PLAIN or, if `fine`, for the two other passes.
bool model_drawer_prepare(ModelDrawer *models, bool fine, Error *error);
void model_drawer_free(ModelDrawer *models);

typedef struct ModelStyle {
    ModelPass pass;
    Lighting lighting;       // of a model
    double presence;         // the share of its pixels that are drawn
    bool arm_only;           // of a model
    bool translucent;        // of props
    const uint32_t *colours; // of a model, as a Player has them; or NULL
} ModelStyle;

void model_drawer_draw_skinned(ModelDrawer *models, const GpuModel *gpu,
                               const SkeletonPose *skeleton, Affine place, const ModelStyle *style,
                               Frame *frame);

void model_drawer_add_tile(ModelDrawer *models, const Tile *tile, Affine place, Lighting lighting);

// Draws those that have been added, if so many more would not fit.
void model_drawer_make_room(ModelDrawer *models, int tiles, const ModelStyle *style, Frame *frame);

// Those added since the last draw.
void model_drawer_draw_tiles(ModelDrawer *models, const ModelStyle *style, Frame *frame);
