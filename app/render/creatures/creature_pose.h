// Works out where each part of a creature's model is, from the clips that are playing; no OpenGL.
// Places are in the model's own axes and pixels.
#pragma once

#include "content/creature_model.h"
#include "render/view/affine.h"

// What is worked out once for a model.
typedef struct CreatureRig {
    const CreatureModel *model;
    uint64_t branches[MAX_CREATURE_PARTS]; // a bit for the part, and for each that hangs on it
    Vec3 footholds[MAX_CREATURE_PARTS];    // of a leg: the ground under its foot at rest
    Bounds bounds;                         // at rest
} CreatureRig;

void creature_rig_init(CreatureRig *rig, const CreatureModel *model);

typedef struct Posture {
    double weights[CLIP_KINDS]; // 0 to 1
    double cycles[CLIP_KINDS];  // how often each has played; for a gait, the strides taken
    Vec3 travel;                // the way that it goes along the ground, at most a unit long
    double planted;             // how firmly the feet keep to the ground, 0 to 1
    double yaw, pitch;          // of the head
    bool young;
} Posture;

// The pixels that one cycle of the gait covers, in a blend of walking and running.
double creature_stride(const CreatureModel *model, double running);

// How far a clip has come in its present round, 0 to 1.
double creature_clip_share(const CreatureClip *clip, double cycles);

// Each takes a point of its part, as the model gives it, to where it is now.
typedef struct CreaturePose {
    Affine parts[MAX_CREATURE_PARTS];
} CreaturePose;

void creature_pose(CreaturePose *pose, const CreatureRig *rig, const Posture *posture);

// A bit for each part that shows on a creature with those marks.
uint64_t creature_shown_parts(const CreatureRig *rig, unsigned marks);

static inline double of_hundredths(int number) { return number * (1.0 / HUNDREDTHS); }

static inline Vec3 vec3_of_hundredths(const int numbers[3]) {
    return vec3_scale(vec3_of(numbers[0], numbers[1], numbers[2]), 1.0 / HUNDREDTHS);
}

static inline Vec3 part_size(const CreaturePart *part) {
    return vec3_of(part->size[0], part->size[1], part->size[2]);
}

static inline Vec3 part_centre(const CreaturePart *part) {
    return vec3_step(vec3_of_hundredths(part->from), part_size(part), 0.5);
}

// The middle of its underside.
static inline Vec3 part_foot(const CreaturePart *part) {
    return vec3_step(part_centre(part), vec3_of(0, part->size[1], 0), -0.5);
}
