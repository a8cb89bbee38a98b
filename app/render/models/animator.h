// What a player's body is doing, whichever model shows it: how much of each move, how far through
// them it is, and how it stands in its body's frame. Angles are in degrees.
#pragma once

#include "client/furniture.h"
#include "render/models/skinned_model.h"
#include "render/view/frame.h"

// All zero has followed nobody yet.
typedef struct Animator {
    bool started;
    double weights[MOVE_COUNT]; // those of the whole body sum to 1
    double seconds;
    double stride;  // of the legs' cycle, 0 to 1
    double leap;    // seconds since it left the ground
    double swing;   // what is left of a swing of the arm, 1 to 0
    int swings_due; // after this one
    double aiming;  // how far the arm is raised with a drawn bow, 0 to 1
    double hurt;    // seconds for which it still flashes red
    double landing; // how hard its knees are giving, 0 to 1

    double yaw;        // of the body from the view, to the left
    double pitch;      // of the view from the body, upward
    double pitch_owed; // what the body has yet to turn since the view came loose or was made fast
    double lean, bank; // of the body toward its course, upward and to the left
    double afloat;     // 0 if it stands on its feet, 1 if it hangs from the eye
    double sunk;       // blocks by which it is shown below the soles
    bool loose;
    Vec3 heading;
    Affine place; // from the model's axes to the body's frame
} Animator;

// `view` is the player's own, `early` ticks before their present. `seconds` have passed.
void animator_update(Animator *animator, const Motion *motion, State held, const Volume *volume,
                     const Camera *view, double early, double seconds);

// Call it with each update.
void animator_aim(Animator *animator, bool drawing, double seconds);

// After that, for one who is in bed.
void animator_lie_down(Animator *animator, const Berth *berth);

void animator_handle_event(Animator *animator, const Event *event);

// A player's own colours, or red while they flash.
const uint32_t *animator_colours(const Animator *animator, const uint32_t *own);

// How much of a walk or run there is, 0 to 1.
double animator_walking(const Animator *animator);

// What is in a player's hand; air for nothing.
State held_item(const Player *player);
