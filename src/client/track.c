#include "client/track.h"

// Ticks: drawn behind the latest state, beyond the gap between two; and the most that one is
// carried on past the latest.
#define SPARE_DELAY 4.0
#define LONGEST_GUESS 6.0

// Ticks of difference at which the clock is set rather than eased, and the longest gap that counts.
#define LEAP 90.0

// The share of its error by which the clock's pace changes, and the most that it may.
#define EASING 0.03
#define MOST_HASTE 0.15

// Blocks a tick, past which a player who is not that fast has been put elsewhere.
#define TELEPORT_SPEED 3.0

void track_add(Track *track, const OtherPlayer *state) {
    double gap = track->count > 0 ? (double)(state->clock - track->states[track->count - 1].clock)
                                  : INFINITY;
    if (gap < 0 && gap > -LEAP) return;
    if (fabs(gap) >= LEAP) {
        *track = (Track){.gap = track->count > 0 ? track->gap : 3,
                         .shown = (double)state->clock - SPARE_DELAY};
    } else if (gap == 0) {
        track->states[track->count - 1] = *state;
        return;
    } else {
        track->gap = lerp(track->gap, gap, 0.2);
    }
    if (track->count == TRACK_LENGTH)
        memmove(track->states, track->states + 1, (size_t)--track->count * sizeof *state);
    track->states[track->count++] = *state;
    track->age = 0;
}

static OtherPlayer moved(OtherPlayer state, Vec3 eye) {
    Pose *pose = &state.motion.pose;
    pose->soles = vec3_add(pose->soles, vec3_sub(eye, pose->eye));
    pose->eye = eye;
    return state;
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
    OtherPlayer state = moved(is_later ? *to : *from, vec3_lerp(first->eye, last->eye, share));
    Pose *pose = &state.motion.pose;
    if (pose->turn_left > 0)
        pose->turn_left = is_later ? pose->turn_left + early
                                   : max_int(pose->turn_left - (int)ceil(share * span), 0);
    pose->aim = aim_between(first, last, share, pose->aim);
    state.motion.velocity = vec3_lerp(from->motion.velocity, to->motion.velocity, share);
    return state;
}

OtherPlayer track_advance(Track *track) {
    const OtherPlayer *latest = &track->states[track->count - 1];
    track->age = min_int(track->age + 1, (int)LEAP);
    double wanted = (double)latest->clock + track->age - track->gap - SPARE_DELAY;
    track->shown += 1 + clamp(EASING * (wanted - track->shown - 1), -MOST_HASTE, MOST_HASTE);
    track->shown = clamp(track->shown, wanted - LEAP, (double)latest->clock + LONGEST_GUESS);
    if (track->shown <= (double)track->states[0].clock) return track->states[0];
    for (int i = 1; i < track->count; i++) {
        if (track->shown <= (double)track->states[i].clock)
            return between(&track->states[i - 1], &track->states[i], track->shown);
    }
    // One who stands on the ground is not carried into it.
    Vec3 velocity = latest->motion.velocity;
    if (latest->motion.on_ground)
        velocity = vec3_flatten(velocity, direction_vector(latest->motion.pose.region));
    return moved(*latest, vec3_step(latest->motion.pose.eye, velocity,
                                    (track->shown - (double)latest->clock) * TICK));
}
