// A console line, read as far as its command.
#pragma once

#include "console/commands.h"
#include "console/words.h"

typedef struct Line {
    char text[CONSOLE_LINE_LIMIT + 1], rest[CONSOLE_LINE_LIMIT + 1];
    char *words[MAX_WORDS];
    const char *player;     // the NAME of its last `as NAME`, or NULL
    ConsoleCommand command; // it has no name if the line is blank or a comment
    int count;              // of arguments
    char *const *arguments;
} Line;

// Fails for a command that is unknown, has the wrong number of arguments or is not within the
// rights.
bool line_read(Line *line, const char *text, const Content *content, const Rights *rights,
               Error *error);
