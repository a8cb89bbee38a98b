// The console on standard input and output. It has a thread of its own, which waits for those
// streams and does the slow work of `backup` and `check`, so that the world's thread never has to.
#pragma once

#include "dedicated/log.h"
#include "dedicated/own_commands.h"
#include "dedicated/stream_thread.h"

// Set the first three. What they point to must last until the thread is joined.
typedef struct TerminalConsole {
    OwnCommands own;
    Log *log;
    json_t *first_line; // it is taken over
    StreamThread thread;
} TerminalConsole;

// The thread ends with its input, after `stop`, or soon after the inbox is closed.
bool terminal_console_start(TerminalConsole *console, Error *error);
