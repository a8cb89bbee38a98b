#include "render/players/remote_players.h"

#include "base/easing.h"
#include "render/players/player_light.h"
#include "sim/player/bow.h"

// Seconds: after which a player who was out of sight is not eased from where they were, between two
// probes of the light at one place, and for the light to change.
#define LONGEST_STEP 0.25
#define PROBE_PERIOD 0.5
#define LIGHT_TIME 0.12

// Seconds in which a step that came early or late is evened out, and the most blocks that it may
// be.
#define JITTER_TIME 0.15
#define MOST_JITTER 0.6

// Blocks: round the middle of the box, for any pose; and within which a shadow may reach the view.
#define MODEL_RADIUS 1.4
#define SHADOW_REACH 12.0

void remote_players_free(RemotePlayers *players) {
    ARRAY_FREE(players->by_id);
    ARRAY_FREE(players->shown);
}

static void follow_light(RemoteState *state, const ShownPlayer *player, const Client *client,
                         double share) {
    const Pose *pose = &player->motion->pose;
    Cell cell = cell_of(pose_anchor(pose));
    if (share == 1 || !cell_equal(cell, state->probed_from) ||
        (state->ticks - state->probed_at) * TICK > PROBE_PERIOD) {
        state->probed = light_on_player(client, pose->soles, pose->region);
        state->probed_from = cell;
        state->probed_at = state->ticks;
    }
    double torch =
        HELD_LAMPLIGHT * content_state(client_content(client), player->held)->light / LIGHT_MAX;
    state->lighting.sky = lerp(state->lighting.sky, state->probed.sky, share);
    state->lighting.lamp = lerp(state->lighting.lamp, fmax(state->probed.lamp, torch), share);
}

// Moves reach a server in bursts, so in one tick a player may make two and in the next none.
// Returns how far from `eye` to show them, so that they keep to their velocity.
static Vec3 even_out(RemoteState *state, const Motion *motion, Vec3 eye, double seconds,
                     bool starts) {
    Vec3 off = vec3_sub(vec3_step(state->eye, motion->velocity, seconds), eye);
    double length = vec3_length(off);
    bool leapt = starts || length > 4 * MOST_JITTER;
    off = leapt ? vec3_of(0, 0, 0)
                : vec3_scale(off, (1 - ease_share(seconds, JITTER_TIME)) * MOST_JITTER /
                                      fmax(length, MOST_JITTER));
    state->eye = vec3_add(eye, off);
    return off;
}

static void follow(RemoteState *state, ShownPlayer *player, const Events *events,
                   const Frame *frame, double early, bool still) {
    double ticks = frame->seconds * TICKS_PER_SECOND;
    double seconds = fmax((ticks - state->ticks) * TICK, 0);
    bool starts = still || !state->animator.started || seconds > LONGEST_STEP;
    if (starts) {
        // So that a crowd neither breathes nor steps as one.
        double phase = frame->seconds + player->id * 0.37;
        state->animator = (Animator){.seconds = phase, .stride = fmod(phase, 1)};
        state->cursor = events->count;
        seconds = 0;
    }
    state->ticks = ticks;
    for (const Event *event; (event = events_next(events, &state->cursor)) != NULL;)
        animator_handle_event(&state->animator, event);
    Camera view = camera_of(player->motion, player->motion->pose.aim, early);
    animator_aim(&state->animator, player->drawn > 0, still ? 1 : seconds);
    animator_update(&state->animator, player->motion, player->held, client_volume(frame->client),
                    &view, early, seconds);
    Vec3 off = even_out(state, player->motion, view.eye, seconds, starts);
    state->animator.place.origin = vec3_add(state->animator.place.origin, off);
    if (player->lying) animator_lie_down(&state->animator, &player->berth);
    if (!player->lying) player->head = vec3_add(player->head, off);
    follow_light(state, player, frame->client, starts ? 1 : ease_share(seconds, LIGHT_TIME));
}

// False if the picture has nothing of them.
static bool locate(ShownPlayer *player, const Frame *frame, const Frustum *frustum, double early) {
    const Motion *motion = player->motion;
    if (motion->body != frame->body) return false;
    player->head = vec3_sub(vec3_step(motion->pose.eye, motion->stride, -early), frame->camera.eye);
    Vec3 middle = vec3_step(player->head, vec3_sub(motion->pose.soles, motion->pose.eye), 0.5);
    if (player->lying) {
        middle = vec3_sub(player->berth.middle, frame->camera.eye);
        player->head =
            vec3_step(vec3_step(middle, player->berth.toward_head, 0.6), player->berth.up, 0.3);
    }
    player->distance = vec3_length(player->head);
    Vec3 reach = vec3_of(MODEL_RADIUS, MODEL_RADIUS, MODEL_RADIUS);
    player->bounds = (Bounds){vec3_sub(middle, reach), vec3_add(middle, reach)};
    player->in_view = player->distance < PLAYER_SIGHT && frustum_meets(frustum, player->bounds);
    return player->in_view || player->distance < SHADOW_REACH;
}

static int compare_distance(const void *first, const void *second) {
    const ShownPlayer *a = first;
    const ShownPlayer *b = second;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance) : COMPARE(a->id, b->id);
}

void remote_players_update(RemotePlayers *players, const Frame *frame, double early, bool still) {
    Frustum frustum = frame_frustum(frame);
    Crowd crowd = client_others(frame->client);
    players->shown.count = 0;
    for (size_t i = 0; i < crowd.count; i++) {
        const Player *other = crowd.players[i];
        ShownPlayer player = {.id = other->id,
                              .name = player_shown_name(other),
                              .motion = &other->motion,
                              .digging = &other->digging,
                              .colours = other->colours,
                              .inventory = &other->inventory,
                              .drawn = bow_share(other, client_content(frame->client)),
                              .held = held_item(other)};
        player.lying = furniture_find_berth(frame->client, other, &player.berth);
        if (!locate(&player, frame, &frustum, early)) continue;
        while (players->by_id.count <= (size_t)player.id)
            ARRAY_PUSH(players->by_id, (RemoteState){0});
        follow(&players->by_id.items[player.id], &player, &other->events, frame, early, still);
        ARRAY_PUSH(players->shown, player);
    }
    ARRAY_SORT(players->shown, compare_distance);
}
