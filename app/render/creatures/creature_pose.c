#include "render/creatures/creature_pose.h"

#define YOUNG_HEAD 1.4

// The share of a turn of the head that the neck takes.
#define NECK_SHARE 0.45

// How far a leg may be stretched or squashed to reach its foothold.
#define LONGEST_LEG 1.7
#define SHORTEST_LEG 0.2

// What the clips do to a part.
typedef struct Moved {
    double channels[CHANNEL_STEP];
    double lifted; // how much its clips move it, 0 to 1 or more
    double step;   // when in a stride its foot comes down
} Moved;

// It is 0 at a peak, so that a curve never overshoots its keys.
static double slope_between(double before, double after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

static double rise_after(const KeyTrack *track, int key, bool loops) {
    int spans = track->key_count - 1;
    if (!loops && (key < 0 || key >= spans)) return 0;
    key = (key + spans) % spans;
    return track->keys[key + 1] - track->keys[key];
}

static double sample(const KeyTrack *track, double share, bool loops) {
    int spans = track->key_count - 1;
    if (spans == 0) return of_hundredths(track->keys[0]);
    double along = share * track->repeats - of_hundredths(track->lag);
    along = loops || (along > 0 && along < track->repeats) ? along - floor(along) : along > 0;
    int key = min_int((int)(along * spans), spans - 1);
    double t = along * spans - key;
    double rise = rise_after(track, key, loops);
    double first = slope_between(rise_after(track, key - 1, loops), rise);
    double last = slope_between(rise, rise_after(track, key + 1, loops));
    return (track->keys[key] +
            t * (first + t * (3 * rise - 2 * first - last + t * (first + last - 2 * rise)))) /
           HUNDREDTHS;
}

double creature_clip_share(const CreatureClip *clip, double cycles) {
    return clip->once ? clamp(cycles, 0, 1) : cycles - floor(cycles);
}

static double running_share(const Posture *posture) {
    double moving = posture->weights[CLIP_WALK] + posture->weights[CLIP_RUN];
    return moving > 0 ? posture->weights[CLIP_RUN] / moving : 0;
}

static void play_tracks(Moved *moved, const CreatureModel *model, const Posture *posture) {
    double running = running_share(posture);
    for (const KeyTrack *track = model->tracks; track < model->tracks + model->track_count;
         track++) {
        double weight = posture->weights[track->clip];
        if (weight <= 0) continue;
        Moved *part = &moved[track->part];
        if (track->channel == CHANNEL_STEP) {
            part->step += of_hundredths(track->keys[0] + track->lag) *
                          (track->clip == CLIP_RUN ? running : 1 - running);
            continue;
        }
        const CreatureClip *clip = &model->clips[track->clip];
        double value =
            sample(track, creature_clip_share(clip, posture->cycles[track->clip]), !clip->once);
        // A spin that fades out goes back the short way.
        if (track->channel >= CHANNEL_PITCH && track->channel <= CHANNEL_ROLL)
            value -= 360 * round(value / 360);
        part->channels[track->channel] += weight * value;
        part->lifted = fmax(part->lifted, weight);
    }
}

static void turn_head(Moved *moved, const CreatureModel *model, const Posture *posture) {
    if (model->head == NO_PART) return;
    double share = model->neck != NO_PART ? NECK_SHARE : 0;
    if (model->neck != NO_PART) moved[model->neck].channels[CHANNEL_YAW] += share * posture->yaw;
    double *head = moved[model->head].channels;
    head[CHANNEL_YAW] += (1 - share) * posture->yaw;
    head[CHANNEL_PITCH] += posture->pitch;
    for (int axis = 0; posture->young && axis < 3; axis++)
        head[CHANNEL_SWELL_X + axis] += YOUNG_HEAD - 1;
}

static Vec3 three_from(const Moved *moved, Channel first) {
    return vec3_of(moved->channels[first], moved->channels[first + 1], moved->channels[first + 2]);
}

static void place_parts(CreaturePose *pose, const CreatureModel *model, const Moved *moved) {
    for (int i = 0; i < model->part_count; i++) {
        const CreaturePart *part = &model->parts[i];
        Vec3 degrees =
            vec3_add(vec3_of_hundredths(part->turn), three_from(&moved[i], CHANNEL_PITCH));
        Vec3 size = three_from(&moved[i], CHANNEL_SWELL_X);
        for (int axis = 0; axis < 3; axis++) size.axis[axis] = fmax(size.axis[axis] + 1, 0.01);
        Vec3 pivot = vec3_of_hundredths(part->pivot);
        Affine own = affine_of(
            vec3_add(pivot, three_from(&moved[i], CHANNEL_X)),
            vec3_dot(degrees, degrees) > 0 ? rotation_of_degrees(degrees) : rotation_none(), size);
        own.origin = vec3_sub(own.origin, affine_vector(own, pivot));
        pose->parts[i] =
            part->parent != NO_PART ? affine_then(own, pose->parts[part->parent]) : own;
    }
}

// From the foothold. While it is down, a foot goes back exactly as fast as the ground does.
static Vec3 step_offset(const CreatureModel *model, const Posture *posture, double step) {
    const CreatureClip *walk = &model->clips[CLIP_WALK];
    const CreatureClip *run = &model->clips[CLIP_RUN];
    double running = running_share(posture);
    double stance = lerp(of_hundredths(walk->stance), of_hundredths(run->stance), running);
    double phase = posture->cycles[CLIP_WALK] - step;
    phase -= floor(phase);
    double swing = fmax(phase - stance, 0) / (1 - stance);
    double ahead = phase < stance ? 0.5 - phase / stance : smoothstep(0, 1, swing) - 0.5;
    double lift = lerp(of_hundredths(walk->lift), of_hundredths(run->lift), running);
    Vec3 offset = vec3_step(vec3_of(0, lift * 4 * swing * (1 - swing), 0), posture->travel,
                            ahead * stance * creature_stride(model, running));
    return vec3_scale(offset, posture->weights[CLIP_WALK] + posture->weights[CLIP_RUN]);
}

double creature_stride(const CreatureModel *model, double running) {
    return lerp(of_hundredths(model->clips[CLIP_WALK].stride),
                of_hundredths(model->clips[CLIP_RUN].stride), running);
}

// Turns and stretches a part and what hangs on it, about `joint`, so that `end` comes to `goal`.
static void reach(CreaturePose *pose, uint64_t branch, Vec3 joint, Vec3 end, Vec3 goal) {
    double length = vec3_length(vec3_sub(end, joint));
    double wanted = vec3_length(vec3_sub(goal, joint));
    if (length < 1e-3 || wanted < 1e-3) return;
    Vec3 from = vec3_scale(vec3_sub(end, joint), 1 / length);
    Vec3 to = vec3_scale(vec3_sub(goal, joint), 1 / wanted);
    double stretch = clamp(wanted / length, SHORTEST_LEG, LONGEST_LEG) - 1;
    Affine change =
        affine_scaled(vec3_of(0, 0, 0), rotation_between(from, to, vec3_of(1, 0, 0)), 1);
    for (int axis = 0; axis < 3; axis++)
        change.axes[axis] = vec3_step(change.axes[axis], to, stretch * from.axis[axis]);
    change.origin = vec3_sub(joint, affine_vector(change, joint));
    for (; branch != 0; branch &= branch - 1) {
        Affine *part = &pose->parts[lowest_bit(branch)];
        *part = affine_then(*part, change);
    }
}

// Where the knee must be, if it is to bend the way that it does now.
static Vec3 knee_for(Vec3 hip, Vec3 knee, Vec3 foot, Vec3 goal) {
    double thigh = vec3_length(vec3_sub(knee, hip));
    double shin = vec3_length(vec3_sub(foot, knee));
    double span = vec3_length(vec3_sub(goal, hip));
    if (span < 1e-3 || vec3_length(vec3_sub(foot, hip)) < 1e-3) return knee;
    Vec3 from = vec3_unit(vec3_sub(foot, hip));
    Vec3 to = vec3_unit(vec3_sub(goal, hip));
    Vec3 bend = vec3_flatten(vec3_sub(knee, hip), from);
    if (vec3_length(bend) < 1e-3) bend = vec3_of(0, 0, 1);
    bend = rotation_apply(rotation_between(from, to, vec3_of(1, 0, 0)), vec3_unit(bend));
    double along = clamp((thigh * thigh - shin * shin + span * span) / (2 * span), -thigh, thigh);
    return vec3_step(vec3_step(hip, to, along), bend, sqrt(thigh * thigh - along * along));
}

static Vec3 joint_of(const CreaturePose *pose, const CreatureModel *model, int part) {
    return affine_point(pose->parts[part], vec3_of_hundredths(model->parts[part].pivot));
}

static void plant_leg(CreaturePose *pose, const CreatureRig *rig, const Posture *posture,
                      const Moved *moved, int leg) {
    const CreatureModel *model = rig->model;
    const CreaturePart *part = &model->parts[leg];
    int top = part->leg == LEG_JOINTED ? part->parent : leg;
    double firmness = posture->planted * (1 - fmax(moved[leg].lifted, moved[top].lifted));
    if (firmness <= 0) return;
    Vec3 foot = affine_point(pose->parts[leg], part_foot(part));
    Vec3 goal =
        vec3_lerp(foot, vec3_add(rig->footholds[leg], step_offset(model, posture, moved[leg].step)),
                  firmness);
    if (top != leg) {
        Vec3 hip = joint_of(pose, model, top);
        Vec3 knee = joint_of(pose, model, leg);
        reach(pose, rig->branches[top], hip, knee, knee_for(hip, knee, foot, goal));
        foot = affine_point(pose->parts[leg], part_foot(part));
    }
    reach(pose, rig->branches[leg], joint_of(pose, model, leg), foot, goal);
}

void creature_pose(CreaturePose *pose, const CreatureRig *rig, const Posture *posture) {
    const CreatureModel *model = rig->model;
    Moved moved[MAX_CREATURE_PARTS];
    memset(moved, 0, (size_t)model->part_count * sizeof *moved);
    play_tracks(moved, model, posture);
    turn_head(moved, model, posture);
    place_parts(pose, model, moved);
    for (int i = 0; i < model->part_count; i++) {
        if (model->parts[i].leg != NOT_A_LEG) plant_leg(pose, rig, posture, moved, i);
    }
}

uint64_t creature_shown_parts(const CreatureRig *rig, unsigned marks) {
    uint64_t shown = rig->model->part_count < 64 ? (1ULL << rig->model->part_count) - 1 : ~0ULL;
    for (int i = 0; i < rig->model->part_count; i++) {
        const CreaturePart *part = &rig->model->parts[i];
        if ((marks & part->with) != part->with || (marks & part->without) != 0)
            shown &= ~rig->branches[i];
    }
    return shown;
}

void creature_rig_init(CreatureRig *rig, const CreatureModel *model) {
    *rig = (CreatureRig){.model = model};
    CreaturePose rest;
    creature_pose(&rest, rig, &(Posture){0});
    for (int i = model->part_count; i-- > 0;) {
        const CreaturePart *part = &model->parts[i];
        rig->branches[i] |= 1ULL << i;
        if (part->parent != NO_PART) rig->branches[part->parent] |= rig->branches[i];
        rig->footholds[i] = affine_point(rest.parts[i], part_foot(part));
        rig->footholds[i].y = 0;
        for (int corner = 0; corner < 8; corner++) {
            Vec3 at = vec3_of_hundredths(part->from);
            for (int axis = 0; axis < 3; axis++)
                at.axis[axis] += (corner >> axis & 1) * part->size[axis];
            rig->bounds = bounds_with(rig->bounds, affine_point(rest.parts[i], at));
        }
    }
}
