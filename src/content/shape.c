#include "content/shape.h"

#include <string.h>

#include "base/memory.h"

static const ShapeInfo SHAPES[SHAPE_COUNT] = {
    [SHAPE_NONE] = {"none", FREEDOM_NONE, 1, {NULL}, false, false},
    [SHAPE_CUBE] = {"cube", FREEDOM_UP, 1, {NULL}, true, false},
    [SHAPE_PAINT] = {"paint", FREEDOM_NONE, PAINT_WHITE + 1, {NULL}, true, false},
    [SHAPE_LIQUID] = {"liquid", FREEDOM_NONE, LIQUID_FALLING + 1, {NULL}, false, false},
    [SHAPE_PLANT] = {"plant", FREEDOM_UP, 1, {NULL}, false, false},
    [SHAPE_SLAB] = {"slab", FREEDOM_UP, 1, {NULL}, true, false},
    [SHAPE_STAIRS] = {"stairs", FREEDOM_FACING, 1, {NULL}, true, false},
    [SHAPE_FENCE] = {"fence", FREEDOM_UP, 1, {NULL}, true, true},
    [SHAPE_GATE] = {"gate", FREEDOM_FACING, 2, {"open"}, true, false},
    [SHAPE_PANE] = {"pane", FREEDOM_UP, 1, {NULL}, true, true},
    [SHAPE_DOOR] = {"door", FREEDOM_FACING, 8, {"open", "upper", "mirrored"}, true, false},
    [SHAPE_TRAPDOOR] = {"trapdoor", FREEDOM_FACING, 2, {"open"}, true, false},
    [SHAPE_LADDER] = {"ladder", FREEDOM_FACING, 1, {NULL}, true, false},
    [SHAPE_TORCH] = {"torch", FREEDOM_FACING, 2, {"wall"}, false, false},
    [SHAPE_LANTERN] = {"lantern", FREEDOM_UP, 1, {NULL}, true, false},
    [SHAPE_BED] = {"bed", FREEDOM_UP, VARIANT_HEAD + 1, {NULL}, true, false},
    [SHAPE_BOXES] = {"boxes", FREEDOM_FACING, 1, {NULL}, true, false},
    [SHAPE_ITEM] = {"item", FREEDOM_NONE, 1, {NULL}, false, false},
};

// A part belongs to the variants whose bits under `mask` equal `value`.
typedef struct PartRule {
    Shape shape;
    int mask, value;
    Part part;
} PartRule;

enum { SWING = VARIANT_OPEN | VARIANT_MIRRORED };

static const PartRule PARTS[] = {
    {SHAPE_CUBE, 0, 0, {{0, 0, 0}, {16, 16, 16}, PART_ALWAYS}},
    {SHAPE_PAINT, 0, 0, {{0, 0, 0}, {16, 16, 16}, PART_ALWAYS}},
    {SHAPE_LIQUID, 0, 0, {{0, 0, 0}, {16, 16, 16}, PART_ALWAYS}},
    {SHAPE_PLANT, 0, 0, {{3, 0, 3}, {13, 12, 13}, PART_ALWAYS}},
    {SHAPE_SLAB, 0, 0, {{0, 0, 0}, {16, 8, 16}, PART_ALWAYS}},
    {SHAPE_STAIRS, 0, 0, {{0, 0, 0}, {16, 8, 16}, PART_ALWAYS}},
    {SHAPE_STAIRS, 0, 0, {{0, 8, 8}, {16, 16, 16}, PART_ALWAYS}},
    {SHAPE_FENCE, 0, 0, {{6, 0, 6}, {10, 16, 10}, PART_ALWAYS}},
    {SHAPE_FENCE, 0, 0, {{10, 5, 7}, {16, 8, 9}, PLUS_X}},
    {SHAPE_FENCE, 0, 0, {{10, 11, 7}, {16, 14, 9}, PLUS_X}},
    {SHAPE_FENCE, 0, 0, {{0, 5, 7}, {6, 8, 9}, MINUS_X}},
    {SHAPE_FENCE, 0, 0, {{0, 11, 7}, {6, 14, 9}, MINUS_X}},
    {SHAPE_FENCE, 0, 0, {{7, 5, 10}, {9, 8, 16}, PLUS_Z}},
    {SHAPE_FENCE, 0, 0, {{7, 11, 10}, {9, 14, 16}, PLUS_Z}},
    {SHAPE_FENCE, 0, 0, {{7, 5, 0}, {9, 8, 6}, MINUS_Z}},
    {SHAPE_FENCE, 0, 0, {{7, 11, 0}, {9, 14, 6}, MINUS_Z}},
    {SHAPE_GATE, 0, 0, {{0, 3, 6}, {2, 16, 10}, PART_ALWAYS}},
    {SHAPE_GATE, 0, 0, {{14, 3, 6}, {16, 16, 10}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, 0, {{2, 5, 7}, {14, 8, 9}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, 0, {{2, 11, 7}, {14, 14, 9}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, 0, {{6, 8, 7}, {10, 11, 9}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, VARIANT_OPEN, {{0, 5, 10}, {2, 8, 14}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, VARIANT_OPEN, {{0, 11, 10}, {2, 14, 14}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, VARIANT_OPEN, {{0, 5, 14}, {2, 14, 16}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, VARIANT_OPEN, {{14, 5, 10}, {16, 8, 14}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, VARIANT_OPEN, {{14, 11, 10}, {16, 14, 14}, PART_ALWAYS}},
    {SHAPE_GATE, VARIANT_OPEN, VARIANT_OPEN, {{14, 5, 14}, {16, 14, 16}, PART_ALWAYS}},
    {SHAPE_PANE, 0, 0, {{7, 0, 7}, {9, 16, 9}, PART_ALWAYS}},
    {SHAPE_PANE, 0, 0, {{9, 0, 7}, {16, 16, 9}, PLUS_X}},
    {SHAPE_PANE, 0, 0, {{0, 0, 7}, {7, 16, 9}, MINUS_X}},
    {SHAPE_PANE, 0, 0, {{7, 0, 9}, {9, 16, 16}, PLUS_Z}},
    {SHAPE_PANE, 0, 0, {{7, 0, 0}, {9, 16, 7}, MINUS_Z}},
    {SHAPE_DOOR, VARIANT_OPEN, 0, {{0, 0, 0}, {16, 16, 3}, PART_ALWAYS}},
    {SHAPE_DOOR, SWING, VARIANT_OPEN, {{13, 0, 0}, {16, 16, 16}, PART_ALWAYS}},
    {SHAPE_DOOR, SWING, SWING, {{0, 0, 0}, {3, 16, 16}, PART_ALWAYS}},
    {SHAPE_TRAPDOOR, VARIANT_OPEN, 0, {{0, 0, 0}, {16, 3, 16}, PART_ALWAYS}},
    {SHAPE_TRAPDOOR, VARIANT_OPEN, VARIANT_OPEN, {{0, 0, 13}, {16, 16, 16}, PART_ALWAYS}},
    {SHAPE_LADDER, 0, 0, {{0, 0, 0}, {16, 16, 1}, PART_ALWAYS}},
    {SHAPE_TORCH, VARIANT_WALL, 0, {{7, 0, 7}, {9, 10, 9}, PART_ALWAYS}},
    {SHAPE_TORCH, VARIANT_WALL, VARIANT_WALL, {{7, 3, 0}, {9, 13, 5}, PART_ALWAYS}},
    {SHAPE_LANTERN, 0, 0, {{5, 0, 5}, {11, 8, 11}, PART_ALWAYS}},
    {SHAPE_BED, ~0, 0, {{0, 0, 0}, {16, 4, 16}, PART_ALWAYS}},
    {SHAPE_BED, ~0, 0, {{0, 4, 0}, {16, 8, 10}, PART_ALWAYS}},
    {SHAPE_BED, ~0, 0, {{0, 4, 10}, {16, 7, 16}, PART_ALWAYS}},
    {SHAPE_BED, ~0, 0, {{3, 7, 11}, {13, 8, 15}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_FACED, {{0, 0, 0}, {2, 10, 2}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_FACED, {{14, 0, 0}, {16, 10, 2}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_FACED, {{2, 2, 1}, {14, 9, 2}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_FACED, {{0, 2, 2}, {16, 4, 16}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_FACED, {{0, 4, 2}, {16, 8, 16}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_HEAD, {{0, 0, 14}, {2, 15, 16}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_HEAD, {{14, 0, 14}, {16, 15, 16}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_HEAD, {{2, 2, 14}, {14, 13, 15}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_HEAD, {{0, 2, 0}, {16, 4, 14}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_HEAD, {{0, 4, 0}, {16, 8, 3}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_HEAD, {{0, 4, 3}, {16, 8, 6}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_HEAD, {{1, 4, 6}, {15, 7, 14}, PART_ALWAYS}},
    {SHAPE_BED, ~0, VARIANT_HEAD, {{3, 7, 8}, {13, 9, 13}, PART_ALWAYS}},
};

// Nothing slips between a gate's bars, and an open one is easy to aim at.
static const Part GATEWAY = {{0, 0, 6}, {16, 16, 10}, PART_ALWAYS};

const ShapeInfo *shape_info(Shape shape) { return &SHAPES[shape]; }

bool block_may_face(const Block *block) { return block->fronted || block->shape == SHAPE_BED; }

int block_variants(const Block *block) {
    return block->fronted ? VARIANT_FACED + 1 : SHAPES[block->shape].variants;
}

Freedom block_freedom(const Block *block, int variant) {
    return block_may_face(block) && variant != 0 ? FREEDOM_FACING : SHAPES[block->shape].freedom;
}

bool state_is_half(const StateInfo *info) {
    return info->block->shape == SHAPE_DOOR ||
           (info->block->shape == SHAPE_BED && info->variant != 0);
}

bool half_is_second(const StateInfo *half) {
    return half->block->shape == SHAPE_BED ? half->variant == VARIANT_HEAD
                                           : (half->variant & VARIANT_UPPER) != 0;
}

Direction half_other_side(const StateInfo *half) {
    Direction along = half->block->shape == SHAPE_BED ? orientation_facing(half->stance)
                                                      : orientation_up(half->stance);
    return half_is_second(half) ? direction_opposite(along) : along;
}

int half_other_variant(const StateInfo *half) {
    return half->variant ^
           (half->block->shape == SHAPE_BED ? VARIANT_FACED | VARIANT_HEAD : VARIANT_UPPER);
}

int shape_parts(Shape shape, int variant, const Guise *guise, Part parts[SHAPE_MAX_PARTS]) {
    if (guise->box_count > 0) {
        memcpy(parts, guise->boxes, sizeof guise->boxes);
        return guise->box_count;
    }
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(PARTS) && PARTS[i].shape <= shape; i++) {
        if (PARTS[i].shape == shape && (variant & PARTS[i].mask) == PARTS[i].value)
            parts[count++] = PARTS[i].part;
    }
    return count;
}

bool state_takes_links(const StateInfo *info) {
    Shape shape = info->block->shape;
    return SHAPES[shape].links || shape == SHAPE_GATE || shape == SHAPE_PAINT ||
           (shape == SHAPE_CUBE && !info->block->foliage);
}

static Vec3 part_point(Orientation orientation, const uint8_t point[3]) {
    return orientation_turn_point(orientation,
                                  vec3_of(point[0] / 16.0, point[1] / 16.0, point[2] / 16.0));
}

int state_bounds(const StateInfo *info, Region owner, unsigned links,
                 Bounds bounds[SHAPE_MAX_PARTS]) {
    Shape shape = info->block->shape;
    if (shape == SHAPE_CUBE || shape == SHAPE_PAINT) {
        bounds[0] = (Bounds){vec3_of(0, 0, 0), vec3_of(1, 1, 1)};
        return 1;
    }
    Orientation orientation = state_orientation(info, owner);
    Part parts[SHAPE_MAX_PARTS] = {GATEWAY};
    int part_count =
        shape == SHAPE_GATE ? 1 : shape_parts(shape, info->variant, info->guise, parts);
    int count = 0;
    for (const Part *part = parts; part < parts + part_count; part++) {
        if (part->link != PART_ALWAYS &&
            (links >> orientation_turn_direction(orientation, part->link) & 1) == 0)
            continue;
        Vec3 a = part_point(orientation, part->low);
        Vec3 b = part_point(orientation, part->high);
        bounds[count++] = (Bounds){vec3_of(fmin(a.x, b.x), fmin(a.y, b.y), fmin(a.z, b.z)),
                                   vec3_of(fmax(a.x, b.x), fmax(a.y, b.y), fmax(a.z, b.z))};
    }
    return count;
}

bool state_support(const StateInfo *info, Region owner, Direction *side) {
    Shape shape = info->block->shape;
    bool on_wall = shape == SHAPE_LADDER || (shape == SHAPE_TORCH && info->variant == VARIANT_WALL);
    bool stands = shape == SHAPE_PLANT || shape == SHAPE_TORCH || shape == SHAPE_DOOR ||
                  shape == SHAPE_LANTERN;
    if (!on_wall && !stands) return false;
    *side = orientation_turn_direction(state_orientation(info, owner), on_wall ? MINUS_Z : MINUS_Y);
    return true;
}
