// Reads a script a line at a time without ever blocking for long, so that a program that waits for
// its next command can still save and stop. It may be in UTF-8 or UTF-16, with any line endings.
#pragma once

#include "base/system.h"
#include "console/words.h"

enum { LINES_BUFFER_SIZE = 4096 };

typedef struct Lines {
    SystemStream stream;
    double patience;      // seconds before LINE_LATER; a tenth unless it is changed
    const char *encoding; // NULL until two bytes have come
    bool ended, broken, after_return;
    int number;                   // of the last line given out
    size_t held;                  // of `bytes`, which are not yet a whole character
    size_t taken, filled, length; // of `text`, and of `line`
    char bytes[LINES_BUFFER_SIZE];
    char text[2 * LINES_BUFFER_SIZE];
    char line[CONSOLE_LINE_LIMIT + 2]; // one that is too long is cut just past the limit
} Lines;

typedef enum LineStatus { LINE_READY, LINE_LATER, LINE_END, LINE_FAILED } LineStatus;

// NULL is standard input.
bool lines_open(Lines *lines, const char *path, Error *error);
void lines_close(Lines *lines);

// With LINE_READY, `*line` has no line ending and lasts until the next call.
LineStatus lines_next(Lines *lines, const char **line, Error *error);
