#include "dedicated/own_commands.h"

#include "console/call.h"
#include "program/upkeep.h"
#include "program/world_paths.h"

static const ConsoleCommand COMMANDS[] = {
    {"stop", "", "saves the world, and ends the server", .counts = TAKES(0)},
    {"backup", "[NEW]", "copies the world to NEW, or else among its backups",
     .counts = TAKES(0) | TAKES(1)},
    {"check", "", "reads all of the world's file, and says what is damaged", .counts = TAKES(0)},
};

static const OwnCommands *own_of(const Call *call) { return call->context; }

static bool save(Call *call) {
    json_t *answer = inbox_ask(own_of(call)->inbox, "save");
    bool ok = answer != NULL ? reply_is_ok(answer, call->error)
                             : FAIL(call->error, "server_stopping|the server is stopping");
    json_decref(answer);
    return ok;
}

// What cannot be saved would be lost, so the server then goes on.
static bool run_stop(Call *call) {
    if (!save(call)) {
        error_append(call->error, "save_elsewhere_first|; 'save FILE' writes the world elsewhere, "
                                  "and SIGTERM stops the server anyway");
        return false;
    }
    inbox_ask_to_stop(own_of(call)->inbox);
    return true;
}

static void add_warning(void *reply, const Notice *warning) { reply_add_warning(reply, warning); }

static Findings warnings_of(Call *call) {
    reply(call, "warnings", json_array());
    return (Findings){{add_warning, call->reply}, {add_warning, call->reply}};
}

static bool run_backup(Call *call) {
    char *to = NULL;
    if (call->count > 0 && (to = world_path_to_write(call->arguments[0], call->error)) == NULL)
        return false;
    char *file =
        save(call) ? upkeep_back_up(own_of(call)->world, to, warnings_of(call), call->error) : NULL;
    bool ok = file != NULL;
    if (ok) {
        text_mend_utf8(file);
        reply(call, "file", json_string(file));
    }
    free(file);
    free(to);
    return ok;
}

// A file that can no longer be saved to is the more worth checking.
static bool run_check(Call *call) {
    Findings findings = warnings_of(call);
    if (!save(call)) reply_add_warning(call->reply, call->error);
    size_t chunks = 0;
    if (upkeep_check(own_of(call)->world, own_of(call)->mods, findings, &chunks, call->error))
        return reply(call, "chunks", json_integer((json_int_t)chunks));
    Notice fault;
    for (size_t i = 0; i < 3 && reply_warning(call->reply, i, &fault); i++)
        error_append(call->error, "; %s", fault.message);
    return false;
}

static const Handler HANDLERS[] = {
    {"stop", run_stop}, {"backup", run_backup}, {"check", run_check}, {NULL, NULL}};

static const ConsoleCommand *find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_same(name, COMMANDS[i].name)) return &COMMANDS[i];
    }
    return NULL;
}

static json_t *help(const OwnCommands *own, const char *line, const char *topic) {
    const ConsoleCommand *command = topic != NULL ? find(topic) : NULL;
    if (command != NULL) {
        json_t *answer = reply_success();
        json_object_set_new(answer, "usage", command_usage(command));
        json_object_set_new(answer, "summary", json_string(command->summary));
        return answer;
    }
    json_t *answer = inbox_ask(own->inbox, line);
    json_t *usages = json_object_get(answer, "commands");
    for (size_t i = 0; usages != NULL && i < COUNT_OF(COMMANDS); i++)
        json_array_append_new(usages, command_usage(&COMMANDS[i]));
    return answer;
}

json_t *own_commands_run(OwnCommands *own, const char *line) {
    Error error;
    char text[CONSOLE_LINE_LIMIT + 1];
    char *words[MAX_WORDS];
    const char *rest = line;
    int count = strlen(line) <= CONSOLE_LINE_LIMIT
                    ? cut_words(&rest, MAX_WORDS, true, text, words, &error)
                    : 0;
    if (count > 0 && text_same(words[0], "help"))
        return help(own, line, count == 2 ? words[1] : NULL);
    const ConsoleCommand *command = count > 0 ? find(words[0]) : NULL;
    if (command == NULL) return inbox_ask(own->inbox, line);
    if (!command_check_count(command, count - 1, &error)) return reply_refusal(&error);
    Call call = {.command = *command,
                 .count = count - 1,
                 .arguments = words + 1,
                 .reply = reply_success(),
                 .error = &error,
                 .context = own};
    return call_conclude(&call, call_handler(&call, (const Handler *const[]){HANDLERS, NULL}));
}
