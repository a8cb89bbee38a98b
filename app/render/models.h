// Draws what is not part of the land, lit as the land is: figures, which the card skins, and props,
// which are tiles in the blocks' textures. Positions are counted from the eye.
#pragma once

#include "render/held.h"
#include "render/posture.h"
#include "render/program.h"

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

// A figure on the card. All zero is none.
typedef struct CardFigure {
    const Figure *figure;
    Stream vertices;
    GLuint indices, sheets[FIGURE_MAX_SHEETS];
} CardFigure;

void card_figure_upload(CardFigure *model, const Figure *figure);
void card_figure_free(CardFigure *model);

typedef struct PropVertex {
    float position[3], normal[3];
    float uv[3]; // the last is the texture
    float colour[3];
    float light[3]; // sky, lamp and its own
} PropVertex;

// All zero is ready for use, and has cost nothing yet.
typedef struct Models {
    GLuint programs[MODEL_PASSES][2]; // for props and for figures
    GLuint binds, white;
    Stream props;
    PropVertex *vertices; // the props to be drawn next
    size_t count, capacity;
} Models;

// Gets ready for a pass, and for `tiles` props in any one draw.
bool models_prepare(Models *models, ModelPass pass, size_t tiles, Error *error);
void models_free(Models *models);

typedef struct Showing {
    ModelPass pass;
    Lighting lighting; // of a figure
    double presence;   // the share of its pixels that are drawn
    bool arm_only;     // of a figure
    bool translucent;  // of props
} Showing;

void models_draw_figure(Models *models, const CardFigure *model, const Posture *posture,
                        Affine place, const Showing *showing, Frame *frame);

void models_add_tile(Models *models, const Tile *tile, Affine place, Lighting lighting);

// Those added since the last draw.
void models_draw_tiles(Models *models, const Showing *showing, Frame *frame);
