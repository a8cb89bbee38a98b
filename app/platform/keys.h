// Everything that can be pressed, under one kind of number. Keys are known by their position, so
// the layout of the keyboard changes only what they are called on screen.
#pragma once

#include <stdbool.h>

// Below KEY_MOUSE, SDL's scancodes.
typedef int Key;

enum {
    KEY_NONE,
    KEY_MOUSE = 512, // plus SDL's button
    KEY_WHEEL_UP = 520,
    KEY_WHEEL_DOWN,
    KEY_PAD = 528,      // plus SDL's button
    KEY_PAD_AXIS = 560, // plus twice SDL's axis, plus one for its positive half
    KEY_COUNT = 572,
};

enum { KEY_NAME_SIZE = 48 };

static inline bool key_is_on_pad(Key key) { return key >= KEY_PAD; }
static inline bool key_is_on_mouse(Key key) { return key >= KEY_MOUSE && key < KEY_PAD; }

// Escape and a gamepad's Start always pause, and cannot be bound.
bool key_pauses(Key key);

// Its name in the settings file, which is that of a US keyboard; "none" if it has none.
const char *key_name(Key key);

bool key_can_be_named(Key key);

// F1 to F12, which mean nothing in a menu or a text.
bool key_is_for_functions(Key key);

// In any letter case. False if no key has the name.
bool key_find(const char *name, Key *key);

// What is printed on it in the present layout, or else its name.
void key_label(Key key, char label[KEY_NAME_SIZE]);
