#include "cli/run.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/terminal.h"
#include "platform/lines.h"
#include "platform/signals.h"
#include "platform/window.h"
#include "render/renderer.h"

// OpenGL is started only if a picture is asked for.
typedef struct Host {
    World *world;
    Window *window;
    Renderer *renderer;
} Host;

static bool screenshot(void *context, Graphics graphics, Screenshot *shot, Error *error) {
    Host *host = context;
    if (host->window == NULL) host->window = window_open_hidden(error);
    if (host->window != NULL && host->renderer == NULL)
        host->renderer = renderer_create(host->world, error);
    return host->renderer != NULL && renderer_screenshot(host->renderer, graphics, shot, error);
}

static bool interrupted(void *context) {
    (void)context;
    return signals_ask_to_stop();
}

static bool progress(void *context, double share) {
    (void)share;
    return !interrupted(context);
}

// False if the run must end. The first refusal is kept in `error`, and counted in `refusals`.
static bool answer(Console *console, const Lines *lines, const char *line, int *refusals,
                   Error *error) {
    json_t *reply = console_execute(console, line);
    if (reply == NULL) return true;
    const char *refusal = json_string_value(json_object_get(reply, "error"));
    if (refusal != NULL && (*refusals)++ == 0)
        error_set(error, "line %d: %s", lines->number, refusal);
    bool written =
        json_dumpf(reply, stdout, JSON_COMPACT) == 0 && putchar('\n') != EOF && fflush(stdout) == 0;
    json_decref(reply);
    return written || FAIL(error, "cannot write the reply: %s", strerror(errno));
}

// `told` is the trouble that was last printed.
static void print_news(World *world, Error *told) {
    const char *trouble = world_trouble(world) != NULL ? world_trouble(world) : "";
    if (trouble[0] != '\0' && strcmp(trouble, told->message) != 0) terminal_warn("%s", trouble);
    error_set(told, "%s", trouble);
    for (char *news; (news = world_take_news(world)) != NULL; free(news)) terminal_warn("%s", news);
}

static bool run_lines(Console *console, Lines *lines, bool keep_going, Error *error) {
    int refusals = 0;
    Error told = {0};
    while (!signals_ask_to_stop() && (keep_going || refusals == 0)) {
        print_news(console->world, &told);
        const char *line = NULL;
        LineStatus status = lines_next(lines, &line, error);
        if (status == LINE_END) break;
        if (status == LINE_FAILED ||
            (status == LINE_READY && !answer(console, lines, line, &refusals, error)))
            return false;
        world_autosave(console->world, AUTOSAVE_PERIOD);
    }
    print_news(console->world, &told);
    if (refusals > 1) error_prefix(error, "%d commands failed; the first", refusals);
    return refusals == 0;
}

bool run_script(World *world, const char *script, bool keep_going, Error *error) {
    Lines lines;
    if ((script != NULL && !world_spares_file(world, script, error)) ||
        !lines_open(&lines, script, error))
        return false;
    Host host = {.world = world};
    Console console = {.world = world, .host = {&host, screenshot, interrupted, progress}};
    bool ok = run_lines(&console, &lines, keep_going, error);
    ok = world_save_to_leave(world, error) && ok;
    renderer_destroy(host.renderer);
    window_close(host.window);
    lines_close(&lines);
    return ok;
}
