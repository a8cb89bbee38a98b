// Keys and the mouse as events in the game's own terms. Keys are known by their position, so the
// layout of the keyboard makes no difference.
#pragma once

#include "sim/command.h"

// The first ACTION_COUNT controls are the Actions. The left and right buttons are dig and place.
typedef enum Control {
    CONTROL_FLY = ACTION_COUNT,
    CONTROL_PICK,
    CONTROL_PALETTE,
    CONTROL_MAP,
    CONTROL_CONSOLE,
    CONTROL_ESCAPE,
    CONTROL_QUIT,
    CONTROL_HIDE,
    CONTROL_SCREENSHOT,
    CONTROL_DETAILS,
    CONTROL_FULL_SCREEN,
    CONTROL_ENTER,
    CONTROL_ERASE,
    CONTROL_RECALL,
    CONTROL_SLOT, // and eight more slots
} Control;

typedef enum InputKind {
    INPUT_PRESS,
    INPUT_REPEAT,
    INPUT_RELEASE, // of `control`
    INPUT_MOTION,  // by `dx`, `dy`, to `x`, `y`
    INPUT_WHEEL,   // by `dy`
    INPUT_TEXT,
    INPUT_FOCUS_LOST,
    INPUT_CLOSE,
} InputKind;

typedef struct Input {
    InputKind kind;
    int control;
    int x, y, dx, dy;
    double seconds; // when it happened
    char text[32];
} Input;

// False when there are no more for now.
bool input_next(Input *input);

// A captured mouse is hidden and reports raw motion.
void input_capture_mouse(bool captured);

void input_accept_text(bool accepted);
