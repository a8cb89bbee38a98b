// Console lines that have been sent, whose replies may take a round trip to come.
#pragma once

#include "session/console.h"

typedef struct SentLine {
    char *line;
    bool typed;    // in the console, and not made by a tool or a screen
    bool answered; // here, with `reply`
    json_t *reply;
} SentLine;

// Set `console`; the rest starts as zero.
typedef struct CommandQueue {
    Console *console;
    ARRAY(SentLine) sent; // the oldest first
} CommandQueue;

void command_queue_free(CommandQueue *queue);
void command_queue_post(CommandQueue *queue, const char *line, bool typed);

// The oldest line, once it has its reply; that is NULL for a blank one. The caller releases both.
bool command_queue_take(CommandQueue *queue, SentLine *done);
