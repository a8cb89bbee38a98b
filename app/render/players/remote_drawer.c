#include "render/players/remote_drawer.h"

#include <assert.h>

#include "render/effects/blob_shadow.h"
#include "render/effects/cracks.h"
#include "render/models/armour_model.h"
#include "render/models/model_loader.h"

// How many are drawn as the whole model, in the low preset and in the high one.
enum { WHOLE_PLAIN = 16, WHOLE_FINE = 64 };

// Pixels: the least height of a whole model, and the least area of a tile.
#define WHOLE_HEIGHT 24.0
#define LEAST_AREA 0.4

// Blocks from the eye, between which one who stands in the same place fades in.
#define MODEL_GONE 0.5
#define MODEL_WHOLE 0.9

// Blocks. Of players who are nearer to each other than this, as at the start, one is drawn.
#define SAME_PLACE 0.1

void remote_drawer_free(RemoteDrawer *drawer) {
    gpu_model_free(&drawer->gpu);
    skinned_model_destroy(drawer->model);
    ARRAY_FREE(drawer->boxes);
}

static void require_model(RemoteDrawer *drawer) {
    if (drawer->model != NULL) return;
    drawer->model = skinned_model_load(NULL, &(Error){0});
    assert(drawer->model != NULL);
    gpu_model_upload(&drawer->gpu, drawer->model);
    box_model_build(&drawer->boxes, drawer->model);
}

// Poses the skeleton and builds what is held. Returns the model's place, counted from the eye.
static Affine take_pose(RemoteDrawer *drawer, const ShownPlayer *player, const RemoteState *state,
                        const Frame *frame) {
    skeleton_pose_animate(&drawer->skeleton, drawer->model, &state->animator);
    const Content *content = client_content(frame->client);
    if (player->drawn > 0) {
        item_model_build_drawn(&drawer->held, content, player->held,
                               content_block(content, player->held)->item.shoots, player->drawn);
    } else if (drawer->held.item != player->held || drawer->held.drawn) {
        item_model_build(&drawer->held, content, player->held);
    }
    Affine place = state->animator.place;
    place.origin = vec3_sub(place.origin, frame->camera.eye);
    return place;
}

static Affine fist_of(const RemoteDrawer *drawer, Affine place) {
    return affine_then(skeleton_pose_place(&drawer->skeleton, drawer->model->fist), place);
}

static void draw_whole(RemoteDrawer *drawer, const ShownPlayer *player, const RemoteState *state,
                       RemotePass pass, Frame *frame) {
    Affine place = take_pose(drawer, player, state, frame);
    ModelStyle style = {.pass = pass.pass,
                        .lighting = state->lighting,
                        .presence = smoothstep(MODEL_GONE, MODEL_WHOLE, player->distance),
                        .colours = animator_colours(&state->animator, player->colours),
                        .translucent = drawer->held.translucent};
    model_drawer_draw_skinned(pass.models, &drawer->gpu, &drawer->skeleton, place, &style, frame);
    Tile armour[MAX_ARMOUR_TILES];
    int plates = armour_tiles(player->inventory, client_content(frame->client), drawer->model,
                              &drawer->skeleton, &state->animator, armour);
    for (int i = 0; i < plates; i++)
        model_drawer_add_tile(pass.models, &armour[i], place, state->lighting);
    Affine fist = fist_of(drawer, place);
    for (int i = 0; i < drawer->held.count; i++)
        model_drawer_add_tile(pass.models, &drawer->held.tiles[i], fist, state->lighting);
    model_drawer_draw_tiles(pass.models, &style, frame);
}

// Only those that are turned toward the eye, and cover `least` square blocks as seen from it.
static void add_facing(ModelDrawer *models, const Tile *tiles, int count, Affine place,
                       Lighting lighting, double least) {
    Vec3 toward = vec3_unit(vec3_scale(place.origin, -1));
    for (const Tile *tile = tiles; tile < tiles + count; tile++) {
        Vec3 across = affine_vector(place, vec3_sub(tile->points[1], tile->points[0]));
        Vec3 along = affine_vector(place, vec3_sub(tile->points[3], tile->points[0]));
        if (vec3_dot(vec3_cross(across, along), toward) > least)
            model_drawer_add_tile(models, tile, place, lighting);
    }
}

static double pixels_to_a_block(const ShownPlayer *player, const Frame *frame) {
    return frame->height / (2 * tan(frame->field_of_view * M_PI / 360) * player->distance);
}

static void add_boxes(RemoteDrawer *drawer, const ShownPlayer *player, const RemoteState *state,
                      RemotePass pass, Frame *frame) {
    Affine place = take_pose(drawer, player, state, frame);
    double scale = pixels_to_a_block(player, frame);
    // However far off, the head and the trunk are left.
    double least = fmin(LEAST_AREA / (scale * scale), 0.03);
    Tile armour[MAX_ARMOUR_TILES];
    int plates = armour_tiles(player->inventory, client_content(frame->client), drawer->model,
                              &drawer->skeleton, &state->animator, armour);
    model_drawer_make_room(pass.models,
                           DIRECTION_COUNT * (int)drawer->boxes.count + drawer->held.count + plates,
                           &(ModelStyle){.pass = pass.pass, .presence = 1}, frame);
    for (size_t i = 0; i < drawer->boxes.count; i++) {
        const ModelBox *box = &drawer->boxes.items[i];
        Tile sides[DIRECTION_COUNT];
        model_box_sides(box, animator_colours(&state->animator, player->colours), sides);
        add_facing(pass.models, sides, DIRECTION_COUNT,
                   affine_then(drawer->skeleton.binds[box->bind], place), state->lighting, least);
    }
    add_facing(pass.models, armour, plates, place, state->lighting, least);
    // Of a cut-out this leaves the two flat sides.
    add_facing(pass.models, drawer->held.tiles, drawer->held.count, fist_of(drawer, place),
               state->lighting, fmax(least, 0.012));
}

static bool is_drawn(const RemotePlayers *players, size_t index, RemotePass pass,
                     const Frame *frame) {
    const ShownPlayer *player = &players->shown.items[index];
    if (player->distance <= fmax(pass.nearest, MODEL_GONE) || player->distance > pass.farthest)
        return false;
    if (index > 0 && vec3_length(vec3_sub(player[-1].head, player->head)) < SAME_PLACE)
        return false;
    if (pass.pass == MODELS_CASTER) return true;
    return player->in_view &&
           (pass.occlusion == NULL || occlusion_passes_box(pass.occlusion, frame, player->bounds));
}

int remote_drawer_draw(RemoteDrawer *drawer, const RemotePlayers *players, RemotePass pass,
                       Frame *frame) {
    int most_whole = pass.pass == MODELS_PLAIN ? WHOLE_PLAIN : WHOLE_FINE;
    int drawn = 0;
    glDepthMask(GL_TRUE);
    for (size_t i = 0; i < players->shown.count; i++) {
        if (!is_drawn(players, i, pass, frame)) continue;
        const ShownPlayer *player = &players->shown.items[i];
        const RemoteState *state = &players->by_id.items[player->id];
        require_model(drawer);
        // Both tests fail from some player on, so no boxes wait while a whole model is drawn.
        bool whole =
            drawn < most_whole && HEIGHT_STANDING * pixels_to_a_block(player, frame) > WHOLE_HEIGHT;
        if (!whole && pass.pass == MODELS_CASTER) break;
        drawn++;
        if (whole && pass.pass != MODELS_CASTER) {
            glDepthMask(GL_FALSE);
            blob_shadow_add(pass.models, state->animator.place.origin, player->motion->pose.region,
                            PLAYER_BLOB_RADIUS, state->lighting.sky, frame);
            model_drawer_draw_tiles(
                pass.models, &(ModelStyle){.pass = pass.pass, .presence = 1, .translucent = true},
                frame);
            cracks_draw(pass.models, pass.pass, player->digging, state->lighting, frame);
            glDepthMask(GL_TRUE);
        }
        (whole ? draw_whole : add_boxes)(drawer, player, state, pass, frame);
    }
    model_drawer_draw_tiles(pass.models, &(ModelStyle){.pass = pass.pass, .presence = 1}, frame);
    return drawn;
}
