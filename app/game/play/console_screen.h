// The console in the window: a line to type on, with history and completion, under what was said.
#pragma once

#include "game/play/command_queue.h"
#include "ui/hud/hud.h"
#include "ui/toolkit/text_field.h"

enum { CONSOLE_LINES_KEPT = 64 };

typedef struct ConsoleLine {
    char *text;
    Colour colour;
} ConsoleLine;

// All zero is empty.
typedef struct ConsoleScreen {
    TextField line;
    ARRAY(char *) history; // the oldest first
    size_t recalled;       // how far back in it the line is; 0 for a new line
    TextField draft;       // the new line, while an old one is shown
    ARRAY(ConsoleLine) output;
    int scrolled;   // lines, back from the latest
    TextField stem; // what was typed before Tab began to cycle
    int cycled;     // how many offers it has been through
} ConsoleScreen;

void console_screen_free(ConsoleScreen *screen);

void console_screen_print(ConsoleScreen *screen, Colour colour, const char *text);

// True when it is done with. The caller prints the replies as they come.
bool console_screen_run(ConsoleScreen *screen, Ui *ui, CommandQueue *queue);
