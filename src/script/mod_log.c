#include "script/mod_log.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/system.h"
#include "base/terminal.h"

enum { LONGEST_LINE = 1000, MOST_LINES = 1000, TICKS_A_LINE = 3, LARGEST_FILE = 1 << 20 };

void mod_log_line(ModLog log, const char *line, bool repeat) {
    if (log.write != NULL) {
        log.write(log.context, line, repeat);
    } else if (!repeat) {
        terminal_warn("%s", line);
    }
}

char *mod_log_path(Error *error) {
    char *data = system_data_folder(error);
    char *path = data != NULL ? text_format("%s/mods.log", data) : NULL;
    free(data);
    return path;
}

// A log that cannot be written must stop no game.
static void write_with_file(void *unused, const char *line, bool repeat) {
    (void)unused;
    if (system_errors_can_be_written()) mod_log_line((ModLog){0}, line, repeat);
    Error ignored;
    char *path = mod_log_path(&ignored);
    FILE *file = path != NULL && system_make_parents(path, &ignored) ? fopen(path, "ae") : NULL;
    if (file != NULL) {
        char now[32];
        text_of_time(now, sizeof now, time(NULL), false);
        char *escaped = terminal_escape(line);
        fprintf(file, "%s %s\n", now, escaped);
        free(escaped);
        bool full = ftell(file) > LARGEST_FILE;
        fclose(file);
        char *older = text_format("%s.old", path);
        if (full) system_publish(path, older, true, &ignored);
        free(older);
    }
    free(path);
}

ModLog mod_log_with_file(void) { return (ModLog){write_with_file, NULL}; }

static void write_nothing(void *unused, const char *line, bool repeat) {
    (void)unused;
    (void)line;
    (void)repeat;
}

ModLog mod_log_none(void) { return (ModLog){write_nothing, NULL}; }

static void put_line(const ModLogger *logger, const char *text, size_t length, bool repeat) {
    char line[LONGEST_LINE + 1 + 4] = "";
    size_t kept = length < sizeof line - 1 ? length : sizeof line - 1;
    for (size_t i = 0; i < kept; i++)
        line[i] = (char)(text[i] == '\t' || text[i] == '\0' ? ' ' : text[i]);
    size_t shown = text_fitting_length(line, LONGEST_LINE);
    char *whole =
        text_format("[%s] %.*s%s", logger->name, (int)shown, line, shown < length ? "..." : "");
    mod_log_line(logger->log, whole, repeat);
    free(whole);
}

void mod_log_text(ModLogger *logger, int64_t tick, const char *text, size_t length) {
    int64_t paid = (tick - logger->tick) / TICKS_A_LINE;
    // Once cut off, it stays so until it has room for many, so that it is not told at each line.
    if (paid > 0 && (logger->lines <= MOST_LINES || paid >= MOST_LINES / 10)) {
        logger->lines = paid < logger->lines ? logger->lines - (int)paid : 0;
        logger->tick += paid * TICKS_A_LINE;
    }
    static const char cut[] = "it prints too much, so lines are left out for a while";
    for (const char *end = text + length; text <= end && logger->lines <= MOST_LINES;) {
        const char *stop = memchr(text, '\n', (size_t)(end - text));
        if (stop == NULL) stop = end;
        if (logger->lines++ < MOST_LINES) {
            put_line(logger, text, (size_t)(stop - text), false);
        } else {
            put_line(logger, cut, strlen(cut), false);
        }
        text = stop + 1;
    }
}

void mod_log_fault(const ModLogger *logger, const char *message, const char *traceback) {
    put_line(logger, message, strlen(message), true);
    while (*traceback != '\0') {
        size_t length = strcspn(traceback, "\n");
        put_line(logger, traceback, length, false);
        traceback += length + (traceback[length] != '\0');
    }
}
