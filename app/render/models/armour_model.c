#include "render/models/armour_model.h"

#include <stdio.h>
#include <string.h>

// As in tools/player_model/rig.py.
#define TEXEL (1.8 / 58)

// In texels from its joint. One that is paired is given for the left side.
typedef struct Plate {
    BodyPart part;
    bool paired;
    const char *joint;
    Vec3 low, size;
} Plate;

static const Plate PLATES[] = {
    {ON_HEAD, false, "head", {{-10.2, 12, -9.2}}, {{20.4, 4.6, 19.8}}},
    {ON_HEAD, false, "head", {{-9.6, 1, -8.8}}, {{19.2, 11, 9}}},
    {ON_HEAD, false, "head", {{-1.5, 16.6, -8}}, {{3, 2.2, 17}}},
    {ON_HEAD, true, "head", {{7.4, 0, -3.4}}, {{3, 12, 12.6}}},
    {ON_CHEST, false, "spine", {{-8.6, 0.4, -5.8}}, {{17.2, 13, 13.4}}},
    {ON_CHEST, true, "upper_arm", {{-3.4, -3.6, -4.7}}, {{8.2, 7.4, 9.4}}},
    {ON_CHEST, true, "forearm", {{-3.4, -7.3, -3.5}}, {{6.9, 5, 7}}},
    {ON_LEGS, false, "hips", {{-9, -2, -6.1}}, {{18, 3.4, 13}}},
    {ON_LEGS, true, "thigh", {{-3.7, -8, -4.2}}, {{7.3, 7, 8.4}}},
    {ON_LEGS, true, "shin", {{-3.1, -3.8, 1}}, {{5.8, 6.4, 4.2}}},
    {ON_FEET, true, "shin", {{-3.9, -9.3, -4.7}}, {{7.7, 5, 9.4}}},
    {ON_FEET, true, "foot", {{-3.8, -3.9, -4.4}}, {{7.5, 4.6, 11.2}}},
};

// The joint of that name, or else the one on a side; NO_JOINT if there is neither.
static int find_joint(const SkinnedModel *model, const char *name, bool right) {
    char sided[JOINT_NAME_SIZE];
    snprintf(sided, sizeof sided, "%s.%c", name, right ? 'R' : 'L');
    for (size_t i = 0; i < model->joints.count; i++) {
        const char *own = model->joints.items[i].name;
        if (strcmp(own, name) == 0 || strcmp(own, sided) == 0) return (int)i;
    }
    return NO_JOINT;
}

static void make_box(Tile sides[DIRECTION_COUNT], Affine place, const Block *piece) {
    EACH_DIRECTION (side) {
        Tile *tile = &sides[side];
        *tile = tile_of_side((Bounds){vec3_of(0, 0, 0), vec3_of(1, 1, 1)}, side,
                             piece->guises->textures[TEXTURE_IN_USE]);
        tile->colour = vec3_from_colour(piece->tint);
        for (int i = 0; i < 4; i++) {
            tile->points[i] = affine_point(place, tile->points[i]);
            for (int n = 0; n < 2; n++) tile->uv[i][n] = clamp(tile->uv[i][n], 0.002, 0.998);
        }
    }
}

int armour_tiles(const Inventory *inventory, const Content *content, const SkinnedModel *model,
                 const SkeletonPose *skeleton, const Animator *animator,
                 Tile tiles[MAX_ARMOUR_TILES]) {
    int count = 0;
    for (const Plate *plate = PLATES; plate < PLATES + COUNT_OF(PLATES); plate++) {
        State item = inventory->slots[SLOT_ARMOUR + plate->part].item;
        for (int right = 0; item != STATE_AIR && right <= plate->paired; right++) {
            int joint = find_joint(model, plate->joint, right != 0);
            if (joint == NO_JOINT) continue;
            Vec3 low = plate->low;
            if (right != 0) low.x = -low.x - plate->size.x;
            Affine box =
                affine_of(vec3_scale(low, TEXEL), rotation_none(), vec3_scale(plate->size, TEXEL));
            make_box(&tiles[count], affine_then(box, skeleton->joints[joint]),
                     content_block(content, item));
            count += DIRECTION_COUNT;
        }
    }
    for (int i = 0; animator->hurt > 0 && i < count; i++) tiles[i].colour = vec3_of(1, 0.4, 0.35);
    return count;
}
