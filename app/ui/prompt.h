// The console in the window: a line to type on, and the last reply above it.
#pragma once

#include "console/console.h"
#include "ui/canvas.h"

enum { PROMPT_SIZE = 512 };

// All zero is empty.
typedef struct Prompt {
    char line[PROMPT_SIZE], last_line[PROMPT_SIZE];
    char answer[4096];
    bool refused;
} Prompt;

void prompt_type(Prompt *prompt, const char *text);
void prompt_erase(Prompt *prompt);
void prompt_recall(Prompt *prompt);

// Runs the line. True if there is an answer to read.
bool prompt_submit(Prompt *prompt, Console *console);

void prompt_draw(const Prompt *prompt, Canvas *canvas);
