#include "render/models/skeleton_pose.h"

// A move with less weight than this is left out.
#define LEAST_WEIGHT 1e-4

// What is played for a move if the model has no clip for it: the first that it has.
static const Move STAND_INS[MOVE_DIG][3] = {
    [MOVE_IDLE] = {MOVE_IDLE, MOVE_IDLE, MOVE_IDLE},
    [MOVE_WALK] = {MOVE_RUN, MOVE_IDLE, MOVE_IDLE},
    [MOVE_RUN] = {MOVE_WALK, MOVE_IDLE, MOVE_IDLE},
    [MOVE_JUMP] = {MOVE_FALL, MOVE_WALK, MOVE_IDLE},
    [MOVE_FALL] = {MOVE_JUMP, MOVE_IDLE, MOVE_IDLE},
    [MOVE_SWIM] = {MOVE_WALK, MOVE_RUN, MOVE_IDLE},
    [MOVE_TREAD] = {MOVE_HOVER, MOVE_IDLE, MOVE_IDLE},
    [MOVE_FLY] = {MOVE_HOVER, MOVE_IDLE, MOVE_IDLE},
    [MOVE_HOVER] = {MOVE_IDLE, MOVE_IDLE, MOVE_IDLE},
    [MOVE_SNEAK] = {MOVE_WALK, MOVE_RUN, MOVE_IDLE},
    [MOVE_CROUCH] = {MOVE_SNEAK, MOVE_IDLE, MOVE_IDLE},
    [MOVE_CRAWL] = {MOVE_WALK, MOVE_RUN, MOVE_IDLE},
    [MOVE_CLIMB] = {MOVE_WALK, MOVE_RUN, MOVE_IDLE},
    [MOVE_RIDE] = {MOVE_IDLE, MOVE_IDLE, MOVE_IDLE},
};

// These keep pace with the ground, and the others with the clock.
enum {
    STRIDING = 1 << MOVE_WALK | 1 << MOVE_RUN | 1 << MOVE_SNEAK | 1 << MOVE_CRAWL | 1 << MOVE_CLIMB
};

// Degrees by which the body lies forward.
static const double LYING[MOVE_DIG] = {[MOVE_SWIM] = 70, [MOVE_FLY] = 60, [MOVE_CRAWL] = 85};

static Rotation rotation_mix(Rotation from, Rotation to, double share) {
    return rotation_then(rotation_part(rotation_then(to, rotation_inverse(from)), share), from);
}

static double rotation_dot(Rotation a, Rotation b) {
    return vec3_dot(a.vector, b.vector) + a.scalar * b.scalar;
}

// A joint turns by way of its rest, not the shortest way: that changes sides in mid-blend when two
// clips come to be half a turn apart, and the limb would leap.
static JointPose pose_mix(const Joint *joint, const JointPose *from, const JointPose *to,
                          double share) {
    double of_from = copysign(1 - share, rotation_dot(from->turn, joint->rest.turn));
    double of_to = copysign(share, rotation_dot(to->turn, joint->rest.turn));
    Rotation sum = {vec3_step(vec3_scale(from->turn.vector, of_from), to->turn.vector, of_to),
                    of_from * from->turn.scalar + of_to * to->turn.scalar};
    double length = sqrt(rotation_dot(sum, sum));
    return (JointPose){
        vec3_lerp(from->shift, to->shift, share), vec3_lerp(from->scale, to->scale, share),
        length > 0 ? (Rotation){vec3_scale(sum.vector, 1 / length), sum.scalar / length}
                   : to->turn};
}

static void sample_track(const Track *track, double seconds, JointPose *pose) {
    const Keyframe *before = track->keys;
    const Keyframe *after = &track->keys[track->count - 1];
    while (after - before > 1) {
        const Keyframe *middle = before + (after - before) / 2;
        *(middle->seconds <= seconds ? &before : &after) = middle;
    }
    double gap = after->seconds - before->seconds;
    double share = gap > 0 ? clamp((seconds - before->seconds) / gap, 0, 1) : 0;
    if (track->kind == TRACK_TURN) {
        pose->turn = rotation_mix((Rotation){before->vector, before->scalar},
                                  (Rotation){after->vector, after->scalar}, share);
    } else {
        *(track->kind == TRACK_SHIFT ? &pose->shift : &pose->scale) =
            vec3_lerp(before->vector, after->vector, share);
    }
}

static void sample(const SkinnedModel *model, Move move, double phase, JointPose *poses) {
    const Clip *clip = &model->clips[move];
    for (size_t i = 0; i < model->joints.count; i++) poses[i] = model->joints.items[i].rest;
    for (size_t i = 0; i < clip->tracks.count; i++) {
        const Track *track = &clip->tracks.items[i];
        sample_track(track, lerp(clip->start, clip->end, phase), &poses[track->joint]);
    }
}

static Move move_played(const SkinnedModel *model, Move move) {
    Move played = move;
    for (int i = 0; i < 3 && !skinned_model_has(model, played); i++) played = STAND_INS[move][i];
    // Standing in mid-stride is better than standing as it was modelled.
    return skinned_model_has(model, played) ? played : MOVE_WALK;
}

static double phase_of(const SkinnedModel *model, Move move, const Animator *animator) {
    double length = fmax(model->clips[move].end - model->clips[move].start, 1e-3);
    if ((STRIDING >> move & 1) != 0) return animator->stride;
    return move == MOVE_JUMP ? fmin(animator->leap / length, 1)
                             : fmod(animator->seconds / length, 1);
}

static void blend_body(SkeletonPose *skeleton, const SkinnedModel *model,
                       const Animator *animator) {
    double total = 0;
    for (Move move = MOVE_IDLE; move < MOVE_DIG; move++) {
        double weight = animator->weights[move];
        if (weight < LEAST_WEIGHT) continue;
        Move played = move_played(model, move);
        bool still = played != move && played == MOVE_WALK && STAND_INS[move][0] != MOVE_WALK;
        double phase = still ? 0 : phase_of(model, played, animator);
        sample(model, played, phase, total > 0 ? skeleton->sampled[0] : skeleton->blended);
        for (size_t i = 0; total > 0 && i < model->joints.count; i++) {
            skeleton->blended[i] = pose_mix(&model->joints.items[i], &skeleton->blended[i],
                                            &skeleton->sampled[0][i], weight / (total + weight));
        }
        total += weight;
    }
}

// The right arm takes the clip's pose. The rest of the upper body keeps its own, and takes on the
// clip's motion.
static void layer(SkeletonPose *skeleton, const SkinnedModel *model, Move move, double phase,
                  double weight) {
    if (weight < LEAST_WEIGHT || !skinned_model_has(model, move)) return;
    sample(model, move, phase, skeleton->sampled[0]);
    sample(model, move, 0, skeleton->sampled[1]);
    for (size_t i = 0; i < model->joints.count; i++) {
        JointPose *pose = &skeleton->blended[i];
        const Joint *joint = &model->joints.items[i];
        if (joint->limb == LIMB_RIGHT_ARM)
            *pose = pose_mix(joint, pose, &skeleton->sampled[0][i], weight);
        if (joint->limb != LIMB_UPPER) continue;
        Rotation motion = rotation_then(skeleton->sampled[0][i].turn,
                                        rotation_inverse(skeleton->sampled[1][i].turn));
        pose->turn = rotation_then(rotation_part(motion, weight), pose->turn);
    }
}

static void straighten_arm(SkeletonPose *skeleton, const SkinnedModel *model, double weight) {
    for (size_t i = 0; weight >= LEAST_WEIGHT && i < model->joints.count; i++) {
        const Joint *joint = &model->joints.items[i];
        if (joint->limb == LIMB_RIGHT_ARM)
            skeleton->blended[i] = pose_mix(joint, &skeleton->blended[i], &joint->rest, weight);
    }
}

// `head` and `arm` are further turns in the model's axes.
static void solve(SkeletonPose *skeleton, const SkinnedModel *model, Affine root, Rotation head,
                  Rotation arm) {
    for (int i = 0; i < (int)model->joints.count; i++) {
        const JointPose *pose = &skeleton->blended[i];
        int parent = model->joints.items[i].parent;
        Affine *joint = &skeleton->joints[i];
        *joint = affine_then(affine_of(pose->shift, pose->turn, pose->scale),
                             parent != NO_JOINT ? skeleton->joints[parent] : root);
        for (int axis = 0; axis < 3 && (i == model->head || i == model->shoulder); axis++)
            joint->axes[axis] = rotation_apply(i == model->head ? head : arm, joint->axes[axis]);
    }
    for (size_t i = 0; i < model->binds.count; i++)
        skeleton->binds[i] = skeleton_pose_place(skeleton, model->binds.items[i]);
}

void skeleton_pose_rest(SkeletonPose *skeleton, const SkinnedModel *model) {
    for (size_t i = 0; i < model->joints.count; i++)
        skeleton->blended[i] = model->joints.items[i].rest;
    solve(skeleton, model, model->stand, rotation_none(), rotation_none());
}

// A model with no clip for lying or ducking is tipped over or squashed, to keep within the box.
static Affine make_do(const SkinnedModel *model, const Animator *animator, double tipped) {
    double ducked = 0;
    for (Move move = MOVE_SNEAK; move <= MOVE_CROUCH; move++) {
        Move played = move_played(model, move);
        if (played != MOVE_SNEAK && played != MOVE_CROUCH) ducked += animator->weights[move];
    }
    double crawling = skinned_model_has(model, MOVE_CRAWL) ? 0 : animator->weights[MOVE_CRAWL];
    Vec3 chest = vec3_of(0, 1.2, 0);
    Rotation turn = rotation_of_degrees(vec3_of(tipped, 0, 0));
    Vec3 shift = vec3_sub(vec3_scale(chest, 1 - 0.75 * crawling), rotation_apply(turn, chest));
    return affine_of(shift, turn,
                     vec3_of(1, lerp(1, HEIGHT_SNEAKING / HEIGHT_STANDING, ducked), 1));
}

void skeleton_pose_animate(SkeletonPose *skeleton, const SkinnedModel *model,
                           const Animator *animator) {
    double lying = 0;
    double tipped = 0;
    for (Move move = MOVE_IDLE; move < MOVE_DIG; move++) {
        lying += animator->weights[move] * LYING[move];
        if (!skinned_model_has(model, move)) tipped += animator->weights[move] * LYING[move];
    }
    double digging = animator->weights[MOVE_DIG];
    double arms_free = fmax(1 - lying / LYING[MOVE_FLY] - animator->weights[MOVE_CLIMB], 0);
    blend_body(skeleton, model, animator);
    layer(skeleton, model, MOVE_HOLD, 0, 0.75 * animator->weights[MOVE_HOLD] * arms_free);
    layer(skeleton, model, MOVE_DIG, 1 - animator->swing, digging);
    straighten_arm(skeleton, model, animator->aiming);

    // A lying model's head is already thrown back.
    double gaze = clamp(0.75 * (animator->pitch - animator->lean), -45, 50 - 0.45 * lying);
    double aim = gaze + lying;
    if (!skinned_model_has(model, MOVE_DIG)) aim += 80 - 35 * sin(2 * M_PI * animator->swing);
    solve(skeleton, model, affine_then(model->stand, make_do(model, animator, tipped)),
          rotation_of_degrees(vec3_of(-gaze - 0.7 * tipped, -animator->yaw, 0)),
          rotation_of_degrees(
              vec3_of(-lerp(aim * digging, 90 + animator->pitch, animator->aiming), 0, 0)));
}

Vec3 skeleton_pose_vertex(const SkeletonPose *skeleton, const SkinVertex *vertex) {
    Vec3 sum = vec3_of(0, 0, 0);
    for (int i = 0; i < 4 && vertex->weights[i] > 0; i++) {
        Vec3 at = affine_point(skeleton->binds[(int)vertex->binds[i]],
                               vec3_from_floats(vertex->position));
        sum = vec3_step(sum, at, vertex->weights[i]);
    }
    return sum;
}

Bounds skeleton_pose_bounds(const SkeletonPose *skeleton, const SkinnedModel *model) {
    Vec3 first = skeleton_pose_vertex(skeleton, model->vertices.items);
    Bounds bounds = {first, first};
    for (size_t i = 1; i < model->vertices.count; i++)
        bounds = bounds_with(bounds, skeleton_pose_vertex(skeleton, &model->vertices.items[i]));
    return bounds;
}
