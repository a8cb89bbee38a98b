#include "console/completion.h"
#include "server/server.h"
#include "session/handlers.h"
#include "session/replica_reader.h"

static json_t *run_here(Console *console, const Line *line, Rights rights) {
    static const Handler *const tables[] = {PICTURE_HANDLERS, LINK_HANDLERS, NULL};
    Client *client = session_client(console->session);
    // They are copies, since the client's own change as it waits.
    Player player = *client_player(client);
    Selection selection = client_state(client)->selection;
    Error error;
    Call call = {.command = line->command,
                 .count = line->count,
                 .arguments = line->arguments,
                 .rights = rights,
                 .player = &player,
                 .content = client_content(client),
                 .selection = &selection,
                 .progress = {.go_on = console->host.progress, .context = console->host.context},
                 .reply = reply_success(),
                 .error = &error,
                 .context = console};
    if (!session_is_remote(console->session) && !call_is_brief(&call))
        storage_catch_up(session_storage(console->session));
    Reader reader = replica_reader(console->session);
    bool ok = reader_has_command(&call.command) ? reader_run(&reader, &call)
                                                : call_handler(&call, tables);
    return reader_conclude(&call, ok);
}

static json_t *run_for_another(Console *console, const Line *line, Rights rights) {
    Client *client = session_client(console->session);
    Error error;
    const Player *player = crowd_find_online(client_roster(client), line->player, &error);
    if (player == NULL || !client_watch(client, player->id, &error)) {
        error_prefix(&error, "%s", "as");
        return reply_refusal(&error);
    }
    json_t *reply = run_here(console, line, rights);
    client_watch(client, client_own_id(client), &error);
    return reply;
}

// A remote client may not have heard yet of a role that it has been given.
static bool read_line(Session *session, const char *text, Line *line, Rights *rights,
                      Error *error) {
    const Content *content = client_content(session_client(session));
    *rights = session_rights(session);
    if (line_read(line, text, content, rights, error)) return true;
    if (!session_is_remote(session) ||
        !line_read(line, text, content, &(Rights){ROLE_ADMIN, true, false}, &(Error){0}))
        return false;
    client_catch_up(session_client(session));
    *rights = session_rights(session);
    return line_read(line, text, content, rights, error);
}

// False if the line is the server's to run.
static bool try_here(Console *console, const char *text, json_t **reply) {
    Session *session = console->session;
    const ConsoleHost *host = &console->host;
    if (!session_is_remote(session))
        server_set_host(session_server(session), (ServerHost){host->context, host->interrupted,
                                                              host->progress, host->saving});
    session_exchange(session);
    Rights rights;
    Error error;
    Line line;
    *reply = NULL;
    if (!read_line(session, text, &line, &rights, &error) ||
        (line.command.name != NULL && session_ending(session) != NULL &&
         !FAIL_WITH(&error, session_ending(session)))) {
        *reply = reply_refusal(&error);
    } else if (line.command.name == NULL) {
        return true;
    } else if (session_is_remote(session) && strcmp(line.command.name, "wait") == 0) {
        *reply = run_here(console, &line, rights);
    } else if ((line.command.flags & IS_ON_CLIENT) != 0) {
        // What others have done by now is to be seen.
        if (session_is_remote(session) && reader_has_command(&line.command))
            client_catch_up(session_client(session));
        *reply = line.player != NULL ? run_for_another(console, &line, rights)
                                     : run_here(console, &line, rights);
    }
    return *reply != NULL;
}

static Progress patience_of(const Console *console) {
    return (Progress){.go_on = console->host.progress, .context = console->host.context};
}

json_t *console_execute(Console *console, const char *text) {
    session_set_patience(console->session, patience_of(console));
    json_t *reply = NULL;
    if (!try_here(console, text, &reply))
        reply = client_run_line(session_client(console->session), text, NULL);
    session_set_patience(console->session, (Progress){0});
    return reply;
}

bool console_post(Console *console, const char *text, json_t **reply) {
    if (!session_is_remote(console->session)) {
        *reply = console_execute(console, text);
        return true;
    }
    session_set_patience(console->session, patience_of(console));
    bool done = try_here(console, text, reply);
    session_set_patience(console->session, (Progress){0});
    if (!done) client_post_line(session_client(console->session), text);
    return done;
}

json_t *console_take_reply(Console *console) {
    return client_take_reply(session_client(console->session));
}

json_t *console_offer(const Console *console, const char *line) {
    const Client *client = session_client(console->session);
    return console_complete(line, client_content(client), client_universe(client),
                            client_roster(client));
}
