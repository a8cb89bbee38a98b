// The server's log on standard error. A thread of its own writes it, so a reader who stops holds
// nobody up; when too much is waiting, further lines are counted and left out.
#pragma once

#include "base/error.h"

typedef struct Log Log;

Log *log_open(Error *error);

// One line, after the time, and escaped as by base/terminal.h. Any thread may call it.
void log_line(Log *log, const char *format, ...) PRINTF_LIKE(2, 3);

// Writes the rest, and no later lines. False as for stream_thread_join.
bool log_finish(Log *log);

// It has finished, or is NULL.
void log_free(Log *log);
