#include "support/player_console.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

Sitting *sitting_create(int size, WorldTerrain terrain, int threads) {
    WorldRecipe recipe = {.kind = size == 0 ? WORLD_FLAT : WORLD_PLANET,
                          .terrain = terrain,
                          .size = size == 0 ? SIZE_DEFAULT : size,
                          .seed = "play"};
    return sitting_create_from(&recipe, threads);
}

Sitting *sitting_create_from(const WorldRecipe *recipe, int threads) {
    static int made;
    char name[32];
    snprintf(name, sizeof name, "game%d.sixfold", made++);
    Sitting *sitting = NEW(Sitting);
    *sitting = (Sitting){.path = test_path(name), .threads = threads};
    Error error;
    if (!world_create(sitting->path, test_content(), recipe, MODE_CREATIVE, &error))
        fail_msg("%s", error.message);
    sitting_open(sitting);
    return sitting;
}

void sitting_destroy(Sitting *sitting) {
    sitting_close(sitting);
    json_decref(sitting->reply);
    free(sitting);
}

void sitting_close(Sitting *sitting) {
    world_close(sitting->world);
    sitting->world = NULL;
}

void sitting_open(Sitting *sitting) {
    Error error;
    sitting->world =
        world_open(sitting->path, test_content(), (Opening){.threads = sitting->threads}, &error);
    if (sitting->world == NULL) fail_msg("%s", error.message);
    world_set_view_distance(sitting->world, VIEW_NEAREST);
    sitting->console.world = sitting->world;
}

// Returns the error, or NULL.
static const char *execute(Sitting *sitting, const char *line) {
    json_decref(sitting->reply);
    sitting->reply = console_execute(&sitting->console, line);
    const char *error = json_string_value(json_object_get(sitting->reply, "error"));
    if (json_object_get(sitting->reply, "ok") != json_boolean(error == NULL))
        fail_msg("%s: the reply is malformed", line);
    return error;
}

json_t *sitting_say(Sitting *sitting, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const char *error = execute(sitting, line);
    if (error != NULL) fail_msg("%s: %s", line, error);
    return sitting->reply;
}

void sitting_refuse(Sitting *sitting, const char *line, const char *cause) {
    const char *error = execute(sitting, line);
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

char *sitting_reply_text(Sitting *sitting, const char *line) {
    execute(sitting, line);
    return json_dumps(sitting->reply, JSON_SORT_KEYS);
}
