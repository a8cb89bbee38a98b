#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/join.h"
#include "cli/maintenance.h"
#include "cli/models.h"
#include "cli/options.h"
#include "cli/run.h"
#include "game/loop/game.h"
#include "platform/window.h"
#include "program/signals.h"
#include "program/world_paths.h"
#include "script/pack.h"

enum { EXIT_USAGE = 2 };

// What went wrong, and a line to print under that.
typedef struct Failure {
    Error error;
    char advice[ERROR_MESSAGE_SIZE];
} Failure;

// Appends a word as a shell would need it.
static void append_quoted(Failure *failure, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = word[strspn(word, plain)] == '\0' ? "" : "'";
    text_append(failure->advice, sizeof failure->advice, " %s", quote);
    for (; *word != '\0'; word++)
        text_append(failure->advice, sizeof failure->advice, *word == '\'' ? "'\\'%c" : "%c",
                    *word);
    text_append(failure->advice, sizeof failure->advice, "%s", quote);
}

static bool refuse_without_display(const char *program, const char *path, Failure *failure) {
    strcpy(failure->advice, "  printf 'status\\nscreenshot view.png\\n' |");
    append_quoted(failure, program);
    append_quoted(failure, "run");
    append_quoted(failure, path);
    return FAIL(&failure->error, "no_display_for_play|there is no display to open a window on. The "
                                 "game also takes commands without one:");
}

// It takes over the world, if there is one.
static bool play(const Options *options, Session *session, const char *path, Failure *failure) {
    Error *error = &failure->error;
    const JoinFlags *join = &options->join;
    GameStart start = {.session = session,
                       .path = path,
                       .threads = options->setup.threads,
                       .mods = options->setup.mods,
                       .server = join->address != NULL ? &join->server : NULL,
                       .name = join->name};
    Game *game = game_open(NULL, &start, error);
    if (game == NULL && path != NULL && !window_has_display())
        refuse_without_display(options->program, path, failure);
    while (game != NULL && game_frame(game)) game_rest(game);
    return game != NULL && game_close(game, error);
}

static bool use_world(const Options *options, const char *path, Failure *failure) {
    static bool (*const maintenance[VERB_COUNT])(const Options *, const char *,
                                                 Error *) = {[VERB_INFO] = maintenance_info,
                                                             [VERB_CHECK] = maintenance_check,
                                                             [VERB_BACKUP] = maintenance_backup,
                                                             [VERB_REPAIR] = maintenance_repair};
    Error *error = &failure->error;
    if (maintenance[options->verb] != NULL) return maintenance[options->verb](options, path, error);
    // Finding out for sure takes a while, and is left until the world is being prepared.
    if (options->verb == VERB_PLAY && !window_may_have_display() &&
        system_path_kind(path) == PATH_FILE)
        return refuse_without_display(options->program, path, failure);
    Session *session = session_open(path, &options->setup.mods,
                                    (SessionOptions){.threads = options->setup.threads,
                                                     .interactive = options->verb == VERB_PLAY},
                                    error);
    if (session == NULL && error->cause == CAUSE_DAMAGED)
        strcpy(failure->advice, "'sixfold repair' saves what it can to a new file.");
    if (session == NULL) return false;
    if (options->verb == VERB_PLAY) return play(options, session, path, failure);
    bool ok = run_script(session, options->script, options->keep_going, error);
    session_close(session);
    return ok;
}

static bool act_on_models(const Options *options, Error *error) {
    Content *content = pack_load_base(error);
    bool ok = content != NULL && models_act(options, content, error);
    content_destroy(content);
    return ok;
}

static bool use_server(const Options *options, Failure *failure) {
    Error *error = &failure->error;
    if (options->verb == VERB_JOIN) {
        return window_has_display()
                   ? play(options, NULL, NULL, failure)
                   : FAIL(error, "no_display_for_join|there is no display to open a window on; "
                                 "'sixfold run --join' takes commands without one");
    }
    Session *session = join_server(options, error);
    bool ok = session != NULL && run_script(session, options->script, options->keep_going, error);
    session_close(session);
    return ok;
}

static bool act(const Options *options, Failure *failure) {
    Error *error = &failure->error;
    if (options->join.address != NULL) return use_server(options, failure);
    if (models_wanted(options)) return act_on_models(options, error);
    if (options->world == NULL && window_has_display()) return play(options, NULL, NULL, failure);
    // With no display for the menu, a world is made so that the advice can be followed.
    bool in_data_folder = false;
    char *path =
        world_path(options->world != NULL ? options->world : "world", &in_data_folder, error);
    if (path == NULL) return false;
    bool ok = true;
    if (options->verb == VERB_NEW ||
        (options->world == NULL && system_path_kind(path) == PATH_MISSING)) {
        ok = (!in_data_folder || system_make_parents(path, error)) &&
             mods_create_world(path, &options->setup.mods, NULL, &options->setup.recipe,
                               options->setup.mode, error);
        if (ok && options->verb == VERB_NEW)
            terminal_print("Made %s with the seed %s", path, options->setup.recipe.seed);
    }
    if (ok && options->verb != VERB_NEW) ok = use_world(options, path, failure);
    free(path);
    return ok;
}

int cli_main(int argc, char **argv) {
    Options options;
    Failure failure = {0};
    int status = EXIT_SUCCESS;
    if (!options_read(&options, argc, argv, &failure.error)) {
        strcpy(failure.advice, "Try 'sixfold --help'.");
        status = EXIT_USAGE;
    } else if (options.help || options.version) {
        fputs(options.help ? USAGE : "sixfold " SIXFOLD_VERSION "\n", stdout);
    } else {
        signals_install();
        if (!act(&options, &failure)) status = EXIT_FAILURE;
    }
    if (status != EXIT_SUCCESS) terminal_warn("%s", failure.error.message);
    if (failure.advice[0] != '\0') terminal_advise("%s", failure.advice);
    options_free(&options);
    return status;
}
