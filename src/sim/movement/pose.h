// Where a player's box and eye are. The box never rotates: at a border it shrinks to the cube at
// its feet and grows again along the new up, while the view eases round.
#pragma once

#include "sim/movement/collision.h"
#include "sim/movement/command.h"
#include "sim/movement/physique.h"

// Another region must lead by this much before it takes over.
#define REGION_HYSTERESIS 0.25

enum { TURN_TICKS = 18, LONGEST_TURN = 60 };

// In the frame of the player's body.
typedef struct Pose {
    const Physique *physique; // NULL for a player's
    Vec3 soles;               // the centre of the underside of the box
    Region region;
    double height;
    Aim aim;

    Vec3 eye;
    double neck;    // the eased distance from the anchor to the eye
    Vec3 slack;     // how far the eye trails behind a jump of the box
    Rotation lag;   // from the true view to the shown one, when the last turn began
    int turn_left;  // ticks
    int turn_ticks; // of a whole turn; 0 for TURN_TICKS
} Pose;

static inline const Physique *pose_physique(const Pose *pose) {
    return pose->physique != NULL ? pose->physique : &PLAYER_PHYSIQUE;
}

static inline double stature_height(const Pose *pose, Stature stature) {
    return pose_physique(pose)->heights[stature];
}

// Whether it is as Aim describes, for someone in a region.
bool aim_is_sound(const Aim *aim, Region region);

// The centre of the cube at the feet.
Vec3 pose_anchor(const Pose *pose);

Bounds pose_bounds(const Pose *pose);

// How the shown view differs from the true one, `early` ticks (0 to 1) before now.
Rotation pose_lag(const Pose *pose, double early);

// The direction of view, as shown.
Vec3 pose_forward(const Pose *pose);

// The direction toward the top of the view, as shown.
Vec3 pose_top(const Pose *pose);

// Frees the view from the region's up, without moving it.
void pose_loosen(Pose *pose);

// Rolls a loose view toward upright by at most `turns`, and makes it fast once it is there.
void pose_right(Pose *pose, double turns);

// Stands it at `soles`, upright in `region`, as tall as there is room for, with nothing to ease.
void pose_place(Pose *pose, const Volume *volume, Vec3 soles, Region region);

// Looks along a vector that is not zero, and ends any easing of the view.
void pose_look(Pose *pose, Vec3 along);

// Takes up another region's gravity. Returns the turn that the view made.
Rotation pose_enter_region(Pose *pose, const Volume *volume, Region region);

// Shrinks to `height`, or grows toward it as far as there is room.
void pose_fit(Pose *pose, const Volume *volume, double height);

// Moves the box at once and lets the eye follow.
void pose_shift(Pose *pose, Vec3 by);

// Advances the easing by a tick and finds the eye, which stays out of blocks.
void pose_ease(Pose *pose, const Volume *volume);

// Blocks that come between the anchor and the eye make it leap. This has it go no further than
// `limit` from where it was, and slide round them; it leaps only if there is no such way.
void pose_limit_eye(Pose *pose, const Volume *volume, Vec3 from, double limit);
