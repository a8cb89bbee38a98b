#include "platform/input.h"

#include <SDL.h>
#include <unicase.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/system.h"
#include "base/text.h"

// Shares of a stick's travel.
#define DEAD_ZONE 0.18
#define PRESS_TILT 0.5
#define RELEASE_TILT 0.35

// Seconds, for a direction that is held on a gamepad.
#define REPEAT_DELAY 0.4
#define REPEAT_PERIOD 0.09

enum { AXIS_HALVES = KEY_COUNT - KEY_PAD_AXIS };

struct Devices {
    ARRAY(SDL_GameController *) pads;
    double tilts[AXIS_HALVES];
    bool pushed[AXIS_HALVES];
    int notches; // of the wheel, yet to be reported
    Key wheel;   // pressed, and to be released next
    Key repeating;
    double repeats_at;
    bool shifted; // as of the event last read, which may be long before the present

    bool accepts_text;
    TextArea caret;
    int textless;  // presses in the queue that came while text input was off
    uint32_t owed; // the letter of the last press, if it was such a one
    Key openers[TEXT_OPENERS];
    bool just_opened; // the next text is the opener's own
};

#define PAD(name) (KEY_PAD + SDL_CONTROLLER_BUTTON_##name)

static const struct {
    Key keys[3];
    Intent plain, shifted;
} INTENTS[] = {
    {{SDL_SCANCODE_UP, PAD(DPAD_UP), KEY_PAD_AXIS + 2}, INTENT_UP, INTENT_UP},
    {{SDL_SCANCODE_DOWN, PAD(DPAD_DOWN), KEY_PAD_AXIS + 3}, INTENT_DOWN, INTENT_DOWN},
    {{SDL_SCANCODE_LEFT, PAD(DPAD_LEFT), KEY_PAD_AXIS}, INTENT_LEFT, INTENT_LEFT},
    {{SDL_SCANCODE_RIGHT, PAD(DPAD_RIGHT), KEY_PAD_AXIS + 1}, INTENT_RIGHT, INTENT_RIGHT},
    {{SDL_SCANCODE_TAB}, INTENT_NEXT, INTENT_PREVIOUS},
    {{SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, KEY_MOUSE + SDL_BUTTON_LEFT},
     INTENT_ACCEPT,
     INTENT_QUICK},
    {{PAD(A)}, INTENT_ACCEPT, INTENT_ACCEPT},
    {{SDL_SCANCODE_SPACE, PAD(X), KEY_MOUSE + SDL_BUTTON_RIGHT}, INTENT_OTHER, INTENT_OTHER},
    {{PAD(Y)}, INTENT_QUICK, INTENT_QUICK},
    {{SDL_SCANCODE_ESCAPE, PAD(B), PAD(START)}, INTENT_BACK, INTENT_BACK},
    {{SDL_SCANCODE_PAGEDOWN, PAD(RIGHTSHOULDER)}, INTENT_NEXT_PAGE, INTENT_NEXT_PAGE},
    {{SDL_SCANCODE_PAGEUP, PAD(LEFTSHOULDER)}, INTENT_PREVIOUS_PAGE, INTENT_PREVIOUS_PAGE},
    {{SDL_SCANCODE_BACKSPACE}, INTENT_ERASE, INTENT_ERASE},
    {{SDL_SCANCODE_DELETE}, INTENT_DELETE, INTENT_DELETE},
    {{SDL_SCANCODE_HOME}, INTENT_HOME, INTENT_HOME},
    {{SDL_SCANCODE_END}, INTENT_END, INTENT_END},
};

static Intent intent_of(Key key, bool shifted) {
    for (size_t i = 0; key != KEY_NONE && i < 3 * COUNT_OF(INTENTS); i++) {
        if (INTENTS[i / 3].keys[i % 3] == key)
            return shifted ? INTENTS[i / 3].shifted : INTENTS[i / 3].plain;
    }
    return INTENT_NONE;
}

static bool opens_text(const Devices *devices, Key key) {
    for (int i = 0; key != KEY_NONE && i < TEXT_OPENERS; i++) {
        if (key == devices->openers[i]) return true;
    }
    return false;
}

// Runs as each event is made, which may be many events before it is read. It may get a copy.
static int watch(void *context, SDL_Event *event) {
    const Devices *devices = context;
    if (event->type == SDL_KEYDOWN && opens_text(devices, (Key)event->key.keysym.scancode))
        SDL_StartTextInput();
    return 1;
}

Devices *devices_open(void) {
    Devices *devices = NEW(Devices);
    // Without it there are simply no gamepads.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();
    SDL_AddEventWatch(watch, devices);
    return devices;
}

void devices_close(Devices *devices) {
    if (devices == NULL) return;
    SDL_DelEventWatch(watch, devices);
    for (size_t i = 0; i < devices->pads.count; i++)
        SDL_GameControllerClose(devices->pads.items[i]);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    ARRAY_FREE(devices->pads);
    free(devices);
}

static bool report_key(Devices *devices, Input *input, Key key, bool down, bool shifted) {
    input->kind = down ? INPUT_PRESS : INPUT_RELEASE;
    input->key = key;
    input->intent = intent_of(key, shifted);
    if (down && key_is_on_pad(key) && input->intent >= INTENT_UP && input->intent <= INTENT_RIGHT) {
        devices->repeating = key;
        devices->repeats_at = system_seconds() + REPEAT_DELAY;
    } else if (key == devices->repeating) {
        devices->repeating = KEY_NONE;
    }
    return key > KEY_NONE && key < KEY_COUNT;
}

static bool report_text(Input *input, InputKind kind, const char *text) {
    input->kind = kind;
    SDL_utf8strlcpy(input->text, text, sizeof input->text);
    return true;
}

static bool report_owned_text(Input *input, InputKind kind, char *text) {
    report_text(input, kind, text);
    SDL_free(text);
    return true;
}

// A shortcut goes by its letter or, on a layout with no Latin ones, by its place.
static bool is_shortcut(SDL_Keysym key, SDL_Keycode letter, SDL_Scancode place) {
    return (key.mod & KMOD_CTRL) != 0 && SDL_IsTextInputActive() &&
           (key.sym == letter || (key.sym > 127 && key.scancode == place));
}

// What a key would type, as far as can be told without text input; or 0.
static uint32_t letter_of(SDL_Keysym key) {
    if (key.sym < ' ' || key.sym == SDLK_DELETE || (key.sym & SDLK_SCANCODE_MASK) != 0 ||
        (key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) != 0)
        return 0;
    uint32_t letter = (uint32_t)key.sym;
    bool shifted = (key.mod & KMOD_SHIFT) != 0;
    if (uc_toupper(letter) == letter) return shifted && letter != ' ' ? 0 : letter;
    return shifted != ((key.mod & KMOD_CAPS) != 0) ? uc_toupper(letter) : letter;
}

static bool report_keyboard(Devices *devices, Input *input, const SDL_KeyboardEvent *event) {
    SDL_Keysym key = event->keysym;
    bool down = event->type == SDL_KEYDOWN;
    devices->shifted = (key.mod & KMOD_SHIFT) != 0;
    if (down && (devices->textless > 0 || !SDL_IsTextInputActive())) devices->owed = letter_of(key);
    if (down && devices->textless > 0) devices->textless--;
    if (down && is_shortcut(key, SDLK_v, SDL_SCANCODE_V))
        return report_owned_text(input, INPUT_TEXT, SDL_GetClipboardText());
    bool known = report_key(devices, input, (Key)key.scancode, down, devices->shifted);
    if (event->repeat) input->kind = INPUT_REPEAT;
    if (is_shortcut(key, SDLK_a, SDL_SCANCODE_A)) input->intent = INTENT_SELECT_ALL;
    devices->just_opened = down && opens_text(devices, input->key);
    return known;
}

static bool report_window(Input *input, int what) {
    bool away = what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_HIDDEN ||
                what == SDL_WINDOWEVENT_MINIMIZED;
    input->kind = what == SDL_WINDOWEVENT_CLOSE          ? INPUT_CLOSE
                  : away                                 ? INPUT_FOCUS_LOST
                  : what == SDL_WINDOWEVENT_FOCUS_GAINED ? INPUT_FOCUS_GAINED
                                                         : INPUT_REDRAW;
    return true;
}

static bool report_pad(Devices *devices, Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return report_key(devices, input, KEY_PAD + event->cbutton.button,
                          event->type == SDL_CONTROLLERBUTTONDOWN, false);
    case SDL_CONTROLLERAXISMOTION:
        for (int half = 0; half < 2 && event->caxis.axis < AXIS_HALVES / 2; half++) {
            devices->tilts[2 * event->caxis.axis + half] =
                clamp((2 * half - 1) * event->caxis.value / 32767.0, 0, 1);
        }
        return false;
    case SDL_CONTROLLERDEVICEADDED: {
        SDL_GameController *pad = SDL_GameControllerOpen(event->cdevice.which);
        if (pad != NULL) ARRAY_PUSH(devices->pads, pad);
        return false;
    }
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_zeroa(devices->tilts);
        devices->repeating = KEY_NONE;
        input->kind = INPUT_FOCUS_LOST;
        return true;
    default: return false;
    }
}

// A button's event does not say whether Shift was down. The keyboard's present state does, unless
// keys have been pressed or released since.
static void follow_shift(Devices *devices) {
    if (!SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP))
        devices->shifted = (SDL_GetModState() & KMOD_SHIFT) != 0;
}

static bool translate(Devices *devices, const SDL_Event *event, Input *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return report_keyboard(devices, input, &event->key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input->x = event->button.x;
        input->y = event->button.y;
        follow_shift(devices);
        return event->button.button <= SDL_BUTTON_X2 &&
               report_key(devices, input, KEY_MOUSE + event->button.button,
                          event->type == SDL_MOUSEBUTTONDOWN,
                          event->type == SDL_MOUSEBUTTONDOWN && devices->shifted);
    case SDL_MOUSEMOTION:
        *input = (Input){INPUT_MOTION, .x = event->motion.x, .y = event->motion.y,
                         .dx = event->motion.xrel, .dy = event->motion.yrel};
        return true;
    case SDL_MOUSEWHEEL: devices->notches = clamp_int(event->wheel.y, -9, 9); return false;
    case SDL_TEXTINPUT: {
        bool own = devices->just_opened;
        devices->just_opened = false;
        return !own && report_text(input, INPUT_TEXT, event->text.text);
    }
    case SDL_TEXTEDITING: return report_text(input, INPUT_COMPOSE, event->edit.text);
    case SDL_DROPFILE: return report_owned_text(input, INPUT_DROP, event->drop.file);
    case SDL_WINDOWEVENT: return report_window(input, event->window.event);
    case SDL_QUIT: input->kind = INPUT_CLOSE; return true;
    default: return report_pad(devices, input, event);
    }
}

// The presses and releases that the wheel and the sticks have come to.
static bool report_pending(Devices *devices, Input *input) {
    Key wheel = devices->wheel;
    devices->wheel = KEY_NONE;
    if (wheel != KEY_NONE) return report_key(devices, input, wheel, false, false);
    if (devices->notches != 0) {
        devices->wheel = devices->notches > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
        devices->notches -= COMPARE(devices->notches, 0);
        return report_key(devices, input, devices->wheel, true, false);
    }
    for (int half = 0; half < AXIS_HALVES; half++) {
        bool pushed = devices->tilts[half] > (devices->pushed[half] ? RELEASE_TILT : PRESS_TILT);
        if (pushed == devices->pushed[half]) continue;
        devices->pushed[half] = pushed;
        return report_key(devices, input, KEY_PAD_AXIS + half, pushed, false);
    }
    return false;
}

// A quick typist begins in the very frame in which a field gets the focus.
static bool report_owed_letter(Devices *devices, Input *input) {
    uint32_t letter = devices->owed;
    devices->owed = 0;
    if (letter == 0 || !devices->accepts_text) return false;
    input->kind = INPUT_TEXT;
    text_put_character(input->text, letter);
    return true;
}

bool input_next(Devices *devices, Input *input) {
    for (;;) {
        *input = (Input){.seconds = SDL_GetTicks() / 1000.0};
        if (report_owed_letter(devices, input) || report_pending(devices, input)) return true;
        SDL_Event event;
        if (!SDL_PollEvent(&event)) break;
        input->seconds = event.common.timestamp / 1000.0;
        if (translate(devices, &event, input)) return true;
    }
    follow_shift(devices);
    // Stopping throws away the text that is in the queue, so it waits until there is none.
    if (!devices->accepts_text && SDL_IsTextInputActive()) SDL_StopTextInput();
    if (devices->repeating == KEY_NONE || system_seconds() < devices->repeats_at) return false;
    devices->repeats_at = system_seconds() + REPEAT_PERIOD;
    *input = (Input){INPUT_REPEAT, .key = devices->repeating,
                     .intent = intent_of(devices->repeating, false)};
    return true;
}

void input_wait(const Devices *devices, double seconds) {
    if (devices->repeating != KEY_NONE) seconds = REPEAT_PERIOD / 4;
    SDL_WaitEventTimeout(NULL, (int)(seconds * 1000));
}

double input_tilt(const Devices *devices, Key key) {
    if (devices == NULL || key < KEY_PAD_AXIS) return 0;
    return clamp((devices->tilts[key - KEY_PAD_AXIS] - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
}

void input_capture_mouse(bool captured) {
    if (captured != (SDL_GetRelativeMouseMode() == SDL_TRUE))
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void input_accept_text(Devices *devices, const TextArea *caret, const Key openers[TEXT_OPENERS]) {
    devices->accepts_text = caret != NULL;
    for (int i = 0; i < TEXT_OPENERS; i++)
        devices->openers[i] = caret != NULL ? KEY_NONE : openers[i];
    if (caret == NULL) return;
    bool starts = !SDL_IsTextInputActive();
    if (starts || memcmp(caret, &devices->caret, sizeof *caret) != 0)
        SDL_SetTextInputRect(&(SDL_Rect){caret->x, caret->y, caret->width, caret->height});
    devices->caret = *caret;
    if (!starts) return;
    devices->textless = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
    SDL_StartTextInput();
}

bool input_copy_text(const char *text) { return SDL_SetClipboardText(text) == 0; }

char *input_pasted_text(void) {
    char *owned = SDL_GetClipboardText();
    char *text = memory_copy_text(owned != NULL ? owned : "");
    SDL_free(owned);
    return text;
}
