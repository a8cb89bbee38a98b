// Draws creatures. Each box is an instance of one cube, so any number of them take a single call.
#pragma once

#include "render/creatures/shown_creatures.h"
#include "render/view/occlusion.h"

// As creature.vert reads it.
typedef struct BoxInstance {
    vec4 axes[3]; // from the eye, for one pixel; w: the box's centre
    vec4 size;    // pixels; w: how much it is grown
    vec4 skin;    // its corner, the layer, and -1 if it is mirrored or else 1
    vec4 light;   // sky, lamp, and 1 if it glows; w: the file's pixels to one of the model's
    vec4 flash;   // a colour; w: its strength
} BoxInstance;

// All zero is ready for use, and has cost nothing yet.
typedef struct CreatureDrawer {
    GLuint programs[MODEL_PASSES];
    VertexStream boxes;
    GLuint indices, skins;
    int skin_side;               // of the largest
    int skin_sides[MAX_SPECIES]; // 0 until it is uploaded
    ARRAY(BoxInstance) instances;
} CreatureDrawer;

void creature_drawer_free(CreatureDrawer *drawer);

// Builds and uploads whatever these need and is still missing.
bool creature_drawer_prepare(CreatureDrawer *drawer, const ShownCreatures *shown,
                             const Content *content, bool fine, Error *error);

typedef struct CreaturePass {
    ModelPass pass;
    double nearest, farthest;   // blocks; those between are drawn
    const Occlusion *occlusion; // may be NULL
} CreaturePass;

// Returns how many it drew.
int creature_drawer_draw(CreatureDrawer *drawer, const ShownCreatures *shown, CreaturePass pass,
                         Frame *frame);

// The depth mask must be off.
void creature_blobs_draw(ModelDrawer *models, const ShownCreatures *shown, CreaturePass pass,
                         Frame *frame);
