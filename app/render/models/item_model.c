#include "render/models/item_model.h"

enum { TEXELS = 16 };

typedef struct Grip {
    double size;  // of its longest side, in blocks
    Vec3 foot;    // where the middle of its underside is
    Vec3 degrees; // about that point
} Grip;

static const Grip ON_HAND = {0.2, {{0.01, 0.06, 0.075}}, {{0, 10, 0}}};
static const Grip TORCH = {0.4, {{0, -0.03, -0.005}}, {{4, 10, 0}}};
static const Grip FLAT = {0.38, {{0, 0.05, 0.02}}, {{4, -6, 0}}};
static const Grip TOOL = {0.42, {{-0.06, 0.02, 0.13}}, {{0, 105, -25}}};
static const Grip DOOR = {0.44, {{0, 0.04, 0.03}}, {{4, -4, 0}}};

// `link` is the one side to which it reaches out, or PART_ALWAYS.
static void add_block(ItemModel *held, const StateInfo *info, Vec3 at, int link) {
    Face faces[MAX_BLOCK_FACES];
    // Stairs show their steps to whoever holds them, and boxes their front.
    Direction facing = info->block->shape == SHAPE_BOXES ? MINUS_Z : PLUS_Z;
    int count = block_faces(info, orientation_make(PLUS_Y, facing), faces);
    for (const Face *face = faces; face < faces + count; face++) {
        if (face->link != PART_ALWAYS && face->link != link) continue;
        Tile *tile = &held->tiles[held->count++];
        *tile = (Tile){.texture = face->texture,
                       .colour = vec3_from_colour(face->tint),
                       .glows = (face->flags & FACE_GLOWS) != 0};
        for (int i = 0; i < 4; i++) {
            tile->points[i] = vec3_add(at, vec3_from_floats(face->vertices[i].position));
            for (int n = 0; n < 2; n++) tile->uv[i][n] = face->vertices[i].uv[n];
        }
    }
}

// The side of a box in texels that faces along `side`. Each of its points shows the texel that is
// just inside it.
static void add_slice(ItemModel *held, const Block *block, Bounds box, Direction side) {
    int axis = direction_axis(side);
    int sign = direction_sign(side);
    Tile *tile = &held->tiles[held->count++];
    *tile = (Tile){.texture = block->guises->textures[TEXTURE_SIDE],
                   .colour = vec3_from_colour(block->tint),
                   .glows = block->guises->light > 0};
    for (int i = 0; i < 4; i++) {
        int corner = sign > 0 ? i : 3 - i;
        Vec3 at = sign > 0 ? box.high : box.low;
        int first = (axis + 1) % 3;
        int second = (axis + 2) % 3;
        at.axis[first] = (corner == 1 || corner == 2 ? box.high : box.low).axis[first];
        at.axis[second] = (corner >= 2 ? box.high : box.low).axis[second];
        tile->points[i] = vec3_scale(at, 1.0 / TEXELS);
        at.axis[axis] -= 0.5 * sign;
        // Held, it is seen from behind.
        tile->uv[i][0] = 1 - clamp(at.x, 0.01, TEXELS - 0.01) / TEXELS;
        tile->uv[i][1] = 1 - clamp(at.y, 0.01, TEXELS - 0.01) / TEXELS;
    }
}

// Every row and column gets its two sides, of which the texture's holes leave the rim.
static void add_cut_out(ItemModel *held, const Block *block) {
    EACH_DIRECTION (side) {
        int axis = direction_axis(side);
        for (int i = 0; i < (axis == 2 ? 1 : TEXELS); i++) {
            Bounds box = {vec3_of(0, 0, 0), vec3_of(TEXELS, TEXELS, 1)};
            box.low.axis[axis] = i;
            box.high.axis[axis] = i + 1;
            add_slice(held, block, box, side);
        }
    }
}

static void place_in_fist(ItemModel *held, const Grip *grip) {
    Bounds bounds = {held->tiles[0].points[0], held->tiles[0].points[0]};
    for (int i = 0; i < 4 * held->count; i++)
        bounds = bounds_with(bounds, held->tiles[i / 4].points[i % 4]);
    Vec3 size = vec3_sub(bounds.high, bounds.low);
    Vec3 foot = vec3_add(bounds.low, vec3_of(size.x / 2, 0, size.z / 2));
    Affine place = affine_scaled(grip->foot, rotation_of_degrees(grip->degrees),
                                 grip->size / fmax(size.x, fmax(size.y, size.z)));
    for (int i = 0; i < 4 * held->count; i++) {
        Vec3 *point = &held->tiles[i / 4].points[i % 4];
        *point = affine_point(place, vec3_sub(*point, foot));
    }
}

void item_model_build(ItemModel *held, const Content *content, State item) {
    const StateInfo *info = content_state(content, item);
    const Block *block = info->block;
    held->item = item;
    held->translucent = block->pass == PASS_TRANSLUCENT;
    held->light = block->guises->light;
    held->count = 0;
    Vec3 origin = vec3_of(0, 0, 0);
    const Grip *grip = block->shape == SHAPE_TORCH ? &TORCH : &ON_HAND;
    if (block->item.tool != TOOL_NONE) {
        add_cut_out(held, block);
        grip = &TOOL;
    } else if (block->shape == SHAPE_ITEM || block->shape == SHAPE_PLANT ||
               block->shape == SHAPE_LADDER || block->shape == SHAPE_PANE) {
        add_cut_out(held, block);
        grip = &FLAT;
    } else if (block->shape == SHAPE_DOOR) {
        add_block(held, content_state(content, state_with_variant(info, 0)), origin, PART_ALWAYS);
        add_block(held, content_state(content, state_with_variant(info, VARIANT_UPPER)),
                  vec3_of(0, 1, 0), PART_ALWAYS);
        grip = &DOOR;
    } else if (block->shape == SHAPE_FENCE) {
        add_block(held, info, origin, PLUS_X);
        add_block(held, info, vec3_of(1, 0, 0), MINUS_X);
        grip = &FLAT;
    } else if (block->shape != SHAPE_NONE) {
        add_block(held, info, origin, PART_ALWAYS);
    }
    held->gripped = grip != &ON_HAND;
    if (held->count > 0) place_in_fist(held, grip);
}
