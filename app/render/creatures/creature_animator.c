#include "render/creatures/creature_animator.h"

#include "base/easing.h"
#include "base/hash.h"
#include "space/star_system.h"

// Seconds.
#define LONGEST_GAP 0.6
#define HURT_TIME 0.4
#define BLINK_TIME 0.14
#define BLINK_EVERY 3.7
#define GLANCE_EVERY 2.3

// Degrees.
#define WIDEST_LOOK 65.0
#define STEEPEST_LOOK 35.0
#define STEEPEST_TILT 50.0
#define FLINCH 14.0

// Blocks a second, below which it stands.
#define SLOWEST 0.08

#define DEGREES (180 / M_PI)

double creature_pixel_size(const Sighting *sighting) {
    return of_hundredths(sighting->species->model->scale) * sighting_unit(sighting);
}

static double half_width(const Sighting *sighting) {
    return sighting->species->width * sighting_unit(sighting) / 2;
}

// It arrives, so that a clip that has faded costs nothing.
static void follow(const CreatureAnimator *animator, double *value, double goal, double time) {
    if (animator->started) ease(value, goal, animator->step, time);
    if (!animator->started || fabs(*value - goal) < 0.004) *value = goal;
}

// Returns by how many radians its heading turned.
static double follow_turn(CreatureAnimator *animator, const Sighting *sighting) {
    Vec3 up = vec3_unit(sighting->up);
    Vec3 ahead = vec3_unit(vec3_flatten(sighting->heading, up));
    double turned = fabs(vec3_dot(animator->stand.axes[0], ahead));
    animator->stand = (Affine){{vec3_cross(up, ahead), up, ahead}, sighting->soles};
    return animator->started ? turned : 0;
}

static Vec3 in_own_axes(const CreatureAnimator *animator, Vec3 vector) {
    const Vec3 *axes = animator->stand.axes;
    return vec3_of(vec3_dot(axes[0], vector), vec3_dot(axes[1], vector), vec3_dot(axes[2], vector));
}

// `moved` is in its own axes, and `turned` in blocks that its feet have gone round.
static void follow_gait(CreatureAnimator *animator, const Sighting *sighting, Vec3 moved,
                        double turned) {
    const Species *species = sighting->species;
    const CreatureClip *clips = species->model->clips;
    Posture *posture = &animator->posture;
    bool swims = species->moves == SWIMS;
    Vec3 velocity = swims ? sighting->velocity : vec3_flatten(sighting->velocity, sighting->up);
    if (!swims) moved.y = 0;
    double distance = vec3_length(moved);
    double speed = fmax(vec3_length(velocity), animator->step > 0 ? turned / animator->step : 0);
    follow(animator, &animator->pace, speed, 0.05);
    follow(animator, &animator->moving, animator->pace > SLOWEST, 0.08);
    double walk = (double)species->walk_speed / SIXTEENTHS;
    double run = fmax((double)species->run_speed / SIXTEENTHS, 1.5 * walk) + SLOWEST;
    bool runs = !clips[CLIP_WALK].given || animator->pace > lerp(walk, run, 0.4);
    follow(animator, &animator->running, runs && clips[CLIP_RUN].given, 0.12);
    // One that has just appeared has yet to feel the ground.
    bool placed = !swims && species->moves != FLIES && vec3_length(sighting->velocity) == 0;
    follow(animator, &animator->aloft, !sighting->on_ground && !placed, 0.09);

    double stride =
        creature_stride(species->model, animator->running) * creature_pixel_size(sighting);
    double strides = animator->started
                         ? posture->cycles[CLIP_WALK] + fmax(distance, turned) / stride
                         : vec3_dot(sighting->soles, sighting->heading) / stride;
    posture->cycles[CLIP_WALK] = posture->cycles[CLIP_RUN] = strides - floor(strides);
    if (!animator->started) posture->travel = vec3_of(0, 0, 1);
    if (animator->started && distance > turned) {
        posture->travel =
            vec3_lerp(posture->travel, vec3_unit(moved), ease_share(animator->step, 0.06));
    }
    double alive = 1 - animator->fallen;
    double gait = animator->moving * (swims ? 1 : 1 - animator->aloft) * alive *
                  (clips[CLIP_WALK].given || clips[CLIP_RUN].given);
    posture->weights[CLIP_WALK] = gait * (1 - animator->running);
    posture->weights[CLIP_RUN] = gait * animator->running;
    posture->weights[CLIP_AIR] = animator->aloft * alive;
    posture->weights[CLIP_ALWAYS] = alive;
    posture->planted = (1 - animator->aloft) * alive;
}

static void follow_activity(CreatureAnimator *animator, const Sighting *sighting) {
    const CreatureClip *clips = sighting->species->model->clips;
    Posture *posture = &animator->posture;
    double own_time = animator->seconds + 60 * hash_unit(hash_mix(sighting->id));
    double since = (double)sighting->activity_ticks / TICKS_PER_SECOND;
    bool sudden = sighting->activity == ACTIVITY_STRIKE || sighting->activity == ACTIVITY_DIE;
    for (int i = 0; i < ACTIVITY_COUNT; i++) {
        bool present = i == (int)sighting->activity;
        double goal = i == ACTIVITY_IDLE ? present * (1 - animator->moving) : present;
        follow(animator, &posture->weights[i], goal, sudden ? 0.03 : 0.11);
        if (!present) continue;
        // Ticks come in steps, between which the clip runs on by the frame's time.
        double time = of_hundredths(clips[i].time);
        double smooth = posture->cycles[i] * time + animator->step;
        posture->cycles[i] =
            (fabs(smooth - since) < 0.1 && animator->started ? smooth : since) / time;
    }
    follow(animator, &posture->weights[CLIP_RIDDEN], sighting_has(sighting, MARK_RIDDEN), 0.15);
    for (int i = CLIP_ALWAYS; i < CLIP_WALK; i++)
        posture->cycles[i] = own_time / of_hundredths(clips[i].time);
    animator->eyes_closed =
        sighting->activity == ACTIVITY_SLEEP || sighting->activity == ACTIVITY_DIE ||
        animator->hurt > 0.5 ||
        (sighting->activity != ACTIVITY_WARN && fmod(own_time, BLINK_EVERY) < BLINK_TIME);
    animator->warning =
        posture->weights[ACTIVITY_WARN] * (0.62 + 0.2 * angle_cosine(fmod(since * 2.5, 1)));
}

// With nothing to look at, one that is at ease glances about.
static void follow_gaze(CreatureAnimator *animator, const Sighting *sighting) {
    Activity activity = sighting->activity;
    bool at_ease = activity == ACTIVITY_IDLE || activity == ACTIVITY_SIT;
    bool attends = at_ease || activity == ACTIVITY_HUNT || activity == ACTIVITY_WARN ||
                   activity == ACTIVITY_STRIKE;
    Vec3 gaze = in_own_axes(animator, sighting->gaze);
    double yaw = 0;
    double pitch = 0;
    if (attends && vec3_length(gaze) > 0.5) {
        yaw = clamp(atan2(gaze.x, gaze.z) * DEGREES, -WIDEST_LOOK, WIDEST_LOOK);
        pitch = clamp(-asin(clamp(gaze.y, -1, 1)) * DEGREES, -STEEPEST_LOOK, STEEPEST_LOOK);
    } else if (at_ease && animator->started && animator->moving < 0.5) {
        double turns = animator->seconds / GLANCE_EVERY + hash_unit(hash_mix(sighting->id));
        double chance = 2 * hash_unit(hash_combine(sighting->id, (uint64_t)fmax(turns, 0))) - 1;
        yaw = 0.6 * WIDEST_LOOK * chance * fabs(chance);
    }
    follow(animator, &animator->posture.yaw, yaw, 0.13);
    follow(animator, &animator->posture.pitch, pitch, 0.13);
}

static void follow_health(CreatureAnimator *animator, const Sighting *sighting) {
    if (!animator->started) animator->hurt_at = -INFINITY;
    if (animator->started && sighting->health < animator->health)
        animator->hurt_at = animator->seconds;
    animator->health = sighting->health;
    animator->hurt = clamp(2 - 2 * (animator->seconds - animator->hurt_at) / HURT_TIME, 0, 1);
    bool dies = sighting->activity == ACTIVITY_DIE;
    double fall = fmin(sighting->activity_ticks / (0.45 * DYING_TICKS), 1);
    follow(animator, &animator->fallen, dies ? fall * fall : 0, 0.02);
    if (dies) animator->hurt = fmax(animator->hurt, 0.7);
}

// A flinch, a dive and a fall turn the whole model about its middle.
static void place_model(CreatureAnimator *animator, const CreatureRig *rig,
                        const Sighting *sighting) {
    double since = (animator->seconds - animator->hurt_at) / HURT_TIME;
    double flinch = since < 1 ? angle_sine(sqrt(fmax(since, 0)) / 2) : 0;
    double over = fmax(animator->fallen, animator->stranded);
    Vec3 degrees = vec3_of(animator->tilt * (1 - over) - FLINCH * flinch, 0, 90 * over);
    double left = sighting->activity == ACTIVITY_DIE
                      ? 1 - smoothstep(PUFF_TICKS, DYING_TICKS, sighting->activity_ticks)
                      : 1;
    double middle = (rig->bounds.low.y + rig->bounds.high.y) / 2;
    double flank = fmin(rig->bounds.high.x * 0.7, middle);
    Affine own =
        affine_of(vec3_of(0, lerp(middle, flank, over), 0), rotation_of_degrees(degrees),
                  vec3_scale(vec3_of(1 + 0.08 * flinch, 1 - 0.1 * flinch, 1), fmax(left, 0.01)));
    own.origin = affine_point(own, vec3_of(0, -middle, 0));
    Affine sized = affine_scaled(vec3_of(0, 0, 0), rotation_none(), creature_pixel_size(sighting));
    animator->place = affine_then(affine_then(own, sized), animator->stand);
}

static void follow_tilt(CreatureAnimator *animator, const Sighting *sighting, bool dry) {
    const Species *species = sighting->species;
    bool free = (species->moves == FLIES || species->moves == SWIMS) && !sighting->on_ground;
    double ahead = fabs(vec3_dot(sighting->velocity, sighting->heading));
    double climb = atan2(vec3_dot(sighting->velocity, sighting->up), ahead + 0.5) * DEGREES;
    follow(animator, &animator->tilt,
           -clamp(climb, -STEEPEST_TILT, STEEPEST_TILT) * of_hundredths(species->model->lean) *
               free,
           0.15);
    follow(animator, &animator->stranded, species->moves == SWIMS && dry && sighting->on_ground,
           0.1);
}

void creature_animator_update(CreatureAnimator *animator, const CreatureRig *rig,
                              const Sighting *sighting, bool dry, double seconds) {
    if (fabs(seconds - animator->seconds) > LONGEST_GAP) animator->started = false;
    animator->step = animator->started ? fmax(seconds - animator->seconds, 0) : 0;
    animator->seconds = seconds;
    animator->posture.young = sighting_has(sighting, MARK_YOUNG);
    Vec3 centre = vec3_step(sighting->soles, sighting->up, half_width(sighting));
    double turned = follow_turn(animator, sighting) * half_width(sighting);
    Vec3 moved = in_own_axes(animator, vec3_sub(centre, animator->centre));
    animator->centre = centre;
    follow_health(animator, sighting);
    follow_gait(animator, sighting, moved, turned);
    follow_activity(animator, sighting);
    follow_gaze(animator, sighting);
    follow_tilt(animator, sighting, dry);
    place_model(animator, rig, sighting);
    animator->started = true;
}
