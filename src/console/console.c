#include "console/console.h"

#include <string.h>

#include "base/text.h"
#include "console/call.h"

enum { MAX_WORDS = 24 };

const char *const GRAPHICS_NAMES[GRAPHICS_COUNT] = {"auto", "low", "high"};

static bool run_help(Call *call);

static const ConsoleCommand OWN_COMMANDS[] = {
    {"help", "[COMMAND]", "lists the commands, or explains one", TAKES(0) | TAKES(1), run_help},
    {NULL, NULL, NULL, 0, NULL},
};

static const ConsoleCommand *const TABLES[] = {PLAYER_COMMANDS, TRAVEL_COMMANDS, BLOCK_COMMANDS,
                                               WORLD_COMMANDS, OWN_COMMANDS};

const ConsoleCommand *command_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        for (const ConsoleCommand *command = TABLES[i]; command->name != NULL; command++) {
            if (index-- == 0) return command;
        }
    }
    return NULL;
}

const ConsoleCommand *command_find(const char *name, Error *error) {
    for (size_t i = 0; command_at(i) != NULL; i++) {
        if (text_same(name, command_at(i)->name)) return command_at(i);
    }
    error_set(error, "unknown command '%.40s'; 'help' lists them", name);
    return NULL;
}

static json_t *usage_of(const ConsoleCommand *command) {
    return json_sprintf("%s%s%s", command->name, command->usage[0] != '\0' ? " " : "",
                        command->usage);
}

static bool run_help(Call *call) {
    if (call->count == 1) {
        const ConsoleCommand *command = command_find(call->arguments[0], call->error);
        return command != NULL && reply(call, "usage", usage_of(command)) &&
               reply(call, "summary", json_string(command->summary));
    }
    json_t *usages = json_array();
    for (size_t i = 0; command_at(i) != NULL; i++)
        json_array_append_new(usages, usage_of(command_at(i)));
    return reply(call, "commands", usages);
}

static bool is_space(char letter) { return letter != '\0' && strchr(" \t\r\n", letter) != NULL; }

// Copies one word down over itself without its quotes, and steps past it. Inside quotes a backslash
// keeps a quote or a backslash; spaces inside [] belong to the word.
static bool cut_word(char **text, Error *error) {
    char *from = *text;
    char *to = from;
    bool quoted = false;
    bool bracketed = false;
    for (; *from != '\0' && (quoted || bracketed || !is_space(*from)); from++) {
        if (*from == '"') {
            quoted = !quoted;
            continue;
        }
        if (quoted && *from == '\\' && (from[1] == '"' || from[1] == '\\')) from++;
        if (!quoted && (*from == '[' || *from == ']')) bracketed = *from == '[';
        *to++ = *from;
    }
    *text = from + (*from != '\0');
    *to = '\0';
    return !quoted || FAIL(error, "a double quote is not closed");
}

// Returns the number of words, or -1.
static int cut_words(char *text, char *words[MAX_WORDS], Error *error) {
    for (int count = 0; count < MAX_WORDS; count++) {
        while (is_space(*text)) text++;
        if (*text == '\0' || *text == '#') return count;
        words[count] = text;
        if (!cut_word(&text, error)) return -1;
    }
    error_set(error, "the line has too many words");
    return -1;
}

// With no argument, each of these only asks, if it runs at all.
static bool is_cheat(const ConsoleCommand *command, const Call *call) {
    static const char *const names[] = {"tp",  "visit", "travel", "fly",  "mode",  "give",
                                        "set", "fill",  "get",    "time", "count", "wait"};
    for (size_t i = 0; call->count > 0 && i < COUNT_OF(names); i++) {
        if (strcmp(command->name, names[i]) == 0) return true;
    }
    return false;
}

static bool dispatch(Call *call, const char *name) {
    const ConsoleCommand *command = command_find(name, call->error);
    if (command == NULL) return false;
    if ((command->counts & TAKES(call->count)) == 0) {
        return FAIL(call->error, "wrong number of arguments; write %s%s%s", command->name,
                    command->usage[0] != '\0' ? " " : "", command->usage);
    }
    bool barred = call->console->guards_cheats && call->player->mode == MODE_SURVIVAL &&
                  !world_sim(call->world)->cheats && is_cheat(command, call);
    bool ok = barred
                  ? FAIL(call->error, "cheats are off in this world; the pause menu turns them on")
                  : command->run(call);
    world_follow_changes(call->world);
    if (!ok) error_prefix(call->error, "%s", command->name);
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
                 &error};
    if (dispatch(&call, words[0])) return call.reply;
    json_decref(call.reply);
    return console_refusal(&error);
}
