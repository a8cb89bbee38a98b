#include "support/player_console.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

Sitting *sitting_create(int size, WorldTerrain terrain, int threads) {
    WorldRecipe recipe = {.kind = size == 0 ? WORLD_FLAT : WORLD_PLANET,
                          .terrain = terrain,
                          .size = size == 0 ? SIZE_DEFAULT : size,
                          .seed = "play",
                          .generator = 1};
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
    session_close(sitting->session);
    sitting->session = NULL;
}

void sitting_open(Sitting *sitting) {
    Error error;
    SessionOptions options = {.threads = sitting->threads,
                              .interactive = sitting->interactive,
                              .link.encodes = getenv("SIXFOLD_TEST_BYTES") != NULL};
    sitting->session = session_open_with(sitting->path, test_content(), options, &error);
    if (sitting->session == NULL) fail_msg("%s", error.message);
    sitting->client = session_client(sitting->session);
    sitting->world = server_world(session_server(sitting->session));
    sitting->player = lone_player(sitting->world);
    client_set_view_distance(sitting->client, VIEW_NEAREST);
    sitting->console.session = sitting->session;
}

void sitting_sync(Sitting *sitting) {
    world_follow_changes(sitting->world);
    server_note_change(session_server(sitting->session));
    session_exchange(sitting->session);
}

void sitting_reopen(Sitting *sitting) {
    sitting_say(sitting, "save");
    sitting_close(sitting);
    sitting_open(sitting);
}

Scenery *sitting_scenery(Sitting *sitting) {
    sitting_sync(sitting);
    assert_true(client_start_drawing(sitting->client, &(Error){0}));
    session_load_surroundings(sitting->session);
    return client_scenery(sitting->client);
}

const char *sitting_notice(Sitting *sitting) {
    return client_take_notice(sitting->client, &sitting->notice) ? sitting->notice.message : NULL;
}

static void record(json_t *reply) {
    const char *path = getenv("SIXFOLD_TEST_REPLIES");
    if (path == NULL || reply == NULL) return;
    FILE *file = fopen(path, "a");
    assert_non_null(file);
    char *text = reply_to_text(reply);
    fprintf(file, "%s\n", text);
    free(text);
    assert_int_equal(fclose(file), 0);
}

// Returns the error, or NULL.
static const char *execute(Sitting *sitting, const char *line) {
    json_decref(sitting->reply);
    sitting_sync(sitting);
    sitting->reply = console_execute(&sitting->console, line);
    record(sitting->reply);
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
