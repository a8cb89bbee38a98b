#include "render/avatar_drawer.h"

#include "render/ground_shade.h"

// Blocks from the camera, between which the figure and the particles fade in.
#define FIGURE_GONE 0.5
#define FIGURE_WHOLE 0.9
#define PARTICLE_GONE 0.3
#define PARTICLE_WHOLE 1.2

// The share of a held lamp's level that falls on whoever holds it.
#define HELD_LAMPLIGHT 0.8

// No more than three sides of a cube are in sight.
enum { MOST_TILES = 3 * MAX_PARTICLES };

void avatar_drawer_forget(AvatarDrawer *drawer) {
    card_figure_free(&drawer->figure);
    card_figure_free(&drawer->arm);
}

void avatar_drawer_free(AvatarDrawer *drawer) {
    avatar_drawer_forget(drawer);
    models_free(&drawer->models);
}

bool avatar_drawer_prepare(AvatarDrawer *drawer, const Avatar *avatar, bool fine, Error *error) {
    if (drawer->figure.figure == NULL) {
        card_figure_upload(&drawer->figure, avatar_figure(avatar));
        if (avatar_arm(avatar) != avatar_figure(avatar))
            card_figure_upload(&drawer->arm, avatar_arm(avatar));
        posture_rest(&drawer->arm_at_rest, avatar_arm(avatar));
    }
    drawer->pass = fine ? MODELS_FINE : MODELS_PLAIN;
    return models_prepare(&drawer->models, drawer->pass, MOST_TILES, error) &&
           (!fine || models_prepare(&drawer->models, MODELS_CASTER, MOST_TILES, error));
}

static Showing showing_of(const Avatar *avatar, ModelPass pass) {
    const Held *held = &avatar->hand.held;
    double lamp = HELD_LAMPLIGHT * held->light / LIGHT_MAX * (1 - avatar->hand.lowered);
    return (Showing){.pass = pass,
                     .lighting = {avatar->sky, fmax(avatar->lamp, lamp)},
                     .presence = 1,
                     .translucent = held->translucent};
}

static void draw_held(Models *models, const Held *held, Affine fist, const Showing *showing,
                      Frame *frame) {
    for (int i = 0; i < held->count; i++)
        models_add_tile(models, &held->tiles[i], fist, showing->lighting);
    models_draw_tiles(models, showing, frame);
}

static void draw_whole(AvatarDrawer *drawer, const Avatar *avatar, const Showing *showing,
                       Frame *frame) {
    Affine place = avatar->gait.place;
    place.origin = vec3_sub(place.origin, frame->camera.eye);
    models_draw_figure(&drawer->models, &drawer->figure, &avatar->posture, place, showing, frame);
    Affine fist = affine_then(posture_place(&avatar->posture, avatar_figure(avatar)->fist), place);
    Affine shrunk = affine_scaled(vec3_of(0, 0, 0), rotation_none(), 1 - avatar->hand.lowered);
    draw_held(&drawer->models, &avatar->hand.held, affine_then(shrunk, fist), showing, frame);
}

void avatar_draw_caster(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    Showing showing = showing_of(avatar, MODELS_CASTER);
    draw_whole(drawer, avatar, &showing, frame);
}

void avatar_draw_shade(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    Tile tiles[MAX_SHADE_TILES];
    Vec3 soles = avatar->gait.place.origin;
    Region region = world_player(frame->world)->motion.pose.region;
    int count = ground_shade(world_volume(frame->world), soles, region, tiles);
    Affine place = affine_scaled(vec3_sub(soles, frame->camera.eye), rotation_none(), 1);
    for (int i = 0; i < count; i++)
        models_add_tile(&drawer->models, &tiles[i], place, (Lighting){avatar->sky, 0});
    Showing showing = {.pass = drawer->pass, .presence = 1, .translucent = true};
    models_draw_tiles(&drawer->models, &showing, frame);
}

void avatar_draw_figure(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    Showing showing = showing_of(avatar, drawer->pass);
    showing.presence = smoothstep(FIGURE_GONE, FIGURE_WHOLE, avatar->chase.distance);
    if (showing.presence > 0) draw_whole(drawer, avatar, &showing, frame);
}

void avatar_draw_hand(AvatarDrawer *drawer, const Avatar *avatar, Frame *frame) {
    const Figure *figure = avatar_arm(avatar);
    Showing showing = showing_of(avatar, drawer->pass);
    showing.arm_only = true;
    HandPlace place = hand_place(&avatar->hand, &avatar->gait, &frame->camera,
                                 (double)frame->width / frame->height);
    Affine to_fist = affine_inverse(posture_place(&drawer->arm_at_rest, figure->fist));
    models_draw_figure(&drawer->models,
                       figure == drawer->arm.figure ? &drawer->arm : &drawer->figure,
                       &drawer->arm_at_rest, affine_then(to_fist, place.fist), &showing, frame);
    draw_held(&drawer->models, &avatar->hand.held, place.item, &showing, frame);
}

static void add_cube(Models *models, const Particle *particle, Affine place, Lighting lighting) {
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
        models_add_tile(models, &tile, place, lighting);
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
        Light light = world_light_nearby(frame->world, cell_of(at), otherwise);
        add_cube(&drawer->models, particle, affine_scaled(from_eye, particle->turn, size),
                 (Lighting){(double)light_sky(light) / LIGHT_MAX,
                            (double)light_block(light) / LIGHT_MAX});
    }
    models_draw_tiles(&drawer->models, &(Showing){.pass = drawer->pass, .presence = 1}, frame);
}
