// Reads a script a line at a time without ever blocking for long, so that a program that waits for
// its next command can still save and stop.
#pragma once

#include "console/console.h"

typedef struct Lines {
    int descriptor;
    bool ended;
    int number; // of the last line given out
    size_t taken, filled, length;
    char buffer[4096];
    char line[CONSOLE_LINE_LIMIT + 2]; // one that is too long is cut just past the limit
} Lines;

typedef enum LineStatus { LINE_READY, LINE_LATER, LINE_END, LINE_FAILED } LineStatus;

// NULL is standard input.
bool lines_open(Lines *lines, const char *path, Error *error);
void lines_close(Lines *lines);

// With LINE_READY, `*line` has no line ending and lasts until the next call.
LineStatus lines_next(Lines *lines, const char **line, Error *error);
