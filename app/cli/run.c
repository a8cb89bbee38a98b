#include "cli/run.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/jobs.h"
#include "base/terminal.h"
#include "game/play/screenshot.h"
#include "parsing/lines.h"
#include "platform/window.h"
#include "program/signals.h"

// Seconds after a signal: for a command or a write to end, and then for clearing up.
#define COMMAND_PATIENCE 1.0
#define LEAVING_PATIENCE 3.0

// OpenGL is started only if a picture is asked for.
typedef struct Host {
    Session *session;
    Window *window;
    Renderer *renderer;
    Canvas *canvas;
} Host;

static bool interrupted(void *context) {
    (void)context;
    return signals_ask_to_stop();
}

static bool progress(void *context, double share) {
    (void)share;
    return !interrupted(context);
}

typedef struct Settling {
    Job job;
    Scenery *scenery;
    bool ok;
    Error error;
} Settling;

static void settle(Job *job, int worker) {
    (void)worker;
    Settling *settling = (Settling *)job;
    settling->ok =
        scenery_settle_all(settling->scenery, (Progress){.go_on = progress}, &settling->error);
}

// While OpenGL starts, another thread has the world and builds what is in sight.
static bool prepare_picture(Host *host, Error *error) {
    Client *client = session_client(host->session);
    JobPool *helper = job_pool_create(host->renderer == NULL);
    Settling settling = {.job.run = settle, .scenery = client_scenery(client)};
    job_pool_submit(helper, &settling.job);
    if (host->window == NULL) host->window = window_open_hidden(error);
    if (host->window != NULL && host->renderer == NULL)
        host->renderer = renderer_create(client, error);
    job_pool_take(helper, true);
    job_pool_destroy(helper);
    if (host->renderer != NULL && !settling.ok) *error = settling.error;
    return host->renderer != NULL && settling.ok;
}

static bool screenshot(void *context, Graphics graphics, Screenshot *shot, Error *error) {
    Host *host = context;
    return prepare_picture(host, error) &&
           screenshot_for_console(session_client(host->session), host->renderer, &host->canvas,
                                  graphics, shot, error);
}

// A world that is open here is lent whenever a read or a write may have to wait.
static void lend(Session *session) {
    if (!session_is_remote(session)) storage_lend(session_storage(session));
}

static void reclaim(Session *session) {
    if (!session_is_remote(session)) storage_reclaim(session_storage(session));
}

static bool write_reply(Session *session, json_t *reply, Error *error) {
    char *text = reply_to_text(reply);
    lend(session);
    terminal_print("%s", text);
    bool written = (fflush(stdout) == 0 && !ferror(stdout)) ||
                   FAIL_ERRNO(error, "cannot_reply|cannot write the reply");
    reclaim(session);
    free(text);
    return written;
}

static void warn(Session *session, const char *text) {
    lend(session);
    terminal_warn("%s", text);
    reclaim(session);
}

// False if the run must end. The first refusal is kept in `error`, and counted in `refusals`.
static bool answer(Console *console, const Lines *lines, const char *line, int *refusals,
                   Error *error) {
    json_t *reply = console_execute(console, line);
    if (reply == NULL) return true;
    const char *refusal = json_string_value(json_object_get(reply, "error"));
    if (refusal != NULL && (*refusals)++ == 0)
        error_set(error, "script_line|line %d: %s", lines->number, refusal);
    bool written = write_reply(console->session, reply, error);
    json_decref(reply);
    return written;
}

// `told` is the trouble that was last printed.
static void print_notices(Session *session, Error *told) {
    Client *client = session_client(session);
    const Notice *trouble = session_is_remote(session)
                                ? NULL
                                : storage_trouble(session_storage(session), client_body(client));
    if (trouble != NULL && strcmp(trouble->message, told->message) != 0)
        warn(session, trouble->message);
    *told = trouble != NULL ? *trouble : (Notice){0};
    for (Notice notice; client_take_notice(client, &notice);) warn(session, notice.message);
}

static bool run_lines(Console *console, Lines *lines, bool keep_going, Error *error) {
    Session *session = console->session;
    int refusals = 0;
    Error told = {0};
    while (!signals_ask_to_stop() && (keep_going || refusals == 0) &&
           session_ending(session) == NULL) {
        print_notices(session, &told);
        const char *line = NULL;
        lend(session);
        LineStatus status = lines_next(lines, &line, error);
        reclaim(session);
        if (status == LINE_END) break;
        if (status == LINE_FAILED ||
            (status == LINE_READY && !answer(console, lines, line, &refusals, error)))
            return false;
        if (status == LINE_LATER && !session_is_remote(session))
            storage_autosave(session_storage(session), INFINITY);
        session_keep_up(session);
    }
    print_notices(session, &told);
    if (session_ending(session) != NULL) return FAIL_WITH(error, session_ending(session));
    if (refusals > 1)
        error_prefix(error, "commands_failed|%d commands failed; the first", refusals);
    return refusals == 0;
}

static bool run_stream(Host *host, const char *script, bool keep_going, Error *error) {
    Session *session = host->session;
    Lines lines;
    if ((script != NULL && !storage_spares_file(session_storage(session), script, error)) ||
        !lines_open(&lines, script, error))
        return false;
    if (session_is_remote(session)) lines.patience = 1.0 / TICKS_PER_SECOND;
    Console console = {.session = session, .host = {host, screenshot, interrupted, progress, NULL}};
    bool ok = run_lines(&console, &lines, keep_going, error);
    lines_close(&lines);
    signals_watch(
        (Watch){session_storage(session), LEAVING_PATIENCE, ok ? EXIT_SUCCESS : EXIT_FAILURE, 0});
    return (session_is_remote(session) ||
            storage_save_to_leave(session_storage(session), (Progress){0}, error)) &&
           ok;
}

static void warn_of_file(Session *session) {
    const Storage *storage = session_storage(session);
    const Notice *notices[] = {storage_log_notice(storage), storage_damage_notice(storage)};
    for (size_t i = 0; i < COUNT_OF(notices); i++) {
        if (notices[i] != NULL) warn(session, notices[i]->message);
    }
}

bool run_script(Session *session, const char *script, bool keep_going, Error *error) {
    signals_watch((Watch){session_storage(session), COMMAND_PATIENCE, EXIT_FAILURE, 0});
    if (!session_is_remote(session)) warn_of_file(session);
    Host host = {.session = session};
    bool ok = run_stream(&host, script, keep_going, error);
    canvas_destroy(host.canvas);
    renderer_destroy(host.renderer);
    window_close(host.window);
    signals_watch((Watch){NULL, LEAVING_PATIENCE, ok ? EXIT_SUCCESS : EXIT_FAILURE, 0});
    return ok;
}
