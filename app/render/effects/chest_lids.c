#include "render/effects/chest_lids.h"

// Seconds.
#define OPENING_TIME 0.3
#define SHUTTING_TIME 0.16

#define WIDEST_DEGREES 72.0

// Blocks. The lid is the top of the cube, and the rim is what is left round the opening.
#define THICKNESS (2.0 / 16)
#define RIM (1.0 / 16)

void chest_lids_update(ChestLids *lids, const Frame *frame, bool still) {
    OpenChests open;
    furniture_list_open(frame->client, &open);
    double seconds = still ? INFINITY : fabs(frame->seconds - lids->seconds);
    lids->seconds = frame->seconds;
    OpenChests *shown = &lids->chests;
    for (int i = 0; i < open.count && shown->count < MOST_OPEN_CHESTS; i++) {
        if (open_chests_have(shown, open.items[i].cell)) continue;
        lids->openness[shown->count] = 0;
        shown->items[shown->count++] = open.items[i];
    }
    for (int i = shown->count; i-- > 0;) {
        bool opens = open_chests_have(&open, shown->items[i].cell);
        lids->openness[i] =
            clamp(lids->openness[i] + seconds / (opens ? OPENING_TIME : -SHUTTING_TIME), 0, 1);
        if (opens || lids->openness[i] > 0) continue;
        shown->items[i] = shown->items[--shown->count];
        lids->openness[i] = lids->openness[shown->count];
    }
}

// From the unit cell to the chest's, counted from the eye.
static Affine place_of(const OpenChest *chest, const Frame *frame) {
    Affine place = {.origin = vec3_add(vec3_sub(cell_corner(chest->cell), frame->camera.eye),
                                       orientation_turn_point(chest->stance, vec3_of(0, 0, 0)))};
    for (int axis = 0; axis < 3; axis++)
        place.axes[axis] = direction_vector(
            orientation_turn_direction(chest->stance, direction_along(axis, false)));
    return place;
}

// The cube is still there, so its hollow is painted on its top: in steps that lead down into the
// dark.
static void add_hollow(ModelDrawer *models, const StateInfo *info, Affine place,
                       Lighting lighting) {
    static const double shades[4] = {0.62, 0.44, 0.28, 0.16};
    for (int i = 0; i < 4; i++) {
        double in = RIM * (i + 1);
        Bounds box = {vec3_of(in, 0, in), vec3_of(1 - in, 1 + 0.002 * i, 1 - RIM)};
        Tile tile = tile_of_side(box, PLUS_Y, info->guise->textures[TEXTURE_SIDE]);
        tile.colour = vec3_scale(vec3_from_colour(info->block->tint), shades[i]);
        model_drawer_add_tile(models, &tile, place, lighting);
    }
}

static void add_lid(ModelDrawer *models, const StateInfo *info, Affine place, double openness,
                    Lighting lighting) {
    Vec3 hinge = vec3_of(0.5, 1, 0);
    double angle = WIDEST_DEGREES * (1 - (1 - openness) * (1 - openness));
    Rotation turn = rotation_about(vec3_of(1, 0, 0), -angle / 360);
    // A little narrower than the cube, in whose sides it would otherwise flicker.
    Affine swung = affine_scaled(hinge, turn, 0.985);
    swung.origin = affine_point(swung, vec3_scale(hinge, -1));
    Bounds box = {vec3_of(0, 1 - THICKNESS, 0), vec3_of(1, 1, 1)};
    EACH_DIRECTION (side) {
        TextureSlot slot = direction_axis(side) == 1 ? TEXTURE_TOP
                           : side == PLUS_Z          ? TEXTURE_FRONT
                                                     : TEXTURE_SIDE;
        Tile tile = tile_of_side(box, side, info->guise->textures[slot]);
        tile.colour = vec3_scale(vec3_from_colour(info->block->tint), side == MINUS_Y ? 0.8 : 1);
        model_drawer_add_tile(models, &tile, affine_then(swung, place), lighting);
    }
}

void chest_lids_draw(const ChestLids *lids, ModelDrawer *models, ModelPass pass, Frame *frame) {
    const Volume *volume = client_volume(frame->client);
    for (int i = 0; i < lids->chests.count; i++) {
        const OpenChest *chest = &lids->chests.items[i];
        if (!volume_has(volume, box_of_cell(chest->cell))) continue;
        const StateInfo *info = volume_info(volume, chest->cell);
        if (!info->block->lid) continue;
        Cell above = cell_step(chest->cell, orientation_up(chest->stance));
        Lighting lighting =
            lighting_of(scenery_light_nearby(client_scenery(frame->client), above, LIGHT_MAX));
        Affine place = place_of(chest, frame);
        add_hollow(models, info, place, lighting);
        add_lid(models, info, place, lids->openness[i], lighting);
    }
    model_drawer_draw_tiles(models, &(ModelStyle){.pass = pass, .presence = 1}, frame);
}
