#include "render/effects/dropped_items.h"

// Blocks.
#define SIGHT 40.0
#define MISSILE_LENGTH 0.9
#define MISSILE_DEPTH 0.2 // to which it is seen to go into a block

// The sine of the angle to the line of sight within which a missile is tipped.
#define MISSILE_TILT 0.3

#define MISSILE_GLOW 0.8

enum { MOST_DROPS = 256 };

static Vec3 middle_of(const ItemModel *held) {
    Bounds bounds = {held->tiles[0].points[0], held->tiles[0].points[0]};
    for (int i = 0; i < 4 * held->count; i++)
        bounds = bounds_with(bounds, held->tiles[i / 4].points[i % 4]);
    return vec3_lerp(bounds.low, bounds.high, 0.5);
}

static void add_missile(ModelDrawer *models, const DroppedItem *missile, Vec3 from_eye,
                        Lighting lighting, const Frame *frame) {
    // Seen end on it would vanish, just when it is coming at the player, so there it is tipped.
    double askew = vec3_length(vec3_cross(missile->heading, vec3_unit(from_eye)));
    Vec3 ahead =
        vec3_unit(vec3_step(missile->heading, frame->camera.up, fmin(askew - MISSILE_TILT, 0)));
    Vec3 aside = vec3_unit(
        vec3_cross(ahead, direction_vector((direction_nearest(ahead) + 2) % DIRECTION_COUNT)));
    Affine place = {{aside, vec3_cross(ahead, aside), ahead},
                    vec3_step(from_eye, ahead, MISSILE_DEPTH)};
    // A creature's, which has no count, must be seen in the dark to be dodged.
    if (missile->stack.count == 0) lighting.lamp = fmax(lighting.lamp, MISSILE_GLOW);
    Tile tiles[MISSILE_TILES];
    missile_tiles(content_block(client_content(frame->client), missile->stack.item), MISSILE_LENGTH,
                  tiles);
    for (int i = 0; i < MISSILE_TILES; i++)
        model_drawer_add_tile(models, &tiles[i], place, lighting);
}

// Each but a missile hovers and turns, so that it is seen in grass.
void dropped_items_draw(ModelDrawer *models, ModelPass pass, Frame *frame) {
    const DroppedItems *drops = client_drops(frame->client);
    const Volume *volume = client_volume(frame->client);
    ModelStyle style = {.pass = pass, .presence = 1};
    ItemModel held = {0};
    for (size_t i = 0, drawn = 0; i < drops->count && drawn < MOST_DROPS; i++) {
        const DroppedItem *drop = &drops->items[i];
        Vec3 from_eye = vec3_sub(drop->position, frame->camera.eye);
        double distance = vec3_length(from_eye);
        if (distance > SIGHT || distance < 0.5 || vec3_dot(from_eye, frame->camera.forward) < 0)
            continue;
        Lighting lighting = lighting_of(
            scenery_light_nearby(client_scenery(frame->client), cell_of(drop->position), 0));
        if (drop->is_missile) {
            model_drawer_make_room(models, MISSILE_TILES, &style, frame);
            // One that has just been shot would fill the archer's view.
            if (distance > MISSILE_LENGTH) add_missile(models, drop, from_eye, lighting, frame);
            continue;
        }
        if (held.item != drop->stack.item)
            item_model_build(&held, volume->content, drop->stack.item);
        if (held.count == 0) continue;
        drawn++;
        Region up = space_region_at(&volume->space, drop->position);
        double phase = fmod(frame->seconds / 5 + drop->stack.item * 0.37, 1);
        Rotation turn = rotation_then(rotation_about(vec3_of(0, 1, 0), phase),
                                      region_turn(PLUS_Y, up, vec3_of(1, 0, 0)));
        Affine place = affine_scaled(
            vec3_step(from_eye, direction_vector(up), 0.16 + 0.04 * sin(4 * M_PI * phase)), turn,
            1.15);
        place.origin = affine_point(place, vec3_scale(middle_of(&held), -1));
        model_drawer_make_room(models, held.count, &style, frame);
        for (int n = 0; n < held.count; n++)
            model_drawer_add_tile(models, &held.tiles[n], place, lighting);
    }
    model_drawer_draw_tiles(models, &style, frame);
}
