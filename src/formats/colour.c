#include "formats/colour.h"

#include "formats/png_file.h"

#include "base/assets.h"

int paint_nearest(uint32_t colour) {
    int variant = 0;
    for (int channel = 0; channel < 3; channel++)
        variant = variant << 4 | (colour_channel(colour, channel) + 8) / 17;
    return variant;
}

uint32_t paint_colour(int variant) {
    return (uint32_t)((variant >> 8) << 16 | (variant >> 4 & 15) << 8 | (variant & 15)) * 17;
}

const Block *paint_block(const Content *content, Error *error) {
    for (size_t i = 0; i < content->blocks.count; i++) {
        if (content->blocks.items[i]->shape == SHAPE_PAINT) return content->blocks.items[i];
    }
    error_set(error, "no_paint|no pack has a paint block to show its colours with");
    return NULL;
}

ModelMaterial colour_material(const Block *paint, uint32_t colour) {
    return (ModelMaterial){.state = block_state(paint, STANCE_NATURAL, paint_nearest(colour)),
                           .is_colour = true,
                           .colour = colour};
}

bool material_is_plain(const Content *content, const ModelMaterial *material) {
    return content_block(content, material->state)->shape == SHAPE_PAINT;
}

const Asset *texture_file(const Content *content, int texture) {
    return content_file(content, content->textures.items[texture]);
}

// Adds up red, green and blue, each weighted by alpha, and alpha itself.
static void sum_texture(const Asset *file, uint64_t sums[4]) {
    int width = 0;
    int height = 0;
    uint8_t(*pixels)[4] =
        (void *)png_file_decode(file->bytes, file->size, &width, &height, &(Error){0});
    size_t count = pixels != NULL ? (size_t)width * (size_t)height : 0;
    for (size_t i = 0; i < count; i++) {
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (uint64_t)pixels[i][channel] * pixels[i][3];
        sums[3] += pixels[i][3];
    }
    free(pixels);
}

uint32_t material_colour(const Content *content, const ModelMaterial *material) {
    if (material->is_colour) return material->colour;
    const StateInfo *info = content_state(content, material->state);
    const Block *block = info->block;
    if (block->shape == SHAPE_PAINT) return paint_colour(info->variant);
    // Grass is known by its top, and a log by its bark.
    uint64_t sums[4] = {0};
    sum_texture(
        texture_file(content, info->guise->textures[block->pillar ? TEXTURE_SIDE : TEXTURE_TOP]),
        sums);
    if (sums[3] == 0) return block->tint;
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        uint64_t tint = (uint64_t)colour_channel(block->tint, channel);
        colour = colour << 8 | (uint32_t)(sums[channel] * tint / (sums[3] * 255));
    }
    return colour;
}

int colour_distance(uint32_t a, uint32_t b) {
    static const int weights[3] = {3, 4, 2};
    int sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        int step = colour_channel(a, channel) - colour_channel(b, channel);
        sum += weights[channel] * step * step;
    }
    return sum;
}
