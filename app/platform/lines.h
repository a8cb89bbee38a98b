// Reads a script a line at a time without ever blocking for long, so that a program that waits for
// its next command can still save and stop. It may be in UTF-8 or UTF-16, with any line endings.
#pragma once

#include "base/system.h"
#include "base/text.h"
#include "console/console.h"

typedef struct Lines {
    SystemStream stream;
    bool ended, knows_encoding;
    TextEncoding encoding;
    uint32_t last_unit;
    int number; // of the last line given out
    size_t taken, filled, length;
    uint8_t buffer[4096];
    char line[CONSOLE_LINE_LIMIT + 2]; // one that is too long is cut just past the limit
} Lines;

typedef enum LineStatus { LINE_READY, LINE_LATER, LINE_END, LINE_FAILED } LineStatus;

// NULL is standard input.
bool lines_open(Lines *lines, const char *path, Error *error);
void lines_close(Lines *lines);

// With LINE_READY, `*line` has no line ending and lasts until the next call.
LineStatus lines_next(Lines *lines, const char **line, Error *error);
