#include "platform/input.h"

#include <SDL.h>

#include "base/memory.h"

static const struct {
    SDL_Scancode key;
    int control;
} KEYS[] = {
    {SDL_SCANCODE_W, ACTION_FORWARD},        {SDL_SCANCODE_S, ACTION_BACK},
    {SDL_SCANCODE_A, ACTION_LEFT},           {SDL_SCANCODE_D, ACTION_RIGHT},
    {SDL_SCANCODE_SPACE, ACTION_JUMP},       {SDL_SCANCODE_LSHIFT, ACTION_SNEAK},
    {SDL_SCANCODE_LCTRL, ACTION_SPRINT},     {SDL_SCANCODE_C, ACTION_CRAWL},
    {SDL_SCANCODE_Z, ACTION_ROLL_LEFT},      {SDL_SCANCODE_X, ACTION_ROLL_RIGHT},
    {SDL_SCANCODE_M, CONTROL_MAP},           {SDL_SCANCODE_F, CONTROL_FLY},
    {SDL_SCANCODE_E, CONTROL_PALETTE},       {SDL_SCANCODE_SLASH, CONTROL_CONSOLE},
    {SDL_SCANCODE_T, CONTROL_CONSOLE},       {SDL_SCANCODE_ESCAPE, CONTROL_ESCAPE},
    {SDL_SCANCODE_Q, CONTROL_QUIT},          {SDL_SCANCODE_F1, CONTROL_HIDE},
    {SDL_SCANCODE_F2, CONTROL_SCREENSHOT},   {SDL_SCANCODE_F3, CONTROL_DETAILS},
    {SDL_SCANCODE_F11, CONTROL_FULL_SCREEN}, {SDL_SCANCODE_RETURN, CONTROL_ENTER},
    {SDL_SCANCODE_KP_ENTER, CONTROL_ENTER},  {SDL_SCANCODE_BACKSPACE, CONTROL_ERASE},
    {SDL_SCANCODE_UP, CONTROL_RECALL},
};

static int key_control(SDL_Scancode key) {
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9)
        return CONTROL_SLOT + (int)(key - SDL_SCANCODE_1);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].key == key) return KEYS[i].control;
    }
    return -1;
}

static int button_control(int button) {
    return button == SDL_BUTTON_LEFT     ? ACTION_DIG
           : button == SDL_BUTTON_RIGHT  ? ACTION_PLACE
           : button == SDL_BUTTON_MIDDLE ? CONTROL_PICK
                                         : -1;
}

static bool translate(const SDL_Event *event, Input *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        input->kind = event->type == SDL_KEYUP ? INPUT_RELEASE
                      : event->key.repeat      ? INPUT_REPEAT
                                               : INPUT_PRESS;
        input->control = key_control(event->key.keysym.scancode);
        return input->control >= 0;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input->kind = event->type == SDL_MOUSEBUTTONUP ? INPUT_RELEASE : INPUT_PRESS;
        input->control = button_control(event->button.button);
        return input->control >= 0;
    case SDL_MOUSEMOTION:
        *input = (Input){INPUT_MOTION, .x = event->motion.x, .y = event->motion.y,
                         .dx = event->motion.xrel, .dy = event->motion.yrel};
        return true;
    case SDL_MOUSEWHEEL: *input = (Input){INPUT_WHEEL, .dy = event->wheel.y}; return true;
    case SDL_TEXTINPUT:
        input->kind = INPUT_TEXT;
        SDL_strlcpy(input->text, event->text.text, sizeof input->text);
        return true;
    case SDL_WINDOWEVENT:
        input->kind = event->window.event == SDL_WINDOWEVENT_CLOSE ? INPUT_CLOSE : INPUT_FOCUS_LOST;
        return event->window.event == SDL_WINDOWEVENT_CLOSE ||
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default: input->kind = INPUT_CLOSE; return event->type == SDL_QUIT;
    }
}

bool input_next(Input *input) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        *input = (Input){.seconds = event.common.timestamp / 1000.0};
        if (translate(&event, input)) return true;
    }
    return false;
}

void input_capture_mouse(bool captured) {
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void input_accept_text(bool accepted) { (accepted ? SDL_StartTextInput : SDL_StopTextInput)(); }
