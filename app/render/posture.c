#include "render/posture.h"

// A move with less weight than this is left out.
#define LEAST_WEIGHT 1e-4

// What is played for a move if the figure has no clip for it: the first that it has.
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

static void sample(const Figure *figure, Move move, double phase, JointPose *poses) {
    const Clip *clip = &figure->clips[move];
    for (size_t i = 0; i < figure->joints.count; i++) poses[i] = figure->joints.items[i].rest;
    for (size_t i = 0; i < clip->tracks.count; i++) {
        const Track *track = &clip->tracks.items[i];
        sample_track(track, lerp(clip->start, clip->end, phase), &poses[track->joint]);
    }
}

static Move move_played(const Figure *figure, Move move) {
    Move played = move;
    for (int i = 0; i < 3 && !figure_has(figure, played); i++) played = STAND_INS[move][i];
    // Standing in mid-stride is better than standing as it was modelled.
    return figure_has(figure, played) ? played : MOVE_WALK;
}

static double phase_of(const Figure *figure, Move move, const Gait *gait) {
    double length = fmax(figure->clips[move].end - figure->clips[move].start, 1e-3);
    if ((STRIDING >> move & 1) != 0) return gait->stride;
    return move == MOVE_JUMP ? fmin(gait->leap / length, 1) : fmod(gait->seconds / length, 1);
}

static void blend_body(Posture *posture, const Figure *figure, const Gait *gait) {
    double total = 0;
    for (Move move = MOVE_IDLE; move < MOVE_DIG; move++) {
        double weight = gait->weights[move];
        if (weight < LEAST_WEIGHT) continue;
        Move played = move_played(figure, move);
        bool still = played != move && played == MOVE_WALK && STAND_INS[move][0] != MOVE_WALK;
        double phase = still ? 0 : phase_of(figure, played, gait);
        sample(figure, played, phase, total > 0 ? posture->sampled[0] : posture->blended);
        for (size_t i = 0; total > 0 && i < figure->joints.count; i++) {
            posture->blended[i] = pose_mix(&figure->joints.items[i], &posture->blended[i],
                                           &posture->sampled[0][i], weight / (total + weight));
        }
        total += weight;
    }
}

// The right arm takes the clip's pose. The rest of the upper body keeps its own, and takes on the
// clip's motion.
static void layer(Posture *posture, const Figure *figure, Move move, double phase, double weight) {
    if (weight < LEAST_WEIGHT || !figure_has(figure, move)) return;
    sample(figure, move, phase, posture->sampled[0]);
    sample(figure, move, 0, posture->sampled[1]);
    for (size_t i = 0; i < figure->joints.count; i++) {
        JointPose *pose = &posture->blended[i];
        const Joint *joint = &figure->joints.items[i];
        if (joint->limb == LIMB_RIGHT_ARM)
            *pose = pose_mix(joint, pose, &posture->sampled[0][i], weight);
        if (joint->limb != LIMB_UPPER) continue;
        Rotation motion = rotation_then(posture->sampled[0][i].turn,
                                        rotation_inverse(posture->sampled[1][i].turn));
        pose->turn = rotation_then(rotation_part(motion, weight), pose->turn);
    }
}

// `head` and `arm` are further turns in the figure's axes.
static void solve(Posture *posture, const Figure *figure, Affine root, Rotation head,
                  Rotation arm) {
    for (int i = 0; i < (int)figure->joints.count; i++) {
        const JointPose *pose = &posture->blended[i];
        int parent = figure->joints.items[i].parent;
        Affine *joint = &posture->joints[i];
        *joint = affine_then(affine_of(pose->shift, pose->turn, pose->scale),
                             parent != NO_JOINT ? posture->joints[parent] : root);
        for (int axis = 0; axis < 3 && (i == figure->head || i == figure->shoulder); axis++)
            joint->axes[axis] = rotation_apply(i == figure->head ? head : arm, joint->axes[axis]);
    }
    for (size_t i = 0; i < figure->binds.count; i++)
        posture->binds[i] = posture_place(posture, figure->binds.items[i]);
}

void posture_rest(Posture *posture, const Figure *figure) {
    for (size_t i = 0; i < figure->joints.count; i++)
        posture->blended[i] = figure->joints.items[i].rest;
    solve(posture, figure, figure->stand, rotation_none(), rotation_none());
}

// A figure with no clip for lying or ducking is tipped over or squashed, to keep within the box.
static Affine make_do(const Figure *figure, const Gait *gait, double tipped) {
    double ducked = 0;
    for (Move move = MOVE_SNEAK; move <= MOVE_CROUCH; move++) {
        Move played = move_played(figure, move);
        if (played != MOVE_SNEAK && played != MOVE_CROUCH) ducked += gait->weights[move];
    }
    double crawling = figure_has(figure, MOVE_CRAWL) ? 0 : gait->weights[MOVE_CRAWL];
    Vec3 chest = vec3_of(0, 1.2, 0);
    Rotation turn = rotation_of_degrees(vec3_of(tipped, 0, 0));
    Vec3 shift = vec3_sub(vec3_scale(chest, 1 - 0.75 * crawling), rotation_apply(turn, chest));
    return affine_of(shift, turn,
                     vec3_of(1, lerp(1, HEIGHT_SNEAKING / HEIGHT_STANDING, ducked), 1));
}

void posture_take(Posture *posture, const Figure *figure, const Gait *gait) {
    double lying = 0;
    double tipped = 0;
    for (Move move = MOVE_IDLE; move < MOVE_DIG; move++) {
        lying += gait->weights[move] * LYING[move];
        if (!figure_has(figure, move)) tipped += gait->weights[move] * LYING[move];
    }
    double digging = gait->weights[MOVE_DIG];
    double arms_free = fmax(1 - lying / LYING[MOVE_FLY] - gait->weights[MOVE_CLIMB], 0);
    blend_body(posture, figure, gait);
    layer(posture, figure, MOVE_HOLD, 0, 0.75 * gait->weights[MOVE_HOLD] * arms_free);
    layer(posture, figure, MOVE_DIG, 1 - gait->swing, digging);

    // A lying figure's head is already thrown back.
    double gaze = clamp(0.75 * (gait->pitch - gait->lean), -45, 50 - 0.45 * lying);
    double aim = gaze + lying;
    if (!figure_has(figure, MOVE_DIG)) aim += 80 - 35 * sin(2 * M_PI * gait->swing);
    solve(posture, figure, affine_then(figure->stand, make_do(figure, gait, tipped)),
          rotation_of_degrees(vec3_of(-gaze - 0.7 * tipped, -gait->yaw, 0)),
          rotation_of_degrees(vec3_of(-aim * digging, 0, 0)));
}

Vec3 posture_vertex(const Posture *posture, const FigureVertex *vertex) {
    Vec3 sum = vec3_of(0, 0, 0);
    for (int i = 0; i < 4 && vertex->weights[i] > 0; i++) {
        Vec3 at =
            affine_point(posture->binds[(int)vertex->binds[i]], vec3_from_floats(vertex->position));
        sum = vec3_step(sum, at, vertex->weights[i]);
    }
    return sum;
}

Bounds posture_bounds(const Posture *posture, const Figure *figure) {
    Vec3 first = posture_vertex(posture, figure->vertices.items);
    Bounds bounds = {first, first};
    for (size_t i = 1; i < figure->vertices.count; i++)
        bounds = bounds_with(bounds, posture_vertex(posture, &figure->vertices.items[i]));
    return bounds;
}
