// The hand that is seen in first person: what it holds, and how it swings, dips and sways.
#pragma once

#include "render/gait.h"
#include "render/held.h"

// Degrees from top to bottom. The hand keeps its size whatever the picture's own is.
enum { HAND_FIELD_OF_VIEW = 62 };

// All zero has followed nobody yet.
typedef struct Hand {
    bool started;
    Held held;
    double lowered;     // 0 to 1, at which it is out of sight and takes up the next item
    double aside, down; // degrees by which it trails the view
    double sunk;        // blocks by which it trails a jump or a landing
    Vec3 forward;
} Hand;

// `view` is the player's own. `seconds` have passed.
void hand_follow(Hand *hand, const Player *player, const Content *content, const Camera *view,
                 double seconds);

typedef struct HandPlace {
    Affine fist, item; // the wrist keeps an item more upright than the arm
} HandPlace;

// From the fist's axes to those of a camera's body, counted from its eye. `aspect` is the picture's
// width over its height.
HandPlace hand_place(const Hand *hand, const Gait *gait, const Camera *camera, double aspect);
