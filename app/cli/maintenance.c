#include "cli/maintenance.h"

#include <stdio.h>
#include <string.h>

#include "base/terminal.h"
#include "base/text.h"
#include "program/upkeep.h"
#include "program/world_paths.h"
#include "script/pack.h"
#include "session/session.h"
#include "store/world_files.h"

static void show_info(Session *session, bool as_json) {
    json_t *info = recipe_to_json(client_recipe(session_client(session)));
    json_object_set_new(info, "mode",
                        json_string(MODE_NAMES[client_player(session_client(session))->mode]));
    json_object_set_new(info, "tick", json_integer(client_state(session_client(session))->tick));
    json_object_set_new(info, "edited_chunks",
                        json_integer((json_int_t)storage_chunk_count(session_storage(session))));
    if (as_json) {
        char *text = json_dumps(info, JSON_COMPACT);
        terminal_print("%s", text);
        free(text);
    }
    for (void *at = json_object_iter(info); !as_json && at != NULL;
         at = json_object_iter_next(info, at)) {
        json_t *value = json_object_iter_value(at);
        if (json_is_string(value)) {
            terminal_print("%-14s %s", json_object_iter_key(at), json_string_value(value));
        } else {
            terminal_print("%-14s %" JSON_INTEGER_FORMAT, json_object_iter_key(at),
                           json_integer_value(value));
        }
    }
    json_decref(info);
}

bool maintenance_info(const Options *options, const char *path, Error *error) {
    Session *session =
        session_open(path, &options->setup.mods, (SessionOptions){1, .read_only = true}, error);
    if (session == NULL) return false;
    const Storage *storage = session_storage(session);
    const Notice *notices[] = {storage_log_notice(storage), storage_damage_notice(storage)};
    for (size_t i = 0; i < COUNT_OF(notices); i++) {
        if (notices[i] != NULL) terminal_warn("%s", notices[i]->message);
    }
    show_info(session, options->json);
    session_close(session);
    return true;
}

static void print_finding(void *unused, const Notice *finding) {
    (void)unused;
    terminal_warn("%s", finding->message);
}

static const Findings PRINTED = {{print_finding, NULL}, {print_finding, NULL}};

bool maintenance_check(const Options *options, const char *path, Error *error) {
    size_t chunks = 0;
    if (!upkeep_check(path, &options->setup.mods, PRINTED, &chunks, error)) return false;
    terminal_print("%s is sound: %zu edited chunk%s", path, chunks, chunks == 1 ? "" : "s");
    return true;
}

bool maintenance_backup(const Options *options, const char *path, Error *error) {
    char *to = NULL;
    if (options->output != NULL && (to = world_path_to_write(options->output, error)) == NULL)
        return false;
    char *written = upkeep_back_up(path, to, PRINTED, error);
    bool ok = written != NULL;
    if (ok) terminal_print("Wrote %s", written);
    free(written);
    free(to);
    return ok;
}

static void print_loss(void *count, const Notice *line) {
    ++*(int *)count;
    terminal_print("%s", line->message);
}

bool maintenance_repair(const Options *options, const char *path, Error *error) {
    size_t stem = strlen(path) - (text_ends_with(path, WORLD_ENDING) ? strlen(WORLD_ENDING) : 0);
    char *to = options->output != NULL ? world_path_to_write(options->output, error)
                                       : text_format("%.*s-repaired" WORLD_ENDING, (int)stem, path);
    Content *content = to != NULL ? pack_load_base(error) : NULL;
    int losses = 0;
    bool ok =
        content != NULL && storage_repair(path, to, content, (Report){print_loss, &losses}, error);
    if (ok) terminal_print("Wrote %s%s", to, losses == 0 ? "; nothing was lost" : "");
    content_destroy(content);
    free(to);
    return ok;
}
