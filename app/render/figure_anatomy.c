// What the game must know of a figure's body, from the names of its joints and its shape at rest.
#include <string.h>

#include "render/figure_import.h"
#include "render/posture.h"
#include "render/words.h"
#include "sim/movement/pose.h"

#define ARM_WORDS "arm upperarm forearm lowerarm hand wrist"
#define UPPER_WORDS "spine chest torso body waist neck head shoulder " ARM_WORDS
#define LEG_WORDS "leg thigh upleg upperleg"

// Blocks: from the end of an arm to the middle of its fist.
#define FIST_DEPTH 0.08

// Degrees backward from straight down, which keeps a flame off the legs.
#define JET_TILT 16.0

static bool is_right(const char *name, const char *words) {
    return words_include(name, "right r") && words_include(name, words);
}

static const Joint *joint_of(const Figure *figure, const FigureVertex *vertex) {
    return &figure->joints.items[figure->binds.items[(int)vertex->binds[0]].joint];
}

static bool stand_up(Figure *figure, const Posture *rest, Error *error) {
    Bounds bounds = posture_bounds(rest, figure);
    double scale = HEIGHT_STANDING / (bounds.high.y - bounds.low.y);
    if (!(scale > 1e-6 && scale < 1e6)) return FAIL(error, "it has no height to speak of");
    Vec3 soles = vec3_of(0, bounds.low.y, 0);
    for (int axis = 0; axis < 3; axis += 2) {
        // Its own origin is the better middle, unless it stands aside from that.
        if (bounds.low.axis[axis] >= 0 || bounds.high.axis[axis] <= 0)
            soles.axis[axis] = (bounds.low.axis[axis] + bounds.high.axis[axis]) / 2;
    }
    figure->stand = affine_scaled(vec3_scale(soles, -scale), rotation_none(), scale);
    return true;
}

static void find_limbs(Figure *figure) {
    Joint *joints = figure->joints.items;
    bool bears_legs[FIGURE_MAX_JOINTS] = {false};
    for (int i = (int)figure->joints.count - 1; i > 0; i--) {
        bears_legs[i] |= words_include(joints[i].name, LEG_WORDS);
        bears_legs[joints[i].parent] |= bears_legs[i];
    }
    bool moves_skin[FIGURE_MAX_JOINTS] = {false};
    for (size_t i = 0; i < figure->binds.count; i++) {
        for (int at = figure->binds.items[i].joint; at != NO_JOINT; at = joints[at].parent)
            moves_skin[at] = true;
    }
    figure->head = figure->shoulder = NO_JOINT;
    for (int i = 1; i < (int)figure->joints.count; i++) {
        Joint *joint = &joints[i];
        joint->limb = joints[joint->parent].limb;
        if (bears_legs[i] || !moves_skin[i]) continue;
        if (joint->limb == LIMB_LOWER && words_include(joint->name, UPPER_WORDS))
            joint->limb = LIMB_UPPER;
        if (figure->head == NO_JOINT && words_include(joint->name, "head")) figure->head = i;
        if (figure->shoulder == NO_JOINT && is_right(joint->name, ARM_WORDS)) {
            figure->shoulder = i;
            joint->limb = LIMB_RIGHT_ARM;
        }
    }
}

static Bind bind_at(const Posture *rest, int joint, Affine place) {
    return (Bind){joint, affine_then(place, affine_inverse(rest->joints[joint]))};
}

// The fist is at the far end of the arm, whichever way that points at rest.
static void find_fist(Figure *figure, const Posture *rest) {
    Affine hanging = {{vec3_of(1, 0, 0), vec3_of(0, 0, 1), vec3_of(0, -1, 0)},
                      vec3_of(-0.35, 0.7, 0.1)};
    figure->fist = bind_at(rest, 0, hanging);
    if (figure->shoulder == NO_JOINT) return;
    Vec3 shoulder = rest->joints[figure->shoulder].origin;
    Vec3 sum = vec3_of(0, 0, 0);
    double reach = 0;
    int hand = figure->shoulder;
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < figure->vertices.count; i++) {
            const FigureVertex *vertex = &figure->vertices.items[i];
            if (joint_of(figure, vertex)->limb != LIMB_RIGHT_ARM) continue;
            Vec3 out = vec3_sub(posture_vertex(rest, vertex), shoulder);
            reach = fmax(reach, vec3_length(out));
            if (round == 0 || vec3_length(out) < reach - FIST_DEPTH / 3) continue;
            sum = vec3_add(sum, out);
            hand = (int)(joint_of(figure, vertex) - figure->joints.items);
        }
    }
    Vec3 along = vec3_length(sum) > 0 ? vec3_unit(sum) : hanging.axes[2];
    Rotation lift = rotation_between(hanging.axes[2], along, vec3_of(0, 0, 1));
    hanging.origin = vec3_of(0, 0, 0);
    Affine lifted = affine_scaled(vec3_step(shoulder, along, reach - FIST_DEPTH), lift, 1);
    // Fingers curl away from what they hold, so it goes with the hand that they are on.
    for (int at = hand; at != figure->shoulder; at = figure->joints.items[at].parent) {
        if (words_include(figure->joints.items[at].name, "hand wrist")) hand = at;
    }
    figure->fist = bind_at(rest, hand, affine_then(hanging, lifted));
}

static void find_jets(Figure *figure, const Posture *rest) {
    Affine place = affine_scaled(vec3_of(0, 0, 0), rotation_of_degrees(vec3_of(JET_TILT, 0, 0)), 1);
    for (int i = 0; i < (int)figure->joints.count && figure->jet_count < FIGURE_MAX_JETS; i++) {
        if (!words_include(figure->joints.items[i].name, "jet thruster")) continue;
        place.origin = rest->joints[i].origin;
        figure->jets[figure->jet_count++] = bind_at(rest, i, place);
    }
    if (figure->jet_count > 0) return;
    place.origin = vec3_of(0, 0.9, -0.25);
    int back = figure->head != NO_JOINT ? figure->joints.items[figure->head].parent : 0;
    figure->jets[figure->jet_count++] = bind_at(rest, back, place);
}

static void put_arm_first(Figure *figure, Surface *surface) {
    uint32_t *indices = &figure->indices.items[surface->first];
    for (size_t at = 0; at < surface->count; at += 3) {
        bool in_arm = true;
        for (size_t i = at; i < at + 3; i++)
            in_arm &= joint_of(figure, &figure->vertices.items[indices[i]])->limb == LIMB_RIGHT_ARM;
        if (!in_arm) continue;
        uint32_t triangle[3];
        memcpy(triangle, &indices[at], sizeof triangle);
        memmove(&indices[at], &indices[surface->arm_count], sizeof triangle);
        memcpy(&indices[surface->arm_count], triangle, sizeof triangle);
        surface->arm_count += 3;
    }
}

bool import_anatomy(Import *import, Error *error) {
    Figure *figure = import->figure;
    Posture *rest = NEW(Posture);
    figure->stand = affine_none();
    posture_rest(rest, figure);
    bool ok = stand_up(figure, rest, error);
    if (ok) {
        posture_rest(rest, figure);
        find_limbs(figure);
        find_fist(figure, rest);
        find_jets(figure, rest);
        for (size_t i = 0; i < figure->surfaces.count; i++)
            put_arm_first(figure, &figure->surfaces.items[i]);
    }
    free(rest);
    return ok;
}
