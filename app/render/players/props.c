#include "render/players/props.h"

#include "base/easing.h"

// Seconds, for a prop to catch up with its place.
#define EASING_TIME 0.07

// Blocks. A line sags by a share of its length, and is as wide at any distance.
#define SIGHT 64.0
#define SAG 0.05
#define LINE_WIDTH 0.0016

enum { LINE_PIECES = 12 };

// The tip of what a player holds, from the eye. False if they are not shown.
static bool find_hand(const PropView *view, const Frame *frame, int holder, Vec3 *hand) {
    const Camera *camera = &frame->camera;
    const Player *self = client_player(frame->client);
    if (holder == self->id && view->first_person) {
        Vec3 right = vec3_cross(camera->forward, camera->up);
        // The hand is drawn with a field of view of its own, so this is a place in the picture.
        double half_height = tan(frame->field_of_view * M_PI / 360);
        double aside = 1.03 * clamp(9.0 * frame->width / frame->height / 16, 0.3, 1.15);
        *hand = vec3_step(vec3_step(camera->forward, right, aside * half_height), camera->up,
                          0.2 * half_height);
        return true;
    }
    const Motion *motion = holder == self->id ? &self->motion : NULL;
    for (size_t i = 0; i < view->others->shown.count; i++) {
        if (view->others->shown.items[i].id == holder) motion = view->others->shown.items[i].motion;
    }
    if (motion == NULL) return false;
    Vec3 up = direction_vector(motion->pose.region);
    Vec3 ahead = motion->pose.aim.heading;
    *hand = vec3_step(vec3_sub(motion->pose.eye, camera->eye), up, -0.3);
    *hand = vec3_step(vec3_step(*hand, ahead, 0.5), vec3_cross(ahead, up), 0.38);
    return true;
}

// A ribbon that faces the eye. Both ends are given from there.
static void add_line(ModelDrawer *models, Vec3 from, Vec3 to, Vec3 up, Lighting lighting) {
    Vec3 span = vec3_sub(to, from);
    Vec3 across = vec3_cross(from, span);
    if (vec3_length(across) < 1e-6) return;
    Affine place = affine_scaled(vec3_of(0, 0, 0), rotation_of_degrees(vec3_of(0, 0, 0)), 1);
    for (int piece = 0; piece < LINE_PIECES; piece++) {
        Tile tile = {.colour = vec3_of(1, 1, 1), .texture = NO_TEXTURE};
        for (int i = 0; i < 4; i++) {
            double along = (piece + (i == 1 || i == 2)) / (double)LINE_PIECES;
            Vec3 at = vec3_step(vec3_step(from, span, along), up,
                                -4 * along * (1 - along) * SAG * vec3_length(span));
            tile.points[i] = vec3_step(at, vec3_unit(across),
                                       (i < 2 ? LINE_WIDTH : -LINE_WIDTH) * vec3_length(at));
        }
        model_drawer_add_tile(models, &tile, place, lighting);
    }
}

static void add_block(ModelDrawer *models, const StateInfo *info, Region up, Vec3 centre,
                      Lighting lighting) {
    Face faces[MAX_BLOCK_FACES];
    int count = block_faces(info, orientation_upright(up), faces);
    Affine place = affine_scaled(vec3_sub(centre, vec3_of(0.5, 0.5, 0.5)),
                                 rotation_of_degrees(vec3_of(0, 0, 0)), 1);
    for (const Face *face = faces; face < faces + count; face++) {
        Tile tile = tile_of_face(face, vec3_of(0, 0, 0));
        if (face->link == PART_ALWAYS) model_drawer_add_tile(models, &tile, place, lighting);
    }
}

static Vec3 eased_position(const PropTrails *trails, const Prop *prop, double seconds) {
    for (int i = 0; i < trails->count; i++) {
        if (trails->shown[i].id == prop->id)
            return vec3_lerp(trails->shown[i].position, prop->position,
                             ease_share(fmax(seconds - trails->seconds, 0), EASING_TIME));
    }
    return prop->position;
}

void props_draw(PropTrails *trails, ModelDrawer *models, PropView view, Frame *frame) {
    const Display *display = client_display(frame->client);
    const Volume *volume = client_volume(frame->client);
    ModelStyle style = {.pass = view.pass, .presence = 1};
    PropTrails next = {.count = display->prop_count, .seconds = frame->seconds};
    for (int i = 0; i < display->prop_count; i++) {
        const Prop *prop = &display->props[i];
        Vec3 position = view.still ? prop->position : eased_position(trails, prop, frame->seconds);
        next.shown[i].id = prop->id;
        next.shown[i].position = position;
        Vec3 from_eye = vec3_sub(position, frame->camera.eye);
        if (prop->body != frame->body || vec3_length(from_eye) > SIGHT) continue;
        Region up = space_region_at(&volume->space, position);
        Lighting lighting =
            lighting_of(scenery_light_nearby(client_scenery(frame->client), cell_of(position), 0));
        model_drawer_make_room(models, MAX_BLOCK_FACES + LINE_PIECES, &style, frame);
        add_block(models, content_state(volume->content, prop->state), up, from_eye, lighting);
        Vec3 hand;
        if (find_hand(&view, frame, prop->holder, &hand))
            add_line(models, hand, from_eye, direction_vector(up), lighting);
    }
    *trails = next;
    model_drawer_draw_tiles(models, &style, frame);
}
