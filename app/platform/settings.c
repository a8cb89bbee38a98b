#include "platform/settings.h"

#include <string.h>

#include "client/client.h"
#include "console/commands.h"
#include "platform/language.h"

static const char *const SWITCH[] = {"off", "on"};

static const char *const COLOURS[COLOUR_CHOICES] = {"default", "red",   "orange", "yellow",
                                                    "green",   "teal",  "blue",   "purple",
                                                    "pink",    "brown", "white",  "black"};
const uint32_t COLOUR_VALUES[COLOUR_CHOICES] = {0,         0x1f0423a, 0x1ff8a34, 0x1ffdc46,
                                                0x162d254, 0x13cd2c4, 0x14a8cff, 0x1a866f5,
                                                0x1ff92c8, 0x19c6a44, 0x1ffffff, 0x1484c58};

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_LANGUAGE] = {"game", "language", .high = LANGUAGE_COUNT - 1, .words = LANGUAGE_CODES},
    [SETTING_SCALE] = {"game", "interface_scale", 100, 50, .high = 200},
    [SETTING_HEAD_BOB] = {"game", "head_bob", 1, .high = 1, .words = SWITCH},
    [SETTING_TURN_TIME] = {"game", "edge_turn_ms", 300, 50, .high = 1000},
    [SETTING_HINTS] = {"game", "hints", 1, .high = 1, .words = SWITCH},
    [SETTING_HINTS_SEEN] = {"game", "hints_seen", .high = 0xffff},
    [SETTING_FIELD_OF_VIEW] = {"video", "field_of_view", FIELD_OF_VIEW, 30, .high = 100},
    [SETTING_VIEW_DISTANCE] = {"video", "view_distance", 0, VIEW_NEAREST, VIEW_FARTHEST,
                               .may_be_auto = true},
    [SETTING_HORIZON] = {"video", "horizon", HORIZON_DEFAULT, HORIZON_NEAREST,
                         .high = HORIZON_FARTHEST},
    [SETTING_GRAPHICS] = {"video", "graphics", .high = GRAPHICS_COUNT - 1, .words = GRAPHICS_NAMES},
    [SETTING_FLASHES] = {"video", "lightning_flashes", 1, .high = 1, .words = SWITCH},
    [SETTING_FULL_SCREEN] = {"video", "full_screen", .high = 1, .words = SWITCH},
    [SETTING_VSYNC] = {"video", "vsync", 1, .high = 1, .words = SWITCH},
    [SETTING_FRAME_CAP] = {"video", "frame_cap", 240, 10, .high = 360},
    [SETTING_WIDTH] = {"video", "window_width", 1280, 480, .high = 16384},
    [SETTING_HEIGHT] = {"video", "window_height", 720, 320, .high = 16384},
    [SETTING_VOLUME] = {"sound", "volume", 80, .high = 100},
    [SETTING_EFFECTS] = {"sound", "effects", 100, .high = 100},
    [SETTING_AMBIENCE] = {"sound", "ambience", 100, .high = 100},
    [SETTING_MUSIC] = {"sound", "music", 70, .high = 100},
    [SETTING_INTERFACE] = {"sound", "interface", 100, .high = 100},
    [SETTING_SENSITIVITY] = {"controls", "sensitivity", 100, 10, .high = 400},
    [SETTING_STICK_SPEED] = {"controls", "stick_speed", 100, 20, .high = 300},
    [SETTING_INVERT] = {"controls", "invert", .high = 1, .words = SWITCH},
    [SETTING_AUTO_JUMP] = {"controls", "auto_jump", .high = 1, .words = SWITCH},
    [SETTING_TRIM_COLOUR] = {"friends", "trim", .high = COLOUR_CHOICES - 1, .words = COLOURS},
    [SETTING_SUIT_COLOUR] = {"friends", "suit", .high = COLOUR_CHOICES - 1, .words = COLOURS},
    [SETTING_MARKERS] = {"friends", "markers", 1, .high = 1, .words = SWITCH},
    [SETTING_ANNOUNCE] = {"friends", "announce", 1, .high = 1, .words = SWITCH},
};

const ControlInfo CONTROLS[CONTROL_COUNT] = {
    {"forward", N_("Walk forward"), {"W", "L stick up"}},
    {"back", N_("Walk back"), {"S", "L stick down"}},
    {"left", N_("Step left"), {"A", "L stick left"}},
    {"right", N_("Step right"), {"D", "L stick right"}},
    {"jump", N_("Jump or rise"), {"Space", "Pad A"}},
    {"sneak", N_("Sneak or sink"), {"Left Shift", "Pad B"}},
    {"sprint", N_("Sprint"), {"Left Ctrl", "L stick press"}},
    {"crawl", N_("Crawl"), {"C", "R stick press"}},
    {"dig", N_("Dig"), {"Left click", "Pad RT"}},
    {"place", N_("Place or use"), {"Right click", "Pad LT"}},
    {"roll_left", N_("Roll left in space"), {"Z", "D-pad left"}},
    {"roll_right", N_("Roll right in space"), {"X", "D-pad right"}},
    {"throw", N_("Throw"), {"Q", "none"}},
    {"fly", N_("Fly"), {"F", "D-pad up"}},
    {"pick", N_("Pick block"), {"Middle click", "Pad X"}},
    {"backpack", N_("Backpack"), {"E", "Pad Y"}},
    {"map", N_("Map"), {"M", "Pad Back"}},
    {"console", N_("Console"), {"/", "none"}},
    {"perspective", N_("First or third person"), {"F5", "D-pad down"}},
    {"tools", N_("Builder's tools"), {"B", "none"}},
    {"select", N_("Select a box"), {"V", "none"}},
    {"rotate", N_("Rotate"), {"R", "none"}},
    {"mirror", N_("Mirror"), {"T", "none"}},
    {"undo", N_("Undo"), {"U", "none"}},
    {"redo", N_("Redo"), {"I", "none"}},
    {"look_up", N_("Look up"), {"Up arrow", "R stick up"}},
    {"look_down", N_("Look down"), {"Down arrow", "R stick down"}},
    {"look_left", N_("Look left"), {"Left arrow", "R stick left"}},
    {"look_right", N_("Look right"), {"Right arrow", "R stick right"}},
    {"next_slot", N_("Next slot"), {"Wheel down", "Pad RB"}},
    {"previous_slot", N_("Previous slot"), {"Wheel up", "Pad LB"}},
    {"slot_1", N_("Slot"), {"1", "none"}},
    {"slot_2", N_("Slot"), {"2", "none"}},
    {"slot_3", N_("Slot"), {"3", "none"}},
    {"slot_4", N_("Slot"), {"4", "none"}},
    {"slot_5", N_("Slot"), {"5", "none"}},
    {"slot_6", N_("Slot"), {"6", "none"}},
    {"slot_7", N_("Slot"), {"7", "none"}},
    {"slot_8", N_("Slot"), {"8", "none"}},
    {"slot_9", N_("Slot"), {"9", "none"}},
    {"hide_interface", N_("Hide the interface"), {"F1", "none"}},
    {"screenshot", N_("Screenshot"), {"F2", "none"}},
    {"details", N_("Details"), {"F3", "none"}},
    {"full_screen", N_("Full screen"), {"F11", "none"}},
    {"chat", N_("Chat"), {"Return", "none"}},
    {"players", N_("Players"), {"Tab", "none"}},
};

Settings settings_default(void) {
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++) settings.values[i] = SETTINGS[i].standard;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (int i = 0; i < CONTROL_COUNT; i++)
            key_find(CONTROLS[i].standard[device], &settings.bindings[device][i]);
    }
    return settings;
}

bool settings_equal(const Settings *a, const Settings *b) {
    return memcmp(a->values, b->values, sizeof a->values) == 0 &&
           memcmp(a->bindings, b->bindings, sizeof a->bindings) == 0 &&
           strcmp(a->player_model, b->player_model) == 0 && strcmp(a->name, b->name) == 0 &&
           strcmp(a->listen, b->listen) == 0;
}

int settings_control(const Settings *settings, Key key) {
    for (int i = 0; key != KEY_NONE && i < CONTROL_COUNT; i++) {
        if (settings->bindings[key_is_on_pad(key) ? DEVICE_GAMEPAD : DEVICE_KEYBOARD][i] == key)
            return i;
    }
    return NO_CONTROL;
}

void settings_bind(Settings *settings, InputDevice device, int control, Key key) {
    int other = settings_control(settings, key);
    if (other != NO_CONTROL)
        settings->bindings[device][other] = settings->bindings[device][control];
    settings->bindings[device][control] = key;
}
