#include "support/player_console.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

Game *game_create(int size, WorldTerrain terrain, int threads) {
    WorldRecipe recipe = {.kind = size == 0 ? WORLD_FLAT : WORLD_PLANET,
                          .terrain = terrain,
                          .size = size == 0 ? SIZE_DEFAULT : size,
                          .seed = "play"};
    return game_create_from(&recipe, threads);
}

Game *game_create_from(const WorldRecipe *recipe, int threads) {
    static int made;
    char name[32];
    snprintf(name, sizeof name, "game%d.sixfold", made++);
    Game *game = NEW(Game);
    *game = (Game){.path = test_path(name), .threads = threads};
    Error error;
    if (!world_create(game->path, test_content(), recipe, MODE_CREATIVE, &error))
        fail_msg("%s", error.message);
    game_open(game);
    return game;
}

void game_destroy(Game *game) {
    game_close(game);
    json_decref(game->reply);
    free(game);
}

void game_close(Game *game) {
    world_close(game->world);
    game->world = NULL;
}

void game_open(Game *game) {
    Error error;
    game->world = world_open(game->path, test_content(), game->threads, &error);
    if (game->world == NULL) fail_msg("%s", error.message);
    world_set_view_distance(game->world, VIEW_NEAREST);
    game->console.world = game->world;
}

// Returns the error, or NULL.
static const char *execute(Game *game, const char *line) {
    json_decref(game->reply);
    game->reply = console_execute(&game->console, line);
    const char *error = json_string_value(json_object_get(game->reply, "error"));
    if (json_object_get(game->reply, "ok") != json_boolean(error == NULL))
        fail_msg("%s: the reply is malformed", line);
    return error;
}

json_t *game_say(Game *game, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const char *error = execute(game, line);
    if (error != NULL) fail_msg("%s: %s", line, error);
    return game->reply;
}

void game_refuse(Game *game, const char *line, const char *cause) {
    const char *error = execute(game, line);
    if (error == NULL || strstr(error, cause) == NULL)
        fail_msg("%s: expected '%s', got '%s'", line, cause, error != NULL ? error : "success");
}

void assert_fields(json_t *reply, const char *fields) {
    char *text = text_format("{%s}", fields);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) *quote = '"';
    json_t *expected = json_loads(text, 0, NULL);
    free(text);
    assert_non_null(expected);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(expected, name, value) {
        if (!json_equal(value, json_object_get(reply, name)))
            fail_msg("expected %s in %s", fields, json_dumps(reply, 0));
    }
    json_decref(expected);
}

char *game_reply_text(Game *game, const char *line) {
    execute(game, line);
    return json_dumps(game->reply, JSON_SORT_KEYS);
}
