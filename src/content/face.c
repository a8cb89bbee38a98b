#include "content/face.h"

#include <string.h>

#include "base/memory.h"

// A face in the model's axes.
typedef struct Sheet {
    Vec3 points[4];
    double uv[4][2];
    Direction side;
    int link;
    TextureSlot slot;
} Sheet;

static const int ROUND[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

// Seen from outside with the block upright, the texture is upright too and not mirrored.
static Sheet part_side(const Part *part, Direction side) {
    Vec3 normal = direction_vector(side);
    Vec3 up = direction_axis(side) == 1 ? vec3_of(0, 0, 1) : vec3_of(0, 1, 0);
    Vec3 right = vec3_cross(up, normal);
    Sheet sheet = {.side = side, .link = part->link};
    sheet.slot = side == PLUS_Y ? TEXTURE_TOP : side == MINUS_Y ? TEXTURE_BOTTOM : TEXTURE_SIDE;
    for (int i = 0; i < 4; i++) {
        Vec3 toward = vec3_step(vec3_step(normal, right, ROUND[i][0]), up, ROUND[i][1]);
        for (int axis = 0; axis < 3; axis++) {
            sheet.points[i].axis[axis] =
                (toward.axis[axis] > 0 ? part->high : part->low)[axis] / 16.0;
        }
        Vec3 off_centre = vec3_sub(sheet.points[i], vec3_of(0.5, 0.5, 0.5));
        sheet.uv[i][0] = 0.5 + vec3_dot(off_centre, right);
        sheet.uv[i][1] = 0.5 - vec3_dot(off_centre, up);
    }
    return sheet;
}

// Whether a side of a part lies wholly against one that is always there, or against its link.
static bool side_is_covered(const Part *parts, int count, const Part *part, Direction side) {
    if (part->link == side) return true;
    int axis = direction_axis(side);
    for (const Part *other = parts; other < parts + count; other++) {
        bool covers = other->link == PART_ALWAYS &&
                      (direction_sign(side) > 0 ? other->low[axis] == part->high[axis]
                                                : other->high[axis] == part->low[axis]);
        for (int across = 0; across < 3; across++) {
            covers = covers && (across == axis || (other->low[across] <= part->low[across] &&
                                                   other->high[across] >= part->high[across]));
        }
        if (covers) return true;
    }
    return false;
}

// The hinge is at the left of the texture on both sides of the leaf.
static void dress_door(Sheet *sheet, int variant) {
    sheet->slot = (variant & VARIANT_UPPER) != 0 ? TEXTURE_TOP : TEXTURE_SIDE;
    bool open = (variant & VARIANT_OPEN) != 0;
    for (int i = 0; i < 4 && direction_axis(sheet->side) == (open ? 0 : 2); i++) {
        Vec3 at = sheet->points[i];
        sheet->uv[i][0] = open ? at.z : (variant & VARIANT_MIRRORED) != 0 ? at.x : 1 - at.x;
    }
}

// The frame is low down, and the blanket begins at the foot. The rest is linen.
static TextureSlot bed_slot(const Part *part) {
    return part->low[1] < 4 ? TEXTURE_BOTTOM : part->low[2] < 3 ? TEXTURE_SIDE : TEXTURE_TOP;
}

static void dress(Sheet *sheet, const StateInfo *info, const Part *part) {
    Shape shape = info->block->shape;
    int variant = info->variant;
    if (shape == SHAPE_BED) sheet->slot = bed_slot(part);
    if (info->block->fronted &&
        (variant == VARIANT_FACED ? sheet->side == PLUS_Z : sheet->slot == TEXTURE_SIDE))
        sheet->slot = TEXTURE_FRONT;
    if (shape == SHAPE_DOOR) dress_door(sheet, variant);
    if (shape == SHAPE_BOXES && sheet->side == PLUS_Z) sheet->slot = TEXTURE_FRONT;
    for (int i = 0; i < 4; i++) {
        Vec3 *at = &sheet->points[i];
        if (shape == SHAPE_TORCH && variant == VARIANT_WALL)
            *at = vec3_of(at->x, at->y + 3 / 16.0, at->z - 7 / 16.0 + 0.3 * at->y);
        if (shape == SHAPE_TORCH && sheet->side == MINUS_Y) sheet->uv[i][1] += 7 / 16.0;
        if (shape == SHAPE_LANTERN && direction_axis(sheet->side) == 1) sheet->uv[i][1] -= 5 / 16.0;
        if (shape == SHAPE_LADDER) at->z = 1 / 16.0;
    }
}

static int box_sheets(const StateInfo *info, Sheet *sheets) {
    Shape shape = info->block->shape;
    int variant = info->variant;
    Part parts[SHAPE_MAX_PARTS];
    // A torch on a wall is the standing one, leant over.
    int part_count = shape_parts(shape, shape == SHAPE_TORCH ? 0 : variant, info->guise, parts);
    int count = 0;
    for (const Part *part = parts; part < parts + part_count; part++) {
        EACH_DIRECTION (side) {
            if (side_is_covered(parts, part_count, part, side) ||
                (shape == SHAPE_LADDER && direction_axis(side) != 2))
                continue;
            sheets[count] = part_side(part, side);
            dress(&sheets[count++], info, part);
        }
    }
    return count;
}

// Two crossed sheets, which are drawn from both sides.
static int plant_sheets(Sheet *sheets) {
    for (int n = 0; n < 2; n++) {
        sheets[n] = (Sheet){.side = PLUS_Y, .link = PART_ALWAYS, .slot = TEXTURE_SIDE};
        for (int i = 0; i < 4; i++) {
            double out = 0.36 * ROUND[i][0];
            sheets[n].points[i] =
                vec3_of(0.5 + out, ROUND[i][1] > 0, n == 0 ? 0.5 + out : 0.5 - out);
            sheets[n].uv[i][0] = ROUND[i][0] > 0;
            sheets[n].uv[i][1] = ROUND[i][1] < 0;
        }
    }
    return 2;
}

uint32_t block_tint(const StateInfo *info) {
    if (info->block->shape != SHAPE_PAINT) return info->block->tint;
    uint32_t colour = info->variant;
    return ((colour >> 8) << 16 | (colour >> 4 & 15) << 8 | (colour & 15)) * 17;
}

static Face stand_sheet(const Sheet *sheet, const StateInfo *info, Orientation orientation) {
    const Block *block = info->block;
    bool glows = info->guise->light > 0 && (!block->fronted || sheet->slot == TEXTURE_FRONT);
    Face face = {
        .direction = orientation_turn_direction(orientation, sheet->side),
        .on_border = block->shape != SHAPE_PLANT,
        .link = (uint8_t)(sheet->link == PART_ALWAYS
                              ? PART_ALWAYS
                              : orientation_turn_direction(orientation, (Direction)sheet->link)),
        .flags =
            (uint8_t)((glows ? FACE_GLOWS : 0) | (block->shape == SHAPE_LIQUID ? FACE_LIQUID : 0) |
                      (block->shape == SHAPE_PLANT ? FACE_PLANT : 0) |
                      (block->foliage ? FACE_FOLIAGE : 0) | (block->stacks ? FACE_STACKS : 0) |
                      (direction_axis(sheet->side) != 1 ? FACE_SIDE : 0)),
        .texture = (uint16_t)info->guise->textures[sheet->slot],
        .tint = block_tint(info),
    };
    int axis = direction_axis(face.direction);
    FaceVertex vertices[4];
    int first = 0;
    for (int i = 0; i < 4; i++) {
        Vec3 at = orientation_turn_point(orientation, sheet->points[i]);
        int corner = (at.axis[plane_u_axis(axis)] > 0.5) + 2 * (at.axis[plane_v_axis(axis)] > 0.5);
        vertices[i] = (FaceVertex){{(float)at.x, (float)at.y, (float)at.z},
                                   {(float)sheet->uv[i][0], (float)sheet->uv[i][1]},
                                   (uint8_t)corner};
        face.on_border = face.on_border && at.axis[axis] == (direction_sign(face.direction) > 0);
        if (corner < vertices[first].corner) first = i;
    }
    for (int i = 0; i < 4; i++) face.vertices[i] = vertices[(first + i) % 4];
    bool second_along_u = face.vertices[1].corner == 1;
    if (second_along_u == (face.vertices[1].uv[0] == face.vertices[0].uv[0]))
        face.flags |= FACE_SWAPPED;
    return face;
}

static int compare_directions(const void *a, const void *b) {
    return COMPARE(((const Face *)a)->direction, ((const Face *)b)->direction);
}

int block_faces(const StateInfo *info, Orientation orientation, Face faces[MAX_BLOCK_FACES]) {
    Sheet sheets[MAX_BLOCK_FACES];
    Shape shape = info->block->shape;
    int count = shape == SHAPE_PLANT ? plant_sheets(sheets) : box_sheets(info, sheets);
    for (int i = 0; i < count; i++) faces[i] = stand_sheet(&sheets[i], info, orientation);
    if (shape == SHAPE_CUBE || shape == SHAPE_PAINT || shape == SHAPE_LIQUID) {
        qsort(faces, (size_t)count, sizeof *faces, compare_directions);
    }
    return count;
}
