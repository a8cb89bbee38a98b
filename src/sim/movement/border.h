// When a border between regions turns a player, and when it holds them instead.
//
// The gravities on both sides pull toward a border, so anything that crosses one falls straight
// back. To keep a player from see-sawing, a border is closed, and bears their weight, whenever a
// turn there would be undone by the same input:
//
// - The way back into a region that was just left is closed until the player steers toward it.
// - The way into any other region is closed while the player steers away from it.
//
// A turn carries the heading round with it, so input that crossed one way never steers back. The
// turn also waits while the player digs straight down, and for up to a block if there would be no
// room to stand.
#pragma once

#include "sim/movement/motion.h"

// The ticks for which a pause in digging down still counts as digging.
enum { SHAFT_TICKS = 45 };

// What the borders do in one tick.
typedef struct Borders {
    unsigned closed; // a bit for each region that the player cannot enter
    bool deferred;   // the player passes through all of them and keeps their gravity
} Borders;

// Begins a tick, and brings the motion's `crossing` up to date with the command.
Borders borders_for(Motion *motion, const Command *command, const Volume *volume);

// How much of `distance` (signed) the box can go along an axis before it meets a closed border.
double borders_sweep(Borders borders, const Pose *pose, int axis, double distance);

// A border is a slope. Moves a box that rests on a closed one down it, by at most `distance` and as
// far as blocks allow. Returns the height lost.
double borders_slide(Borders borders, Pose *pose, const Volume *volume, double distance);

// Ends a tick's move: turns the pose if it has crossed. Returns the turn that the view made.
Rotation borders_cross(Borders borders, Motion *motion, const Volume *volume);
