// The console in the window: a line to type on, with history and completion, under what was said.
#pragma once

#include "console/console.h"
#include "ui/field.h"
#include "ui/hud.h"

enum { PROMPT_KEPT = 64 };

typedef struct Said {
    char *text;
    Colour colour;
} Said;

// All zero is empty.
typedef struct Prompt {
    TextField line;
    ARRAY(char *) history; // the oldest first
    size_t recalled;       // how far back in it the line is; 0 for a new line
    TextField draft;       // the new line, while an old one is shown
    ARRAY(Said) said;
    int scrolled;   // sayings, back from the latest
    TextField stem; // what was typed before Tab began to cycle
    int cycled;     // how many offers it has been through
} Prompt;

void prompt_free(Prompt *prompt);

void prompt_say(Prompt *prompt, Colour colour, const char *text);

// True when it is done with. A short reply then goes to the toast.
bool prompt_screen(Prompt *prompt, Ui *ui, Console *console, Toast *toast);
