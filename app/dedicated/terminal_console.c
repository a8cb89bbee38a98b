#include "dedicated/terminal_console.h"

#include <stdio.h>

#include "base/terminal.h"
#include "console/reply.h"
#include "dedicated/own_commands.h"
#include "parsing/lines.h"

// A reader who has gone is no reason to stop serving.
static void print_reply(json_t *reply) {
    if (reply == NULL) return;
    char *text = reply_to_text(reply);
    terminal_print("%s", text);
    fflush(stdout);
    free(text);
    json_decref(reply);
}

static void answer_lines(void *context) {
    TerminalConsole *console = context;
    print_reply(console->first_line);
    Error error;
    Lines lines;
    LineStatus status = lines_open(&lines, NULL, &error) ? LINE_LATER : LINE_FAILED;
    while ((status == LINE_READY || status == LINE_LATER) && !inbox_is_closed(console->own.inbox)) {
        const char *line = NULL;
        status = lines_next(&lines, &line, &error);
        if (status == LINE_READY) print_reply(own_commands_run(&console->own, line));
        if (inbox_wants_stop(console->own.inbox)) break;
    }
    if (status == LINE_FAILED)
        log_line(console->log, "the console is closed, and the server goes on: %s", error.message);
    lines_close(&lines);
}

bool terminal_console_start(TerminalConsole *console, Error *error) {
    if (stream_thread_start(&console->thread, answer_lines, console, error)) return true;
    json_decref(console->first_line);
    return false;
}
