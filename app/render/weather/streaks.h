// Small, softly lit quads that face the eye: drops, flakes and the strokes of a bolt.
#pragma once

#include "render/view/frame.h"

typedef struct StreakVertex {
    float position[3], colour[4], lighting[2];
} StreakVertex;

typedef ARRAY(StreakVertex) Streaks;

typedef struct Streak {
    Vec3 from, to; // from the eye; if they are the same it is a square
    double width;  // blocks
    Vec3 colour;
    double opacity;
    double lamp; // its block light, from 0 to 1
    bool glows;
} Streak;

// One that is thinner than a pixel is drawn a pixel wide, and fainter.
void streaks_add(Streaks *streaks, const Frame *frame, Streak streak);
