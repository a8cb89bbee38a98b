// Colours, as 0xRRGGBB in sRGB: of paint and of blocks, and the nearest among fewer.
#pragma once

#include "base/assets.h"
#include "formats/model.h"

static inline int colour_channel(uint32_t colour, int channel) {
    return (int)(colour >> (16 - 8 * channel) & 0xff);
}

// To and from a paint's variant, 0xRGB.
int paint_nearest(uint32_t colour);
uint32_t paint_colour(int variant);

const Block *paint_block(const Content *content, Error *error);
ModelMaterial colour_material(const Block *paint, uint32_t colour);

// Whether a material is only a colour: a file's own, or paint.
bool material_is_plain(const Content *content, const ModelMaterial *material);

// That colour, or else the mean of the block's textures.
uint32_t material_colour(const Content *content, const ModelMaterial *material);

// The bytes of a texture's PNG, which the content owns.
const Asset *texture_file(const Content *content, int texture);

// Grows with how different two colours look; 0 if they are equal.
int colour_distance(uint32_t a, uint32_t b);
