// The hand that is seen in first person: what it holds, and how it swings, dips and sways.
#pragma once

#include "render/models/animator.h"
#include "render/models/item_model.h"

// Degrees from top to bottom. The hand keeps its size whatever the picture's own is.
enum { HAND_FIELD_OF_VIEW = 62 };

// All zero has followed nobody yet.
typedef struct ViewModel {
    bool started;
    ItemModel held;
    bool has_bow;
    double lowered;     // 0 to 1, at which it is out of sight and takes up the next item
    double aside, down; // degrees by which it trails the view
    double sunk;        // blocks by which it trails a jump or a landing
    Vec3 forward;
} ViewModel;

// `view` is the player's own. `seconds` have passed.
void view_model_update(ViewModel *hand, const Player *player, const Content *content,
                       const Camera *view, double seconds);

typedef struct ViewModelPlace {
    Affine fist, item; // the wrist keeps an item more upright than the arm
} ViewModelPlace;

// From the fist's axes to those of a camera's body, counted from its eye. `aspect` is the picture's
// width over its height.
ViewModelPlace view_model_place(const ViewModel *hand, const Animator *animator,
                                const Camera *camera, double aspect);
