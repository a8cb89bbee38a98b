// A model's joints at one moment, in its own axes: its clips blended as an animator says, with
// others standing in for those that it lacks.
#pragma once

#include "render/models/animator.h"

typedef struct SkeletonPose {
    Affine joints[MODEL_MAX_JOINTS];
    Affine binds[MODEL_MAX_BINDS];
    JointPose blended[MODEL_MAX_JOINTS], sampled[2][MODEL_MAX_JOINTS]; // working memory
} SkeletonPose;

void skeleton_pose_rest(SkeletonPose *skeleton, const SkinnedModel *model);
void skeleton_pose_animate(SkeletonPose *skeleton, const SkinnedModel *model,
                           const Animator *animator);

static inline Affine skeleton_pose_place(const SkeletonPose *skeleton, Bind bind) {
    return affine_then(bind.place, skeleton->joints[bind.joint]);
}

// As model.vert places it.
Vec3 skeleton_pose_vertex(const SkeletonPose *skeleton, const SkinVertex *vertex);

Bounds skeleton_pose_bounds(const SkeletonPose *skeleton, const SkinnedModel *model);
