// The keyboard, the mouse, gamepads and the window's own events, as one stream of events.
#pragma once

#include "platform/keys.h"

// What a key means in a menu, whatever it is bound to in play.
typedef enum Intent {
    INTENT_NONE,
    INTENT_UP,
    INTENT_DOWN,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_NEXT,
    INTENT_PREVIOUS,
    INTENT_ACCEPT,
    INTENT_OTHER, // as the right button
    INTENT_QUICK, // as Shift and the left button
    INTENT_BACK,
    INTENT_NEXT_PAGE,
    INTENT_PREVIOUS_PAGE,
    INTENT_ERASE,
    INTENT_DELETE,
    INTENT_HOME,
    INTENT_END,
    INTENT_SELECT_ALL,
} Intent;

typedef enum InputKind {
    INPUT_NONE,
    INPUT_PRESS,
    INPUT_REPEAT,
    INPUT_RELEASE, // of `key`; a notch of the wheel is a press and a release
    INPUT_MOTION,  // by `dx`, `dy`, to `x`, `y`
    INPUT_TEXT,    // typed or pasted
    INPUT_COMPOSE, // what an input method has so far
    INPUT_DROP,    // a file, whose path is the text
    INPUT_FOCUS_LOST,
    INPUT_FOCUS_GAINED,
    INPUT_REDRAW,
    INPUT_CLOSE,
} InputKind;

enum { INPUT_TEXT_SIZE = 1024 };

typedef struct Input {
    InputKind kind;
    Key key;
    Intent intent;
    int x, y, dx, dy; // the mouse's buttons have `x` and `y` too
    double seconds;   // when it happened
    char text[INPUT_TEXT_SIZE];
} Input;

typedef struct Devices Devices;

// A window must be open.
Devices *devices_open(void);
void devices_close(Devices *devices);

// False when there are no more for now.
bool input_next(Devices *devices, Input *input);

// Sleeps until there is one, or for that long.
void input_wait(const Devices *devices, double seconds);

// How far a stick or trigger is pushed, from 0 to 1; 0 for any other key, or with no `devices`.
double input_tilt(const Devices *devices, Key key);

// A captured mouse is hidden and reports raw motion.
void input_capture_mouse(bool captured);

// In the mouse's units.
typedef struct TextArea {
    int x, y, width, height;
} TextArea;

enum { TEXT_OPENERS = 2 };

// An input method or a screen keyboard opens beside `caret`; with NULL they stay shut. Then each of
// `openers` starts text input at once, so that nothing typed before the next frame is lost.
void input_accept_text(Devices *devices, const TextArea *caret, const Key openers[TEXT_OPENERS]);

// To and from the desktop's clipboard. The caller frees what is pasted.
bool input_copy_text(const char *text);
char *input_pasted_text(void);
