// What the game must know of a model's body, from the names of its joints and its shape at rest.
#include <string.h>

#include "render/models/import.h"
#include "render/models/name_words.h"
#include "render/models/skeleton_pose.h"
#include "sim/movement/pose.h"

#define ARM_WORDS "arm upperarm forearm lowerarm hand wrist"
#define UPPER_WORDS "spine chest torso body waist neck head shoulder " ARM_WORDS
#define LEG_WORDS "leg thigh upleg upperleg"

// Blocks: from the end of an arm to the middle of its fist.
#define FIST_DEPTH 0.08

// Degrees backward from straight down, which keeps a flame off the legs.
#define JET_TILT 16.0

static bool is_right(const char *name, const char *words) {
    return name_words_include(name, "right r") && name_words_include(name, words);
}

static const Joint *joint_of(const SkinnedModel *model, const SkinVertex *vertex) {
    return &model->joints.items[model->binds.items[(int)vertex->binds[0]].joint];
}

static bool stand_up(SkinnedModel *model, const SkeletonPose *rest, Error *error) {
    Bounds bounds = skeleton_pose_bounds(rest, model);
    double scale = HEIGHT_STANDING / (bounds.high.y - bounds.low.y);
    if (!(scale > 1e-6 && scale < 1e6))
        return FAIL(error, "gltf_no_height|it has no height to speak of");
    Vec3 soles = vec3_of(0, bounds.low.y, 0);
    for (int axis = 0; axis < 3; axis += 2) {
        // Its own origin is the better middle, unless it stands aside from that.
        if (bounds.low.axis[axis] >= 0 || bounds.high.axis[axis] <= 0)
            soles.axis[axis] = (bounds.low.axis[axis] + bounds.high.axis[axis]) / 2;
    }
    model->stand = affine_scaled(vec3_scale(soles, -scale), rotation_none(), scale);
    return true;
}

static void find_limbs(SkinnedModel *model) {
    Joint *joints = model->joints.items;
    bool bears_legs[MODEL_MAX_JOINTS] = {false};
    for (int i = (int)model->joints.count - 1; i > 0; i--) {
        bears_legs[i] |= name_words_include(joints[i].name, LEG_WORDS);
        bears_legs[joints[i].parent] |= bears_legs[i];
    }
    bool moves_skin[MODEL_MAX_JOINTS] = {false};
    for (size_t i = 0; i < model->binds.count; i++) {
        for (int at = model->binds.items[i].joint; at != NO_JOINT; at = joints[at].parent)
            moves_skin[at] = true;
    }
    model->head = model->shoulder = NO_JOINT;
    for (int i = 1; i < (int)model->joints.count; i++) {
        Joint *joint = &joints[i];
        joint->limb = joints[joint->parent].limb;
        if (bears_legs[i] || !moves_skin[i]) continue;
        if (joint->limb == LIMB_LOWER && name_words_include(joint->name, UPPER_WORDS))
            joint->limb = LIMB_UPPER;
        if (model->head == NO_JOINT && name_words_include(joint->name, "head")) model->head = i;
        if (model->shoulder == NO_JOINT && is_right(joint->name, ARM_WORDS)) {
            model->shoulder = i;
            joint->limb = LIMB_RIGHT_ARM;
        }
    }
}

static Bind bind_at(const SkeletonPose *rest, int joint, Affine place) {
    return (Bind){joint, affine_then(place, affine_inverse(rest->joints[joint]))};
}

// The fist is at the far end of the arm, whichever way that points at rest.
static void find_fist(SkinnedModel *model, const SkeletonPose *rest) {
    Affine hanging = {{vec3_of(1, 0, 0), vec3_of(0, 0, 1), vec3_of(0, -1, 0)},
                      vec3_of(-0.35, 0.7, 0.1)};
    model->fist = bind_at(rest, 0, hanging);
    if (model->shoulder == NO_JOINT) return;
    Vec3 shoulder = rest->joints[model->shoulder].origin;
    Vec3 sum = vec3_of(0, 0, 0);
    double reach = 0;
    int hand = model->shoulder;
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < model->vertices.count; i++) {
            const SkinVertex *vertex = &model->vertices.items[i];
            if (joint_of(model, vertex)->limb != LIMB_RIGHT_ARM) continue;
            Vec3 out = vec3_sub(skeleton_pose_vertex(rest, vertex), shoulder);
            reach = fmax(reach, vec3_length(out));
            if (round == 0 || vec3_length(out) < reach - FIST_DEPTH / 3) continue;
            sum = vec3_add(sum, out);
            hand = (int)(joint_of(model, vertex) - model->joints.items);
        }
    }
    Vec3 along = vec3_length(sum) > 0 ? vec3_unit(sum) : hanging.axes[2];
    Rotation lift = rotation_between(hanging.axes[2], along, vec3_of(0, 0, 1));
    hanging.origin = vec3_of(0, 0, 0);
    Affine lifted = affine_scaled(vec3_step(shoulder, along, reach - FIST_DEPTH), lift, 1);
    // Fingers curl away from what they hold, so it goes with the hand that they are on.
    for (int at = hand; at != model->shoulder; at = model->joints.items[at].parent) {
        if (name_words_include(model->joints.items[at].name, "hand wrist")) hand = at;
    }
    model->fist = bind_at(rest, hand, affine_then(hanging, lifted));
}

static void find_jets(SkinnedModel *model, const SkeletonPose *rest) {
    Affine place = affine_scaled(vec3_of(0, 0, 0), rotation_of_degrees(vec3_of(JET_TILT, 0, 0)), 1);
    for (int i = 0; i < (int)model->joints.count && model->jet_count < MODEL_MAX_JETS; i++) {
        if (!name_words_include(model->joints.items[i].name, "jet thruster")) continue;
        place.origin = rest->joints[i].origin;
        model->jets[model->jet_count++] = bind_at(rest, i, place);
    }
    if (model->jet_count > 0) return;
    place.origin = vec3_of(0, 0.9, -0.25);
    int back = model->head != NO_JOINT ? model->joints.items[model->head].parent : 0;
    model->jets[model->jet_count++] = bind_at(rest, back, place);
}

static void put_arm_first(SkinnedModel *model, Surface *surface) {
    uint32_t *indices = &model->indices.items[surface->first];
    for (size_t at = 0; at < surface->count; at += 3) {
        bool in_arm = true;
        for (size_t i = at; i < at + 3; i++)
            in_arm &= joint_of(model, &model->vertices.items[indices[i]])->limb == LIMB_RIGHT_ARM;
        if (!in_arm) continue;
        uint32_t triangle[3];
        memcpy(triangle, &indices[at], sizeof triangle);
        memmove(&indices[at], &indices[surface->arm_count], sizeof triangle);
        memcpy(&indices[surface->arm_count], triangle, sizeof triangle);
        surface->arm_count += 3;
    }
}

bool import_anatomy(Import *import, Error *error) {
    SkinnedModel *model = import->model;
    SkeletonPose *rest = NEW(SkeletonPose);
    model->stand = affine_none();
    skeleton_pose_rest(rest, model);
    bool ok = stand_up(model, rest, error);
    if (ok) {
        skeleton_pose_rest(rest, model);
        find_limbs(model);
        find_fist(model, rest);
        find_jets(model, rest);
        for (size_t i = 0; i < model->surfaces.count; i++)
            put_arm_first(model, &model->surfaces.items[i]);
    }
    free(rest);
    return ok;
}
