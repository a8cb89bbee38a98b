#include "render/avatar/avatar.h"

#include <assert.h>
#include <string.h>

#include "base/easing.h"
#include "render/effects/emitters.h"
#include "render/models/model_loader.h"

// After a longer stall than this many seconds, the rest of it is skipped.
#define LONGEST_STEP 0.25

#define LIGHT_TIME 0.08
#define LYING_TIME 0.7
#define RISING_TIME 0.35

// Blocks, within which other players give off particles.
#define PARTICLE_SIGHT 24.0

void avatar_free(Avatar *avatar) {
    ARRAY_FREE(avatar->others);
    ARRAY_FREE(avatar->furnaces);
    skinned_model_destroy(avatar->own);
    skinned_model_destroy(avatar->built_in);
}

static void require_models(Avatar *avatar) {
    Error error;
    if (avatar_arm(avatar) == NULL) avatar->built_in = skinned_model_load(NULL, &error);
    assert(avatar_arm(avatar) != NULL);
}

bool avatar_load(Avatar *avatar, const char *path, Error *error) {
    bool own = path != NULL && *path != '\0';
    SkinnedModel *model = own ? skinned_model_load(path, error) : NULL;
    if (own && model == NULL) return false;
    skinned_model_destroy(avatar->own);
    avatar->own = model;
    if (!avatar->following) return true;
    require_models(avatar);
    skeleton_pose_animate(&avatar->skeleton, avatar_model(avatar), &avatar->animator);
    return true;
}

// The light of the open cells around the head, each by its nearness.
static void follow_light(Avatar *avatar, const Client *client, double share) {
    const Volume *volume = client_volume(client);
    Vec3 at = avatar->sight.eye;
    Cell first = cell_of(vec3_sub(at, vec3_of(0.5, 0.5, 0.5)));
    Box cells = {first, cell_add(first, cell_at(1, 1, 1))};
    if (!volume_has(volume, cells)) return;
    Light last = (Light)(lround(avatar->sky * LIGHT_MAX) | lround(avatar->lamp * LIGHT_MAX) << 4);
    Vec3 sum = vec3_of(0, 0, 0);
    EACH_CELL (cell, cells) {
        if (volume_info(volume, cell)->optics == OPTICS_OPAQUE) continue;
        Vec3 off = vec3_sub(at, cell_centre(cell));
        Light light = scenery_light_nearby(client_scenery(client), cell, last);
        sum = vec3_step(sum, vec3_of(light_sky(light), light_block(light), LIGHT_MAX),
                        (1 - fabs(off.x)) * (1 - fabs(off.y)) * (1 - fabs(off.z)));
    }
    State held = inventory_hand(&client_player(client)->inventory)->item;
    // Less than when it is placed, so that it reaches only chunks whose quads are unmerged.
    avatar->torch =
        lerp(avatar->torch, 0.85 * content_state(volume->content, held)->light / LIGHT_MAX, share);
    if (sum.z <= 0) return;
    avatar->sky = lerp(avatar->sky, sum.x / sum.z, share);
    avatar->lamp = lerp(avatar->lamp, fmax(sum.y / sum.z, avatar->torch), share);
}

static void fire_jets(Avatar *avatar, const Client *client, double seconds) {
    const Motion *motion = &client_player(client)->motion;
    const SkinnedModel *model = avatar_model(avatar);
    const Body *body = &client_system(client)->bodies[motion->body];
    for (int i = 0; motion->flying && i < model->jet_count; i++) {
        Affine jet = affine_then(skeleton_pose_place(&avatar->skeleton, model->jets[i]),
                                 avatar->animator.place);
        // A model may put its jet anywhere, even outside the range of cells.
        if (!(vec3_length(vec3_sub(jet.origin, avatar->animator.place.origin)) < 8)) continue;
        Thrust thrust = {jet.origin, vec3_unit(vec3_scale(jet.axes[1], -1)), motion->velocity,
                         seconds,
                         body->kind != BODY_STAR && body_space_share(body, jet.origin) < 0.5};
        emit_for_thrust(&avatar->particles, client_volume(client), &thrust);
    }
}

static void stoke_furnaces(Avatar *avatar, const Client *client, double seconds) {
    enum { SMOKE_SIGHT = 20, MOST_SMOKING = 24 };
    const Volume *volume = client_volume(client);
    if (box_distance(volume->space.buildable, avatar->sight.eye) > SMOKE_SIGHT) return;
    if ((avatar->furnaces_due -= seconds) <= 0) {
        furniture_list_burning(client, cell_of(avatar->sight.eye), SMOKE_SIGHT, &avatar->furnaces);
        avatar->furnaces_due = 1;
    }
    double share = fmin(MOST_SMOKING / fmax((double)avatar->furnaces.count, 1), 1);
    for (size_t i = 0; i < avatar->furnaces.count; i++)
        emit_for_furnace(&avatar->particles, volume, avatar->furnaces.items[i], share * seconds);
}

// The view sinks to the pillow, and rises from it again.
static void follow_sleep(Avatar *avatar, const Client *client, Picture *picture, double seconds) {
    bool lying = furniture_find_berth(client, client_player(client), &avatar->berth);
    avatar->reclined =
        clamp(avatar->reclined + seconds / (lying ? LYING_TIME : -RISING_TIME), 0, 1);
    if (vec3_length(vec3_sub(avatar->berth.middle, avatar->sight.eye)) > 3 * PLAYER_REACH)
        avatar->reclined = 0;
    if (avatar->reclined == 0) return;
    picture->camera = camera_in_bed(picture, &avatar->berth, avatar->animator.heading,
                                    smoothstep(0, 1, avatar->reclined));
    picture->hides_hand = true;
    picture->outlines_target = false;
    if (lying) animator_lie_down(&avatar->animator, &avatar->berth);
}

static void start_following(Avatar *avatar, const Player *player, double ticks) {
    require_models(avatar);
    avatar->following = true;
    avatar->ticks = ticks;
    avatar->cursor = player->events.count;
    avatar->others.count = 0;
    avatar->sky = 1;
    avatar->animator.started = avatar->hand.started = false;
    avatar->follow.perspective = PERSPECTIVE_NONE;
    avatar->particles.count = 0;
}

void avatar_follow(Avatar *avatar, const Client *client, Picture *picture) {
    if (picture->perspective == PERSPECTIVE_NONE) {
        avatar->following = false;
        return;
    }
    const Player *player = client_player(client);
    const Volume *volume = client_volume(client);
    double ticks = (double)client_state(client)->tick - picture->early;
    bool starts = !avatar->following;
    if (starts) start_following(avatar, player, ticks);
    if (starts) avatar->effect_cursor = client_effects(client)->count;
    if (avatar->body != player->motion.body) {
        avatar->body = player->motion.body;
        avatar->particles.count = 0;
        avatar->hand.forward = picture->camera.forward;
    }
    double seconds = clamp((ticks - avatar->ticks) * TICK, 0, LONGEST_STEP);
    avatar->ticks = ticks;
    avatar->sight = picture->camera;
    memcpy(avatar->colours, player->colours, sizeof avatar->colours);

    animator_aim(&avatar->animator, player->drawn > 0, seconds);
    animator_update(&avatar->animator, &player->motion, held_item(player), volume, &avatar->sight,
                    picture->early, seconds);
    follow_sleep(avatar, client, picture, seconds);
    skeleton_pose_animate(&avatar->skeleton, avatar_model(avatar), &avatar->animator);
    view_model_update(&avatar->hand, player, volume->content, &avatar->sight, seconds);
    follow_light(avatar, client, starts ? 1 : ease_share(seconds, LIGHT_TIME));
    avatar->particles.carrier = avatar->animator.place.origin;
    particles_advance(&avatar->particles, volume, &client_system(client)->bodies[avatar->body],
                      seconds);
    stoke_furnaces(avatar, client, seconds);
    // Seen from the eyes, a flame only hides what a hovering builder looks down at.
    if (picture->perspective != PERSPECTIVE_FIRST) fire_jets(avatar, client, seconds);
    for (const Event *event; (event = events_next(&player->events, &avatar->cursor)) != NULL;) {
        animator_handle_event(&avatar->animator, event);
        if (event->body == avatar->body) emit_for_event(&avatar->particles, volume, event);
    }
    size_t index = 0;
    for (const Event *event;
         (event = crowd_next_event(&avatar->others, client_others(client), &index, avatar->body,
                                   avatar->sight.eye, PARTICLE_SIGHT)) != NULL;)
        emit_for_event(&avatar->particles, volume, event);
    for (const Effect *effect;
         (effect = effects_next(client_effects(client), &avatar->effect_cursor)) != NULL;) {
        if (effect->has_place && effect->body == avatar->body)
            emit_for_effect(&avatar->particles, volume, effect, vec3_of(0, 0, 0));
    }
    picture->camera =
        follow_camera_update(&avatar->follow, volume, picture, &avatar->animator, seconds);
}
