#include "platform/keys.h"

#include <SDL.h>

#include "base/text.h"
#include "platform/language.h"

#define BUTTON(name) [KEY_PAD + SDL_CONTROLLER_BUTTON_##name]
#define AXIS(name, positive) [KEY_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_##name + (positive)]

// Keys that are not here have SDL's names.
static const char *const NAMES[KEY_COUNT] = {
    [SDL_SCANCODE_SEMICOLON] = "Semicolon", // a ; would start a comment
    [SDL_SCANCODE_NONUSBACKSLASH] = "Extra backslash",
    [SDL_SCANCODE_SPACE] = N_("Space"),
    [SDL_SCANCODE_LSHIFT] = N_("Left Shift"),
    [SDL_SCANCODE_LCTRL] = N_("Left Ctrl"),
    [SDL_SCANCODE_UP] = N_("Up arrow"),
    [SDL_SCANCODE_DOWN] = N_("Down arrow"),
    [SDL_SCANCODE_LEFT] = N_("Left arrow"),
    [SDL_SCANCODE_RIGHT] = N_("Right arrow"),
    [KEY_MOUSE + SDL_BUTTON_LEFT] = N_("Left click"),
    [KEY_MOUSE + SDL_BUTTON_MIDDLE] = N_("Middle click"),
    [KEY_MOUSE + SDL_BUTTON_RIGHT] = N_("Right click"),
    [KEY_MOUSE + SDL_BUTTON_X1] = N_("Mouse 4"),
    [KEY_MOUSE + SDL_BUTTON_X2] = N_("Mouse 5"),
    [KEY_WHEEL_UP] = N_("Wheel up"),
    [KEY_WHEEL_DOWN] = N_("Wheel down"),
    BUTTON(A) = "Pad A",
    BUTTON(B) = "Pad B",
    BUTTON(X) = "Pad X",
    BUTTON(Y) = "Pad Y",
    BUTTON(BACK) = "Pad Back",
    BUTTON(LEFTSHOULDER) = "Pad LB",
    BUTTON(RIGHTSHOULDER) = "Pad RB",
    BUTTON(PADDLE1) = "Pad P1",
    BUTTON(PADDLE2) = "Pad P2",
    BUTTON(PADDLE3) = "Pad P3",
    BUTTON(PADDLE4) = "Pad P4",
    AXIS(TRIGGERLEFT, 1) = "Pad LT",
    AXIS(TRIGGERRIGHT, 1) = "Pad RT",
    BUTTON(LEFTSTICK) = N_("L stick press"),
    BUTTON(RIGHTSTICK) = N_("R stick press"),
    BUTTON(DPAD_UP) = N_("D-pad up"),
    BUTTON(DPAD_DOWN) = N_("D-pad down"),
    BUTTON(DPAD_LEFT) = N_("D-pad left"),
    BUTTON(DPAD_RIGHT) = N_("D-pad right"),
    AXIS(LEFTX, 0) = N_("L stick left"),
    AXIS(LEFTX, 1) = N_("L stick right"),
    AXIS(LEFTY, 0) = N_("L stick up"),
    AXIS(LEFTY, 1) = N_("L stick down"),
    AXIS(RIGHTX, 0) = N_("R stick left"),
    AXIS(RIGHTX, 1) = N_("R stick right"),
    AXIS(RIGHTY, 0) = N_("R stick up"),
    AXIS(RIGHTY, 1) = N_("R stick down"),
};

bool key_pauses(Key key) {
    return key == SDL_SCANCODE_ESCAPE || key == KEY_PAD + SDL_CONTROLLER_BUTTON_START;
}

const char *key_name(Key key) {
    if (NAMES[key] != NULL) return NAMES[key];
    const char *name = key < KEY_MOUSE ? SDL_GetScancodeName((SDL_Scancode)key) : "";
    return name[0] != '\0' ? name : "none";
}

bool key_can_be_named(Key key) {
    Key found = KEY_NONE;
    return key_find(key_name(key), &found) && found == key;
}

bool key_is_for_functions(Key key) { return key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12; }

bool key_find(const char *name, Key *key) {
    for (*key = KEY_NONE; *key < KEY_COUNT; ++*key) {
        if (text_same(name, key_name(*key))) return true;
    }
    return false;
}

void key_label(Key key, char label[KEY_NAME_SIZE]) {
    const char *name = key_name(key);
    bool is_digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
    SDL_Keycode letter = key < KEY_MOUSE ? SDL_GetKeyFromScancode((SDL_Scancode)key) : 0;
    // SDL makes capitals of Latin letters only.
    if (letter >= 0x430 && letter <= 0x44f) letter -= 0x20;
    if (!is_digit && letter > ' ' && letter != SDLK_DELETE && (letter & SDLK_SCANCODE_MASK) == 0)
        name = SDL_GetKeyName(letter);
    SDL_strlcpy(label, strncmp(name, "Pad ", 4) == 0 ? name + 4 : name, KEY_NAME_SIZE);
}
