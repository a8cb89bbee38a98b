// Where what mods print goes, with their tracebacks, and how much of it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

// All zero is standard error.
typedef struct ModLog {
    // Takes a line of any bytes. A `repeat` is one that the caller is also given as an Error or a
    // notice.
    void (*write)(void *context, const char *line, bool repeat);
    void *context;
} ModLog;

ModLog mod_log_none(void);

// For the window: standard error, and also the file at mod_log_path.
ModLog mod_log_with_file(void);

// In the user's data folder. The caller frees it.
char *mod_log_path(Error *error);

// One mod's share of a log.
typedef struct ModLogger {
    ModLog log;
    const char *name; // before each line
    int lines;        // that it has written and not yet waited for
    int64_t tick;     // up to which it has waited
} ModLogger;

// Each line of the text, unless the mod has written too many by this tick of the world.
void mod_log_text(ModLogger *logger, int64_t tick, const char *text, size_t length);

// These are never left out.
void mod_log_fault(const ModLogger *logger, const char *message, const char *traceback);
void mod_log_line(ModLog log, const char *line, bool repeat);
