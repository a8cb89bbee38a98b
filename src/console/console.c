#include "console/console.h"

#include <string.h>

#include "base/text.h"
#include "console/call.h"
#include "console/pacing.h"
#include "console/words.h"
#include "sim/player/goals.h"

const char *const GRAPHICS_NAMES[GRAPHICS_COUNT] = {"auto", "low", "high"};

static bool run_help(Call *call);

static const ConsoleCommand OWN_COMMANDS[] = {
    {"help", "[COMMAND]", "lists the commands, or explains one", TAKES(0) | TAKES(1), run_help},
    {NULL, NULL, NULL, 0, NULL},
};

static const ConsoleCommand *const TABLES[] = {PLAYER_COMMANDS,   TRAVEL_COMMANDS,   BLOCK_COMMANDS,
                                               BUILDING_COMMANDS, SURVIVAL_COMMANDS, WORLD_COMMANDS,
                                               OWN_COMMANDS};

static bool run_script(Call *call) {
    const Scripts *scripts = &call->volume->content->scripts;
    return scripts->command(scripts->context, call->world, call->name, call->count, call->arguments,
                            call->reply, call->error);
}

ConsoleCommand command_at(const Content *content, size_t index) {
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        for (const ConsoleCommand *command = TABLES[i]; command->name != NULL; command++) {
            if (index-- == 0) return *command;
        }
    }
    if (index >= content->commands.count) return (ConsoleCommand){0};
    const ScriptCommand *command = &content->commands.items[index];
    return (ConsoleCommand){command->name, command->usage, command->summary, ~0U, run_script};
}

bool command_find(const Content *content, const char *name, ConsoleCommand *command, Error *error) {
    for (size_t i = 0; (*command = command_at(content, i)).name != NULL; i++) {
        if (text_same(name, command->name)) return true;
    }
    return FAIL(error, "unknown command '%.40s'; 'help' lists them", name);
}

bool console_has_command(const Content *content, const char *name) {
    return command_find(content, name, &(ConsoleCommand){0}, &(Error){0});
}

static json_t *usage_of(const ConsoleCommand *command) {
    return json_sprintf("%s%s%s", command->name, command->usage[0] != '\0' ? " " : "",
                        command->usage);
}

static bool run_help(Call *call) {
    const Content *content = call->volume->content;
    ConsoleCommand command;
    if (call->count == 1) {
        return command_find(content, call->arguments[0], &command, call->error) &&
               reply(call, "usage", usage_of(&command)) &&
               reply(call, "summary", json_string(command.summary));
    }
    json_t *usages = json_array();
    for (size_t i = 0; (command = command_at(content, i)).name != NULL; i++)
        json_array_append_new(usages, usage_of(&command));
    return reply(call, "commands", usages);
}

bool call_may_cheat(Call *call) {
    return !call->console->guards_cheats || call->player->mode == MODE_CREATIVE ||
           world_sim(call->world)->cheats ||
           FAIL(call->error, "cheats are off in this world; the pause menu turns them on");
}

// `fly` and `travel` are fair with the gear for them, and ask for themselves.
static bool is_fair(const Call *call) {
    static const char *const names[] = {
        "status",   "look",    "hold",    "release",  "target", "select", "inventory",  "bodies",
        "blocks",   "view",    "horizon", "graphics", "fov",    "save",   "screenshot", "verify",
        "help",     "craft",   "recipes", "contents", "store",  "take",   "throw",      "goals",
        "peaceful", "respawn", "place",   "fly",      "travel"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(call->name, names[i]) == 0) return true;
    }
    const Content *content = call->volume->content;
    for (size_t i = 0; i < content->commands.count; i++) {
        if (content->commands.items[i].name == call->name) return content->commands.items[i].fair;
    }
    return strcmp(call->name, "time") == 0 && call->count == 0;
}

static bool dispatch(Call *call, const char *name) {
    ConsoleCommand command;
    if (!command_find(call->volume->content, name, &command, call->error)) return false;
    if ((command.counts & TAKES(call->count)) == 0) {
        return FAIL(call->error, "wrong number of arguments; write %s%s%s", command.name,
                    command.usage[0] != '\0' ? " " : "", command.usage);
    }
    call->name = command.name;
    if (!call_is_brief(call)) world_catch_up(call->world);
    bool ok = (is_fair(call) || call_may_cheat(call)) && call_run_as_step(call, &command);
    world_follow_changes(call->world);
    if (call->player->mode == MODE_SURVIVAL)
        player_note_goals(call->player, call->volume->content, world_system(call->world));
    world_acknowledge(call->world, call_saving_progress(call));
    if (!ok) error_prefix(call->error, "%s", command.name);
    return ok;
}

json_t *console_refusal(const Error *error) {
    return json_pack("{s:b, s:s}", "ok", false, "error", error->message);
}

json_t *console_execute(Console *console, const char *line) {
    Error error;
    char text[CONSOLE_LINE_LIMIT + 1] = "";
    if (strlen(line) > CONSOLE_LINE_LIMIT) {
        error_set(&error, "the line is longer than %d bytes", CONSOLE_LINE_LIMIT);
        return console_refusal(&error);
    }
    text_append(text, sizeof text, "%s", line);
    char *words[MAX_WORDS];
    int count = cut_words(text, words, &error);
    if (count <= 0) return count == 0 ? NULL : console_refusal(&error);
    World *world = console->world;
    Call call = {console,
                 world,
                 world_volume(world),
                 world_player(world),
                 count - 1,
                 words + 1,
                 json_pack("{s:b}", "ok", true),
                 &error,
                 NULL};
    if (dispatch(&call, words[0])) return call.reply;
    json_decref(call.reply);
    return console_refusal(&error);
}
