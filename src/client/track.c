#include "client/track.h"

// Ticks of difference at which the clock is set rather than eased, and the longest gap that counts.
#define LEAP 90.0

// Blocks a tick, past which a player who is not that fast has been put elsewhere.
#define TELEPORT_SPEED 3.0

static OtherPlayer moved(OtherPlayer state, Vec3 by) {
    Pose *pose = &state.motion.pose;
    pose->soles = vec3_add(pose->soles, by);
    pose->eye = vec3_add(pose->eye, by);
    return state;
}

// The figure is drawn from the anchor, which unlike the soles does not leap at a border.
static void place_between(Pose *pose, const Pose *from, const Pose *to, double share) {
    Vec3 anchor = vec3_lerp(pose_anchor(from), pose_anchor(to), share);
    pose->soles = vec3_step(anchor, direction_vector(pose->region), -PLAYER_HALF_WIDTH);
    pose->slack = vec3_lerp(from->slack, to->slack, share);
    pose->eye = vec3_lerp(from->eye, to->eye, share);
}

static Aim aim_between(const Pose *from, const Pose *to, double share, Aim otherwise) {
    if (from->region != to->region || aim_is_loose(&from->aim) != aim_is_loose(&to->aim))
        return otherwise;
    double pitch =
        lerp(atan2(from->aim.rise, from->aim.level), atan2(to->aim.rise, to->aim.level), share);
    Vec3 top = vec3_unit(vec3_lerp(from->aim.top, to->aim.top, share));
    Aim aim = {vec3_unit(vec3_flatten(vec3_lerp(from->aim.heading, to->aim.heading, share), top)),
               cos(pitch), sin(pitch), top};
    return aim_is_sound(&aim, from->region) ? aim : otherwise;
}

static OtherPlayer between(const OtherPlayer *from, const OtherPlayer *to, double clock) {
    double span = (double)(to->clock - from->clock);
    double share = (clock - (double)from->clock) / span;
    const Pose *first = &from->motion.pose;
    const Pose *last = &to->motion.pose;
    double speed =
        fmax(vec3_length(from->motion.velocity), vec3_length(to->motion.velocity)) * TICK;
    if (from->motion.body != to->motion.body ||
        vec3_length(vec3_sub(last->eye, first->eye)) > (TELEPORT_SPEED + 2 * speed) * span)
        return *from;
    // A turn at a border is shown from the tick at which it began, by the later state's count.
    int early = (int)((double)to->clock - clock);
    bool is_later = last->turn_left > 0 ? last->turn_left + early <=
                                              (last->turn_ticks > 0 ? last->turn_ticks : TURN_TICKS)
                                        : first->turn_left == 0 && share > 0.5;
    OtherPlayer state = is_later ? *to : *from;
    Pose *pose = &state.motion.pose;
    place_between(pose, first, last, share);
    if (pose->turn_left > 0)
        pose->turn_left = is_later ? pose->turn_left + early
                                   : max_int(pose->turn_left - (int)ceil(share * span), 0);
    pose->aim = aim_between(first, last, share, pose->aim);
    state.motion.velocity = vec3_lerp(from->motion.velocity, to->motion.velocity, share);
    return state;
}

static OtherPlayer shown_state(const Track *track) {
    const OtherPlayer *latest = &track->states[track->count - 1];
    if (track->playhead.shown <= (double)track->states[0].clock) return track->states[0];
    if (track->playhead.shown <= (double)latest->clock) {
        const OtherPlayer *next = latest;
        while (track->playhead.shown <= (double)next[-1].clock) next--;
        return between(next - 1, next, track->playhead.shown);
    }
    // One who stands on the ground is not carried into it.
    Vec3 velocity = latest->motion.velocity;
    if (latest->motion.on_ground)
        velocity = vec3_flatten(velocity, direction_vector(latest->motion.pose.region));
    return moved(*latest,
                 vec3_scale(velocity, (track->playhead.shown - (double)latest->clock) * TICK));
}

static void keep(Track *track, const OtherPlayer *state) {
    double gap = track->count > 0 ? (double)(state->clock - track->states[track->count - 1].clock)
                                  : INFINITY;
    if (gap < 0 && gap > -LEAP) return;
    if (fabs(gap) >= LEAP) {
        *track = (Track){.playhead = {.gap = track->count > 0 ? track->playhead.gap : 3,
                                      .shown = (double)state->clock - SPARE_DELAY}};
    } else if (gap == 0) {
        track->states[track->count - 1] = *state;
        return;
    } else {
        track->playhead.gap = lerp(track->playhead.gap, gap, 0.2);
    }
    if (track->count == TRACK_LENGTH)
        memmove(track->states, track->states + 1, (size_t)--track->count * sizeof *state);
    track->states[track->count++] = *state;
    track->playhead.latest = state->clock;
    track->playhead.age = 0;
}

void track_add(Track *track, const OtherPlayer *state) {
    if (track->count == 0 ||
        track->playhead.shown <= (double)track->states[track->count - 1].clock) {
        keep(track, state);
        return;
    }
    Motion guessed = shown_state(track).motion;
    keep(track, state);
    Motion known = shown_state(track).motion;
    Vec3 error = vec3_add(track->error, vec3_sub(guessed.pose.eye, known.pose.eye));
    bool eases =
        track->count > 1 && guessed.body == known.body && vec3_length(error) < LONGEST_ERROR;
    track->error = eases ? error : vec3_of(0, 0, 0);
}

OtherPlayer track_advance(Track *track) {
    Playhead *playhead = &track->playhead;
    playhead->age = min_int(playhead->age, (int)LEAP - 1);
    playhead_advance(playhead);
    playhead->shown = clamp(playhead->shown, playhead_goal(playhead) - LEAP,
                            (double)playhead->latest + LONGEST_GUESS);
    track->error = vec3_scale(track->error, ERROR_KEPT);
    return moved(shown_state(track), track->error);
}
