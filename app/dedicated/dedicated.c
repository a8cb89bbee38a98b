#include "dedicated/dedicated.h"

#include <stdio.h>
#include <string.h>

#include "base/system_daemon.h"
#include "base/terminal.h"
#include "dedicated/server_folder.h"
#include "dedicated/service.h"
#include "dedicated/terminal_console.h"
#include "dedicated/world_log.h"
#include "program/signals.h"
#include "program/world_paths.h"
#include "server/world/residency.h"

enum { EXIT_USAGE = 2 };

// Seconds after a signal: for a command to end, and then for saying goodbye and clearing up.
#define COMMAND_PATIENCE 3.0
#define LEAVING_PATIENCE 8.0

typedef struct Program {
    ServerSettings settings;
    char *path; // of the world
    bool made_password;
    Log *log;
    Server *server;
    Host *host;
    Inbox inbox;
    TerminalConsole console;
    bool has_console;
} Program;

static void log_for_mod(void *log, const char *line, bool repeat) {
    if (!repeat) log_line(log, "%s", line);
}

static bool open_world(Program *program, Error *error) {
    WorldSetup *setup = &program->settings.setup;
    setup->mods.log = (ModLog){log_for_mod, program->log};
    const char *path = program->path;
    if (system_path_kind(path) == PATH_MISSING) {
        if (!mods_create_world(path, &setup->mods, NULL, &setup->recipe, setup->mode, error))
            return false;
        log_line(program->log, "made %s with the seed %s", path, setup->recipe.seed);
    }
    World *world = mods_open_world(path, &setup->mods, setup->threads, false, error);
    if (world == NULL) {
        if (error->cause == CAUSE_DAMAGED)
            error_append(error, "try_repair|; 'sixfold repair' saves what it can to a new file");
        if (error->cause == CAUSE_IN_USE)
            error_append(error, "close_other|; stop that one first, or serve another world");
        return false;
    }
    program->server = server_create(world);
    if (storage_is_read_only(world->storage))
        return FAIL(error,
                    "serve_read_only|%s or its folder is read-only, so nothing could be "
                    "saved; make both writable, or serve a copy",
                    path);
    world_log_listen(program->log, world);
    world_defer_loading(world, true);
    if (program->settings.sets_pvp) world->sim.pvp = program->settings.pvp;
    return true;
}

static bool open_host(Program *program, Error *error) {
    ServerSettings *settings = &program->settings;
    HostOptions options = {.place = settings->place,
                           .password = settings->open ? NULL : settings->password,
                           .max_players = settings->max_players,
                           .announces = settings->announces,
                           .title = settings->title,
                           .log = world_log_notice,
                           .context = program->log};
    program->made_password = !settings->open && settings->password[0] == '\0';
    if (!server_folder_prepare(program->path, &options.identity, error) ||
        (program->made_password &&
         !server_folder_password(program->path, settings->password, error)))
        return false;
    char *name = world_name_of(program->path);
    if (settings->title[0] == '\0')
        text_append(settings->title, sizeof settings->title, "%s", name);
    free(name);
    program->host = host_open(program->server, &options, error);
    if (program->host == NULL && strcmp(error->code, "port_in_use") == 0)
        error_append(error, "choose_listen| with --listen ADDRESS:PORT");
    return program->host != NULL;
}

// It is logged as well, for whoever sees only that.
static json_t *first_line(const Program *program) {
    const ServerSettings *settings = &program->settings;
    NetAddress address = host_address(program->host);
    Invitation invitation = host_invitation(program->host);
    char listening[ADDRESS_TEXT_SIZE];
    char key[KEY_TEXT_SIZE];
    address_to_text(&address, listening);
    key_to_text(&invitation.key, key);
    char *text = invitation_to_text(&invitation);
    const char *password = program->made_password ? settings->password : NULL;
    json_t *line = json_pack("{s:b, s:s, s:s, s:s, s:s*}", "ok", true, "listening", listening,
                             "key", key, "invitation", text, "password", password);
    log_line(program->log, "serving %s on UDP %s, %s", program->path, listening,
             settings->open ? "open to anybody" : "with a password");
    log_line(program->log, "to join: sixfold join %s%s%s", text,
             password != NULL ? " --password " : "", password != NULL ? password : "");
    free(text);
    return line;
}

static bool serve(Program *program, Error *error) {
    Storage *storage = server_world(program->server)->storage;
    inbox_init(&program->inbox, program->host);
    program->console =
        (TerminalConsole){{&program->inbox, program->path, &program->settings.setup.mods},
                          program->log,
                          .first_line = first_line(program)};
    program->has_console = terminal_console_start(&program->console, error);
    if (!program->has_console) return false;
    signals_watch((Watch){storage, COMMAND_PATIENCE, EXIT_FAILURE, LEAVING_PATIENCE});
    storage_back_up_soon(storage);
    service_run(program->server, program->host, &program->inbox, program->log);
    inbox_close(&program->inbox);
    storage_snapshot(storage);
    signals_watch((Watch){storage, LEAVING_PATIENCE, EXIT_SUCCESS, 0});
    host_close(program->host);
    program->host = NULL;
    if (!storage_save(storage, (Progress){0}, error)) return false;
    log_line(program->log, "saved, and stopped");
    return true;
}

static int run(Program *program) {
    Error error;
    bool ok = (program->path = world_path_to_write(program->settings.world, &error)) != NULL &&
              server_folder_read_settings(program->path, &program->settings, &error) &&
              (program->log = log_open(&error)) != NULL && open_world(program, &error) &&
              open_host(program, &error) && serve(program, &error);
    int status = ok ? EXIT_SUCCESS : EXIT_FAILURE;
    signals_watch((Watch){NULL, LEAVING_PATIENCE, status, 0});
    host_close(program->host);
    server_destroy(program->server);
    bool joined = !program->has_console || stream_thread_join(&program->console.thread);
    bool can_write = program->log == NULL || log_finish(program->log);
    if (!ok && can_write) terminal_advise("sixfold-server: %s", error.message);
    if (!joined || !can_write) _Exit(status);
    log_free(program->log);
    return status;
}

int dedicated_main(int argc, char **argv) {
    system_prepare_to_serve();
    Program program = {0};
    Error error;
    int status = EXIT_SUCCESS;
    if (!server_settings_read(&program.settings, argc, argv, &error)) {
        terminal_advise("sixfold-server: %s", error.message);
        terminal_advise("Try 'sixfold-server --help'.");
        status = EXIT_USAGE;
    } else if (program.settings.help || program.settings.version) {
        fputs(program.settings.help ? SERVER_USAGE : "sixfold-server " SIXFOLD_VERSION "\n",
              stdout);
    } else {
        signals_install();
        status = run(&program);
    }
    free(program.path);
    server_settings_free(&program.settings);
    return status;
}
