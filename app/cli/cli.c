#include "cli/cli.h"

#include <stdio.h>

#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "cli/models.h"
#include "cli/options.h"
#include "cli/run.h"
#include "game/game.h"
#include "platform/signals.h"
#include "platform/window.h"
#include "script/pack.h"

enum { EXIT_USAGE = 2 };

static bool show_info(World *world, bool as_json) {
    json_t *info = recipe_to_json(world_recipe(world));
    json_object_set_new(info, "mode", json_string(MODE_NAMES[world_player(world)->mode]));
    json_object_set_new(info, "tick", json_integer(world_sim(world)->tick));
    json_object_set_new(info, "edited_chunks",
                        json_integer((json_int_t)world_stored_chunks(world)));
    if (as_json) {
        json_dumpf(info, stdout, JSON_COMPACT);
        putchar('\n');
    }
    for (void *at = json_object_iter(info); !as_json && at != NULL;
         at = json_object_iter_next(info, at)) {
        json_t *value = json_object_iter_value(at);
        if (json_is_string(value)) {
            printf("%-14s %s\n", json_object_iter_key(at), json_string_value(value));
        } else {
            printf("%-14s %" JSON_INTEGER_FORMAT "\n", json_object_iter_key(at),
                   json_integer_value(value));
        }
    }
    json_decref(info);
    return true;
}

static void report_fault(void *count, const char *fault) {
    ++*(int *)count;
    fprintf(stderr, "sixfold: %s\n", fault);
}

static bool check(World *world, const char *path, Error *error) {
    int faults = 0;
    size_t chunks = world_check(world, report_fault, &faults);
    if (faults > 0)
        return FAIL(error, "%s is damaged: %d fault%s", path, faults, faults == 1 ? "" : "s");
    printf("%s is sound: %zu edited chunk%s\n", path, chunks, chunks == 1 ? "" : "s");
    return true;
}

// It takes over the world, if there is one.
static bool play(const Options *options, World *world, const char *path, Error *error) {
    Content *content = pack_load_base(error);
    if (content == NULL) world_close(world);
    Game *game =
        content != NULL
            ? game_open(content, &(GameStart){world, path, options->threads, options->mods}, error)
            : NULL;
    while (game != NULL && game_frame(game)) game_rest(game);
    bool ok = game != NULL && game_close(game, error);
    content_destroy(content);
    return ok;
}

static bool use_world(const Options *options, const char *path, Error *error) {
    World *world = mods_open_world(path, &options->mods, options->threads, error);
    if (world == NULL) return false;
    if (options->verb == VERB_PLAY) return play(options, world, path, error);
    bool ok = options->verb == VERB_RUN
                  ? run_script(world, options->script, options->keep_going, error)
              : options->verb == VERB_INFO ? show_info(world, options->json)
                                           : check(world, path, error);
    world_close(world);
    return ok;
}

// Appends a word as a shell would need it.
static void append_quoted(Error *error, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = word[strspn(word, plain)] == '\0' ? "" : "'";
    text_append(error->message, sizeof error->message, " %s", quote);
    for (; *word != '\0'; word++)
        text_append(error->message, sizeof error->message, *word == '\'' ? "'\\'%c" : "%c", *word);
    text_append(error->message, sizeof error->message, "%s", quote);
}

static bool refuse_without_display(const char *program, const char *path, Error *error) {
    error_set(error,
              "there is no display to open a window on. The game also takes commands without one:\n"
              "  printf 'status\\nscreenshot view.png\\n' |");
    append_quoted(error, program);
    append_quoted(error, "run");
    append_quoted(error, path);
    return false;
}

static bool act_on_models(const Options *options, Error *error) {
    Content *content = pack_load_base(error);
    bool ok = content != NULL && models_act(options, content, error);
    content_destroy(content);
    return ok;
}

static bool act(const Options *options, const char *program, Error *error) {
    if (models_wanted(options)) return act_on_models(options, error);
    if (options->world == NULL && window_has_display()) return play(options, NULL, NULL, error);
    // With no display for the menu, a world is made so that the advice can be followed.
    bool in_data_folder = false;
    char *path =
        world_path(options->world != NULL ? options->world : "world", &in_data_folder, error);
    if (path == NULL) return false;
    bool ok = true;
    if (options->verb == VERB_NEW ||
        (options->world == NULL && system_path_kind(path) == PATH_MISSING)) {
        ok = (!in_data_folder || system_make_parents(path, error)) &&
             mods_create_world(path, &options->mods, NULL, &options->recipe, options->mode, error);
        if (ok && options->verb == VERB_NEW)
            printf("Made %s with the seed %s\n", path, options->recipe.seed);
    }
    if (ok && options->verb == VERB_PLAY && system_path_kind(path) == PATH_FILE &&
        !window_has_display()) {
        ok = refuse_without_display(program, path, error);
    }
    if (ok && options->verb != VERB_NEW) ok = use_world(options, path, error);
    free(path);
    return ok;
}

int cli_main(int argc, char **argv) {
    Options options;
    Error error;
    if (!options_read(&options, argc, argv, &error)) {
        fprintf(stderr, "sixfold: %s\nTry 'sixfold --help'.\n", error.message);
        return EXIT_USAGE;
    }
    if (options.help || options.version) {
        fputs(options.help ? USAGE : "sixfold " SIXFOLD_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    signals_install();
    bool ok = act(&options, argv[0], &error);
    if (!ok) fprintf(stderr, "sixfold: %s\n", error.message);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
