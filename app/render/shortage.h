// What the renderer gives up when the graphics card runs out of memory. Each time it tells the
// player, through the world's news.
#pragma once

#include "world/world.h"

// All zero is none.
typedef struct Shortage {
    double refused_pixels; // of the least picture that could not have the high preset; or 0
    int crowded_frames;    // in a row, in which some quads found no room
    int told_view;         // the view distance that was last brought in to
} Shortage;

bool shortage_allows_high(const Shortage *shortage, double pixels);
void shortage_refuse_high(Shortage *shortage, World *world, double pixels);

// After each frame. If quads go on finding no room, it brings the view distance in and is true.
bool shortage_follow_quads(Shortage *shortage, World *world, bool crowded);

void shortage_refuse_figure(World *world);
