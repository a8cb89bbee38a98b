#include "cli/run.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/terminal.h"
#include "game/play/screenshot.h"
#include "platform/lines.h"
#include "platform/signals.h"
#include "platform/window.h"

// Seconds after a signal: for a command or a write to end, and then for clearing up.
#define COMMAND_PATIENCE 1.0
#define LEAVING_PATIENCE 3.0

// OpenGL is started only if a picture is asked for.
typedef struct Host {
    World *world;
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

static bool screenshot(void *context, Graphics graphics, Screenshot *shot, Error *error) {
    Host *host = context;
    if (host->window == NULL) host->window = window_open_hidden(error);
    if (host->window != NULL && host->renderer == NULL)
        host->renderer = renderer_create(host->world, error);
    return host->renderer != NULL &&
           world_settle_all(host->world, (Progress){.go_on = progress}, error) &&
           screenshot_for_console(host->world, host->renderer, &host->canvas, graphics, shot,
                                  error);
}

// The world is lent whenever a read or a write may have to wait.
static bool write_reply(World *world, const json_t *reply, Error *error) {
    char *text = json_dumps(reply, JSON_COMPACT);
    world_lend(world);
    terminal_print("%s", text);
    bool written = (fflush(stdout) == 0 && !ferror(stdout)) ||
                   FAIL(error, "cannot write the reply: %s", strerror(errno));
    world_reclaim(world);
    free(text);
    return written;
}

static void warn(World *world, const char *text) {
    world_lend(world);
    terminal_warn("%s", text);
    world_reclaim(world);
}

// False if the run must end. The first refusal is kept in `error`, and counted in `refusals`.
static bool answer(Console *console, const Lines *lines, const char *line, int *refusals,
                   Error *error) {
    json_t *reply = console_execute(console, line);
    if (reply == NULL) return true;
    const char *refusal = json_string_value(json_object_get(reply, "error"));
    if (refusal != NULL && (*refusals)++ == 0)
        error_set(error, "line %d: %s", lines->number, refusal);
    bool written = write_reply(console->world, reply, error);
    json_decref(reply);
    return written;
}

// `told` is the trouble that was last printed.
static void print_news(World *world, Error *told) {
    const char *trouble = world_trouble(world) != NULL ? world_trouble(world) : "";
    if (trouble[0] != '\0' && strcmp(trouble, told->message) != 0) warn(world, trouble);
    error_set(told, "%s", trouble);
    for (char *news; (news = world_take_news(world)) != NULL; free(news)) warn(world, news);
}

static bool run_lines(Console *console, Lines *lines, bool keep_going, Error *error) {
    World *world = console->world;
    int refusals = 0;
    Error told = {0};
    while (!signals_ask_to_stop() && (keep_going || refusals == 0)) {
        print_news(world, &told);
        const char *line = NULL;
        world_lend(world);
        LineStatus status = lines_next(lines, &line, error);
        world_reclaim(world);
        if (status == LINE_END) break;
        if (status == LINE_FAILED ||
            (status == LINE_READY && !answer(console, lines, line, &refusals, error)))
            return false;
        if (status == LINE_LATER) world_autosave(world, INFINITY);
    }
    print_news(world, &told);
    if (refusals > 1) error_prefix(error, "%d commands failed; the first", refusals);
    return refusals == 0;
}

static bool run_stream(Host *host, const char *script, bool keep_going, Error *error) {
    World *world = host->world;
    Lines lines;
    if ((script != NULL && !world_spares_file(world, script, error)) ||
        !lines_open(&lines, script, error))
        return false;
    Console console = {.world = world, .host = {host, screenshot, interrupted, progress, NULL}};
    bool ok = run_lines(&console, &lines, keep_going, error);
    lines_close(&lines);
    signals_watch((Watch){world, LEAVING_PATIENCE, ok ? EXIT_SUCCESS : EXIT_FAILURE, 0});
    return world_save_to_leave(world, (Progress){0}, error) && ok;
}

bool run_script(World *world, const char *script, bool keep_going, Error *error) {
    signals_watch((Watch){world, COMMAND_PATIENCE, EXIT_FAILURE, 0});
    if (world_log_notice(world) != NULL) warn(world, world_log_notice(world));
    Host host = {.world = world};
    bool ok = run_stream(&host, script, keep_going, error);
    canvas_destroy(host.canvas);
    renderer_destroy(host.renderer);
    window_close(host.window);
    signals_watch((Watch){NULL, LEAVING_PATIENCE, ok ? EXIT_SUCCESS : EXIT_FAILURE, 0});
    return ok;
}
