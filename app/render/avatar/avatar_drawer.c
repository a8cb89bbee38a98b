#include "render/avatar/avatar_drawer.h"

#include "render/effects/blob_shadow.h"
#include "render/models/armour_model.h"

// Blocks from the camera, between which the model and the particles fade in.
#define MODEL_GONE 0.5
#define MODEL_WHOLE 0.9
#define PARTICLE_GONE 0.3
#define PARTICLE_WHOLE 1.2

_Static_assert(3 * MAX_PARTICLES <= MAX_TILES, "three sides of each particle are in sight");

void avatar_drawer_forget(AvatarDrawer *drawer) {
    gpu_model_free(&drawer->model);
    gpu_model_free(&drawer->arm);
}

bool avatar_drawer_prepare(AvatarDrawer *drawer, const Avatar *avatar, bool fine, Error *error) {
    if (drawer->model.model == NULL) {
        gpu_model_upload(&drawer->model, avatar_model(avatar));
        if (avatar_arm(avatar) != avatar_model(avatar))
            gpu_model_upload(&drawer->arm, avatar_arm(avatar));
        skeleton_pose_rest(&drawer->arm_at_rest, avatar_arm(avatar));
    }
    drawer->pass = fine ? MODELS_FINE : MODELS_PLAIN;
    return model_drawer_prepare(drawer->models, fine, error);
}

static ModelStyle style_of(const Avatar *avatar, ModelPass pass) {
    const ItemModel *held = &avatar->hand.held;
    double lamp = HELD_LAMPLIGHT * held->light / LIGHT_MAX * (1 - avatar->hand.lowered);
    return (ModelStyle){.pass = pass,
                        .lighting = {avatar->sky, fmax(avatar->lamp, lamp)},
                        .presence = 1,
                        .colours = animator_colours(&avatar->animator, avatar->colours),
                        .translucent = held->translucent};
}

static void draw_held(ModelDrawer *models, const ItemModel *held, Affine fist,
                      const ModelStyle *style, Frame *frame) {
    for (int i = 0; i < held->count; i++)
        model_drawer_add_tile(models, &held->tiles[i], fist, style->lighting);
    model_drawer_draw_tiles(models, style, frame);
}

// The plates are made to fit the built-in model.
static void draw_armour(AvatarDrawer *drawer, const Avatar *avatar, Affine place, ModelStyle style,
                        Frame *frame) {
    if (avatar->own != NULL) return;
    Tile tiles[MAX_ARMOUR_TILES];
    int count =
        armour_tiles(&client_player(frame->client)->inventory, client_content(frame->client),
                     avatar->built_in, &avatar->skeleton, &avatar->animator, tiles);
    for (int i = 0; i < count; i++)
        model_drawer_add_tile(drawer->models, &tiles[i], place, style.lighting);
    style.translucent = false;
    model_drawer_draw_tiles(drawer->models, &style, frame);
}

static void draw_whole(AvatarDrawer *drawer, const Avatar *avatar, const ModelStyle *style,
                       Frame *frame) {
    Affine place = avatar->animator.place;
    place.origin = vec3_sub(place.origin, frame->camera.eye);
    model_drawer_draw_skinned(drawer->models, &drawer->model, &avatar->skeleton, place, style,
                              frame);
    draw_armour(drawer, avatar, place, *style, frame);
    Affine fist =
        affine_then(skeleton_pose_place(&avatar->skeleton, avatar_model(avatar)->fist), place);
    Affine shrunk = affine_scaled(vec3_of(0, 0, 0), rotation_none(), 1 - avatar->hand.lowered);
    draw_held(drawer->models, &avatar->hand.held, affine_then(shrunk, fist), style, frame);
}

void avatar_draw_caster(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    ModelStyle style = style_of(avatar, MODELS_CASTER);
    draw_whole(drawer, avatar, &style, frame);
}

void avatar_draw_blob_shadow(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    blob_shadow_add(drawer->models, avatar->animator.place.origin,
                    client_player(frame->client)->motion.pose.region, PLAYER_BLOB_RADIUS,
                    avatar->sky, frame);
    ModelStyle style = {.pass = drawer->pass, .presence = 1, .translucent = true};
    model_drawer_draw_tiles(drawer->models, &style, frame);
}

void avatar_draw_model(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    ModelStyle style = style_of(avatar, drawer->pass);
    style.presence = smoothstep(MODEL_GONE, MODEL_WHOLE, avatar->follow.distance);
    if (style.presence > 0) draw_whole(drawer, avatar, &style, frame);
}

void avatar_draw_hand(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    const SkinnedModel *model = avatar_arm(avatar);
    ModelStyle style = style_of(avatar, drawer->pass);
    style.arm_only = true;
    ViewModelPlace place = view_model_place(&avatar->hand, &avatar->animator, &frame->camera,
                                            (double)frame->width / frame->height);
    Affine to_fist = affine_inverse(skeleton_pose_place(&drawer->arm_at_rest, model->fist));
    model_drawer_draw_skinned(
        drawer->models, model == drawer->arm.model ? &drawer->arm : &drawer->model,
        &drawer->arm_at_rest, affine_then(to_fist, place.fist), &style, frame);
    draw_held(drawer->models, &avatar->hand.held, place.item, &style, frame);
}

static void add_cube(ModelDrawer *models, const Particle *particle, Affine place,
                     Lighting lighting) {
    static const int corners[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Tile tile = {.texture = particle->texture,
                 .colour = particle_colour(particle),
                 .glows = particle->glows};
    for (int axis = 0; axis < 3; axis++) {
        double side = vec3_dot(place.axes[axis], place.origin) < 0 ? 1 : -1;
        for (int i = 0; i < 4; i++) {
            tile.points[i].axis[axis] = side / 2;
            tile.points[i].axis[(axis + 1) % 3] = side * (corners[i][0] - 0.5);
            tile.points[i].axis[(axis + 2) % 3] = corners[i][1] - 0.5;
            for (int n = 0; n < 2; n++)
                tile.uv[i][n] = particle->uv[n] + particle->span * lerp(0.01, 0.99, corners[i][n]);
        }
        model_drawer_add_tile(models, &tile, place, lighting);
    }
}

void avatar_draw_particles(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    const Particles *particles = &avatar->particles;
    Light otherwise = (Light)lround(avatar->sky * LIGHT_MAX);
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        Vec3 at = particle_position(particles, particle);
        Vec3 from_eye = vec3_sub(at, frame->camera.eye);
        double size = particle_size(particle) *
                      smoothstep(PARTICLE_GONE, PARTICLE_WHOLE, vec3_length(from_eye));
        if (size == 0 || vec3_dot(from_eye, frame->camera.forward) < 0) continue;
        Light light = scenery_light_nearby(client_scenery(frame->client), cell_of(at), otherwise);
        add_cube(drawer->models, particle, affine_scaled(from_eye, particle->turn, size),
                 lighting_of(light));
    }
    model_drawer_draw_tiles(drawer->models, &(ModelStyle){.pass = drawer->pass, .presence = 1},
                            frame);
}
