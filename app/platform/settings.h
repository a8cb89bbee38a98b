// What a player can set: numbers, switches and choices, all kept as whole numbers, and the
// bindings.
#pragma once

#include "net/address_text.h"
#include "platform/input.h"
#include "sim/player/player.h"

typedef enum Setting {
    SETTING_LANGUAGE,
    SETTING_SCALE,
    SETTING_HEAD_BOB,
    SETTING_TURN_TIME,
    SETTING_HINTS,
    SETTING_HINTS_SEEN,
    SETTING_FIELD_OF_VIEW,
    SETTING_VIEW_DISTANCE,
    SETTING_HORIZON,
    SETTING_GRAPHICS,
    SETTING_FLASHES,
    SETTING_FULL_SCREEN,
    SETTING_VSYNC,
    SETTING_FRAME_CAP,
    SETTING_WIDTH,
    SETTING_HEIGHT,
    SETTING_VOLUME,
    SETTING_EFFECTS,
    SETTING_AMBIENCE,
    SETTING_MUSIC,
    SETTING_INTERFACE,
    SETTING_SENSITIVITY,
    SETTING_STICK_SPEED,
    SETTING_INVERT,
    SETTING_AUTO_JUMP,
    SETTING_TRIM_COLOUR,
    SETTING_SUIT_COLOUR,
    SETTING_MARKERS,
    SETTING_ANNOUNCE,
    SETTING_COUNT
} Setting;

typedef struct SettingInfo {
    const char *section, *name; // in the file
    int standard, low, high;
    const char *const *words; // for each value from 0 to `high`; NULL for a number
    bool may_be_auto;         // 0, which is under `low`, is written "auto"
} SettingInfo;

extern const SettingInfo SETTINGS[SETTING_COUNT];

// The first ACTION_COUNT controls are the Actions.
typedef enum Control {
    CONTROL_FLY = ACTION_COUNT,
    CONTROL_PICK,
    CONTROL_BACKPACK,
    CONTROL_MAP,
    CONTROL_CONSOLE,
    CONTROL_PERSPECTIVE,
    CONTROL_TOOLS,
    CONTROL_SELECT,
    CONTROL_ROTATE,
    CONTROL_MIRROR,
    CONTROL_UNDO,
    CONTROL_REDO,
    CONTROL_LOOK_UP,
    CONTROL_LOOK_DOWN,
    CONTROL_LOOK_LEFT,
    CONTROL_LOOK_RIGHT,
    CONTROL_NEXT_SLOT,
    CONTROL_PREVIOUS_SLOT,
    CONTROL_SLOT, // and eight more
    CONTROL_HIDE = CONTROL_SLOT + 9,
    CONTROL_SCREENSHOT,
    CONTROL_DETAILS,
    CONTROL_FULL_SCREEN,
    CONTROL_CHAT,
    CONTROL_PLAYERS,
    CONTROL_COUNT,
    NO_CONTROL = -1,
} Control;

// Each control has one binding on the keyboard or mouse, and one on a gamepad.
typedef enum InputDevice { DEVICE_KEYBOARD, DEVICE_GAMEPAD, DEVICE_COUNT } InputDevice;

typedef struct ControlInfo {
    const char *name; // in the file
    const char *title;
    const char *standard[DEVICE_COUNT];
} ControlInfo;

extern const ControlInfo CONTROLS[CONTROL_COUNT];

// The choices for the model's colours, as a Player has them. The first is the model's own.
enum { COLOUR_CHOICES = 12 };
extern const uint32_t COLOUR_VALUES[COLOUR_CHOICES];

typedef struct Settings {
    int values[SETTING_COUNT];
    Key bindings[DEVICE_COUNT][CONTROL_COUNT];
    char player_model[INPUT_TEXT_SIZE]; // the path of the player's own model; empty for ours
    char name[PLAYER_NAME_SIZE];    // by which friends know the player; empty until one is needed
    char listen[ADDRESS_TEXT_SIZE]; // where a world is opened to friends; empty for every address
} Settings;

Settings settings_default(void);
bool settings_equal(const Settings *a, const Settings *b);

// The control that a key is bound to, or NO_CONTROL.
int settings_control(const Settings *settings, Key key);

// A control that had the key gets this one's old key in exchange.
void settings_bind(Settings *settings, InputDevice device, int control, Key key);
