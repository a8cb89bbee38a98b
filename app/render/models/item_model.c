#include "render/models/item_model.h"

enum { TEXELS = 16 };

_Static_assert(4 * TEXELS + 2 + 2 * DIRECTION_COUNT + MISSILE_TILES <= MAX_ITEM_TILES,
               "a drawn bow has a cut-out, two strings and a missile");

typedef struct Grip {
    double size;  // of its longest side, in blocks
    Vec3 foot;    // where the middle of its underside is
    Vec3 degrees; // about that point
} Grip;

static const Grip ON_HAND = {0.2, {{0.01, 0.06, 0.075}}, {{0, 10, 0}}};
static const Grip BED = {0.36, {{0.01, 0.06, 0.075}}, {{0, 55, 0}}};
static const Grip TORCH = {0.4, {{0, -0.03, -0.005}}, {{4, 10, 0}}};
static const Grip FLAT = {0.38, {{0, 0.05, 0.02}}, {{4, -6, 0}}};
static const Grip TOOL = {0.42, {{-0.06, 0.02, 0.13}}, {{0, 105, -25}}};
static const Grip SWORD = {0.48, {{-0.04, -0.01, 0.19}}, {{0, 105, -25}}};
static const Grip DOOR = {0.44, {{0, 0.04, 0.03}}, {{4, -4, 0}}};

// Blocks.
#define BOW_SIZE 0.66
#define NOCKED_LENGTH 0.8
#define STRING_WIDTH 0.008

// In a bow's picture, as add_cut_out builds it: the grip, and the two ends of the string.
static const Vec3 BOW_GRIP = {{11.5 / TEXELS, 11.5 / TEXELS, 0.5 / TEXELS}};
static const Vec3 BOW_ENDS[2] = {{{1.5 / TEXELS, 13.5 / TEXELS, 0.5 / TEXELS}},
                                 {{13.5 / TEXELS, 1.5 / TEXELS, 0.5 / TEXELS}}};

Tile tile_of_face(const Face *face, Vec3 at) {
    Tile tile = {.texture = face->texture,
                 .colour = vec3_from_colour(face->tint),
                 .glows = (face->flags & FACE_GLOWS) != 0};
    for (int i = 0; i < 4; i++) {
        tile.points[i] = vec3_add(at, vec3_from_floats(face->vertices[i].position));
        for (int n = 0; n < 2; n++) tile.uv[i][n] = face->vertices[i].uv[n];
    }
    return tile;
}

// `link` is the one side to which it reaches out, or PART_ALWAYS.
static void add_block(ItemModel *held, const StateInfo *info, Vec3 at, int link) {
    Face faces[MAX_BLOCK_FACES];
    // Stairs show their steps to whoever holds them, and boxes their front.
    Direction facing = info->block->shape == SHAPE_BOXES || info->block->fronted ? MINUS_Z : PLUS_Z;
    int count = block_faces(info, orientation_make(PLUS_Y, facing), faces);
    for (const Face *face = faces; face < faces + count; face++) {
        if (face->link == PART_ALWAYS || face->link == link)
            held->tiles[held->count++] = tile_of_face(face, at);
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

// Its limbs are along Y, and it shoots along Z. Drawing bends them back.
static Affine bow_in_fist(double share) {
    double along = M_SQRT1_2 * BOW_SIZE * (1 - 0.1 * share);
    double ahead = M_SQRT1_2 * BOW_SIZE * (0.8 + 0.3 * share);
    Affine place = {
        {vec3_of(0, -along, ahead), vec3_of(0, along, ahead), vec3_of(-BOW_SIZE / 2, 0, 0)},
        vec3_of(0, 0, 0)};
    place.origin = vec3_sub(vec3_of(0, 0, 0.06), affine_vector(place, BOW_GRIP));
    return place;
}

static void move_tiles(Tile *tiles, int count, Affine place) {
    for (int i = 0; i < 4 * count; i++)
        tiles[i / 4].points[i % 4] = affine_point(place, tiles[i / 4].points[i % 4]);
}

static void add_string(ItemModel *held, Vec3 from, Vec3 to) {
    Vec3 along = vec3_sub(to, from);
    Vec3 across = vec3_of(STRING_WIDTH, 0, 0);
    Affine place = {{across, along, vec3_cross(across, vec3_unit(along))}, from};
    EACH_DIRECTION (side) {
        Tile *tile = &held->tiles[held->count++];
        *tile =
            tile_of_side((Bounds){vec3_of(-0.5, 0, -0.5), vec3_of(0.5, 1, 0.5)}, side, NO_TEXTURE);
        tile->colour = vec3_of(0.93, 0.9, 0.83);
        move_tiles(tile, 1, place);
    }
}

void missile_tiles(const Block *item, double length, Tile tiles[MISSILE_TILES]) {
    static const double corners[4][2] = {
        {0.998, 0.002}, {0.002, 0.002}, {0.002, 0.998}, {0.998, 0.998}};
    for (int i = 0; i < MISSILE_TILES; i++) {
        tiles[i] = (Tile){.texture = item->guises->textures[TEXTURE_SIDE],
                          .colour = vec3_from_colour(item->tint),
                          .glows = item->guises->light > 0};
        for (int n = 0; n < 4; n++) {
            const double *uv = corners[i % 2 == 0 ? n : 3 - n];
            // It is shown slimmer than its picture.
            double aside = 0.2 * length * (uv[0] + uv[1] - 1);
            tiles[i].points[n] =
                vec3_of(aside, i < 2 ? aside : -aside, length * (uv[0] - uv[1] - 1) / 2);
            tiles[i].uv[n][0] = uv[0];
            tiles[i].uv[n][1] = uv[1];
        }
    }
}

void item_model_build_drawn(ItemModel *held, const Content *content, State bow, State missile,
                            double share) {
    const Block *block = content_block(content, bow);
    item_model_build(held, content, bow);
    held->drawn = true;
    held->count = 0;
    add_cut_out(held, block);
    for (int i = 0; i < held->count; i++)
        held->tiles[i].texture = block->guises->textures[TEXTURE_IN_USE];
    Affine place = bow_in_fist(share);
    move_tiles(held->tiles, held->count, place);
    Vec3 ends[2] = {affine_point(place, BOW_ENDS[0]), affine_point(place, BOW_ENDS[1])};
    Vec3 nock = vec3_of(0.02, 0.1, ends[0].z - 0.24 * share);
    for (int i = 0; i < 2; i++) add_string(held, ends[i], nock);
    Tile *nocked = &held->tiles[held->count];
    held->count += MISSILE_TILES;
    missile_tiles(content_block(content, missile), NOCKED_LENGTH, nocked);
    nock.z += 0.94 * NOCKED_LENGTH;
    move_tiles(nocked, MISSILE_TILES, affine_scaled(nock, rotation_none(), 1));
}

void item_model_build(ItemModel *held, const Content *content, State item) {
    const StateInfo *info = content_state(content, item);
    const Block *block = info->block;
    held->item = item;
    held->translucent = block->pass == PASS_TRANSLUCENT;
    held->light = block->guises->light;
    held->drawn = false;
    held->count = 0;
    Vec3 origin = vec3_of(0, 0, 0);
    const Grip *grip = block->shape == SHAPE_TORCH ? &TORCH : &ON_HAND;
    if (block->item.shoots != STATE_AIR) {
        add_cut_out(held, block);
        move_tiles(held->tiles, held->count, bow_in_fist(0));
        held->gripped = true;
        return;
    }
    if (block->item.tool == TOOL_NONE && block->item.damage > 0) {
        add_cut_out(held, block);
        grip = &SWORD;
    } else if (block->item.tool != TOOL_NONE || (block->item.uses > 0 && block->item.armour == 0)) {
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
    } else if (block->shape == SHAPE_BED) {
        for (int variant = VARIANT_FACED; variant <= VARIANT_HEAD; variant++)
            add_block(held, content_state(content, state_with_variant(info, variant)),
                      vec3_of(0, 0, variant), PART_ALWAYS);
        grip = &BED;
    } else if (block->fronted) {
        add_block(held, content_state(content, state_with_variant(info, VARIANT_FACED)), origin,
                  PART_ALWAYS);
    } else if (block->shape == SHAPE_FENCE) {
        add_block(held, info, origin, PLUS_X);
        add_block(held, info, vec3_of(1, 0, 0), MINUS_X);
        grip = &FLAT;
    } else if (block->shape != SHAPE_NONE) {
        add_block(held, info, origin, PART_ALWAYS);
    }
    held->gripped = grip != &ON_HAND && grip != &BED;
    if (held->count > 0) place_in_fist(held, grip);
}
