// A figure's joints at one moment, in its own axes: its clips blended as a gait says, with others
// standing in for those that it lacks.
#pragma once

#include "render/gait.h"

typedef struct Posture {
    Affine joints[FIGURE_MAX_JOINTS];
    Affine binds[FIGURE_MAX_BINDS];
    JointPose blended[FIGURE_MAX_JOINTS], sampled[2][FIGURE_MAX_JOINTS]; // working memory
} Posture;

void posture_rest(Posture *posture, const Figure *figure);
void posture_take(Posture *posture, const Figure *figure, const Gait *gait);

static inline Affine posture_place(const Posture *posture, Bind bind) {
    return affine_then(bind.place, posture->joints[bind.joint]);
}

// As model.vert places it.
Vec3 posture_vertex(const Posture *posture, const FigureVertex *vertex);

Bounds posture_bounds(const Posture *posture, const Figure *figure);
