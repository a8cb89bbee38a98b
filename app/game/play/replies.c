#include "game/play/replies.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

// A field of the reply stands where its name is in braces. Of a command's entries, the first whose
// fields are all there is used, and one with no command serves any.
typedef struct Wording {
    const char *command, *words;
    const char *plural; // or NULL; the first field is then the count
} Wording;

static const Wording FORMS[] = {
    {"status", N_("You are at {position} on {body}, in region {region}."), NULL},
    {"target", N_("You are looking at the block at {cell}."), NULL},
    {"target", N_("No block is in reach."), NULL},
    {"dig", N_("Dug {block} at {cell}."), NULL},
    {"place", N_("Placed {block} at {cell}."), NULL},
    {"inventory", N_("You carry: {items}. You wear: {worn}."), NULL},
    {"inventory", N_("You wear: {worn}."), NULL},
    {"inventory", N_("You carry: {items}."), NULL},
    {"inventory", N_("You carry nothing."), NULL},
    {"visit", N_("You are now at {position}."), NULL},
    {"travel", N_("The autopilot is on. Move to take over."), NULL},
    {"waypoint", N_("The autopilot will land at {landing}. Move to take over."), NULL},
    {"waypoints", N_("Waypoints: {waypoints}."), NULL},
    {"explored", N_("You have explored {area} m² here."), NULL},
    {"players", N_("Players: {players}."), NULL},
    {"bodies", N_("In this system: {bodies}."), NULL},
    {"structures", N_("This world has: {structures}."), NULL},
    {"structures", N_("This world has no structures."), NULL},
    {"locate", N_("The nearest is at {position}. Distance: {distance}."), NULL},
    {"get", N_("{block}, with sky light {sky_light} and block light {block_light}."), NULL},

    {"craft", N_("Made {item} × {count}."), NULL},
    {"recipes", N_("There are recipes for: {recipes}."), NULL},
    {"contents", N_("It holds: {items}."), NULL},
    {"contents", N_("It is empty."), NULL},
    {"store", N_PLURAL("Moved {count} item.", "Moved {count} items.")},
    {"take", N_PLURAL("Moved {count} item.", "Moved {count} items.")},
    {"drops", N_("Lying about: {drops}."), NULL},
    {"goals", N_("The next goal is: {next}."), NULL},
    {"box", N_("Selected from {low} to {high}."), NULL},
    {"copy", N_PLURAL("Picked up {voxels} block.", "Picked up {voxels} blocks.")},
    {"cut", N_PLURAL("Picked up {voxels} block.", "Picked up {voxels} blocks.")},
    {"load", N_PLURAL("Picked up {voxels} block.", "Picked up {voxels} blocks.")},
    {"export", N_("Saved {file}."), NULL},
    {"count", N_("In that box: {blocks}."), NULL},
    {"hash", "{hash}", NULL},
    {"blocks", "{blocks}", NULL},
    {"time", N_("It is {hour}."), NULL},
    {"view", N_("The view distance is {distance}."), NULL},
    {"horizon", N_("The horizon is at {distance}."), NULL},
    {"graphics", N_("The graphics preset is {graphics}."), NULL},
    {"fov", N_("The field of view is {degrees}°."), NULL},
    {"save", N_("The world is saved."), NULL},
    {"screenshot", N_("The picture is saved."), NULL},
    {"verify", N_PLURAL("Compared {chunks} chunk. Mismatches: {mismatches}.",
                        "Compared {chunks} chunks. Mismatches: {mismatches}.")},
    {"help", N_("Commands: {commands}.\nType one to see what it does."), NULL},
    {NULL, N_PLURAL("Changed {changed} block.", "Changed {changed} blocks.")},
    {NULL, "{result}", NULL}, // of a mod's command
    {NULL, N_("Done."), NULL},
};

enum { FIELD_SIZE = 32 };

typedef struct ReplyText {
    const Ui *ui;
    const Content *content;
    char *words;
} ReplyText;

#define SAY(out, ...) text_append((out)->words, REPLY_SIZE, __VA_ARGS__)

static void say_plain(const ReplyText *out, const char *field, json_t *value) {
    if (json_is_object(value)) value = json_object_get(value, "name");
    const char *text = json_string_value(value);
    double number = json_number_value(value);
    if (text != NULL) {
        // These are listed as they are typed.
        if (strncmp(text, "base:", 5) == 0) text += 5;
        SAY(out, "%.*s", (int)strcspn(text, strcmp(field, "commands") == 0 ? " " : ""), text);
    } else if (strcmp(field, "hour") == 0) {
        int minutes = (int)lround(number * 60) % (24 * 60);
        SAY(out, "%d:%02d", minutes / 60, minutes % 60);
    } else {
        SAY(out, "%.*f", json_is_real(value), number);
    }
}

static void say_block(const ReplyText *out, const char *name) {
    Error unknown;
    const Block *block = content_find_block(out->content, name, &unknown);
    SAY(out, "%s", block != NULL ? tr(out->ui, block->title) : name);
}

// False if there is nothing to say.
static bool say_field(const ReplyText *out, const char *field, json_t *value) {
    if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            json_t *item = json_array_get(value, i);
            SAY(out, "%s", i == 0 ? "" : json_is_number(item) ? " " : ", ");
            say_plain(out, field, item);
        }
    } else if (json_is_object(value)) {
        for (void *at = json_object_iter(value); at != NULL;
             at = json_object_iter_next(value, at)) {
            SAY(out, "%s", at == json_object_iter(value) ? "" : ", ");
            say_block(out, json_object_iter_key(at));
            SAY(out, " × %" JSON_INTEGER_FORMAT, json_integer_value(json_object_iter_value(at)));
        }
        return json_object_size(value) > 0;
    } else if (json_is_string(value) && (text_same(field, "block") || text_same(field, "item") ||
                                         text_same(field, "next"))) {
        say_block(out, json_string_value(value));
    } else {
        say_plain(out, field, value);
    }
    return value != NULL && !json_is_null(value);
}

// Reads the name in the braces that `at` points to, and returns what follows them.
static const char *read_field(const char *at, char field[FIELD_SIZE]) {
    int length = (int)strcspn(++at, "}");
    snprintf(field, FIELD_SIZE, "%.*s", length, at);
    return at + length + (at[length] != '\0');
}

static const char *words_of(const Ui *ui, const Wording *form, json_t *reply) {
    if (form->plural == NULL) return tr(ui, form->words);
    char field[FIELD_SIZE];
    read_field(strchr(form->words, '{'), field);
    return trn(ui, form->words, form->plural,
               (uint64_t)json_integer_value(json_object_get(reply, field)));
}

static bool say_form(const ReplyText *out, const char *form, json_t *reply) {
    out->words[0] = '\0';
    for (;;) {
        SAY(out, "%.*s", (int)strcspn(form, "{"), form);
        form += strcspn(form, "{");
        if (*form == '\0') return true;
        char field[FIELD_SIZE];
        form = read_field(form, field);
        if (!say_field(out, field, json_object_get(reply, field))) return false;
    }
}

static void say_usage(const Ui *ui, json_t *reply, char *text, size_t size) {
    const char *summary = json_string_value(json_object_get(reply, "summary"));
    if (summary != NULL) {
        text_append(text, size, "%s  —  %s", json_string_value(json_object_get(reply, "usage")),
                    tr(ui, summary));
    }
}

bool reply_in_words(const Ui *ui, Console *console, const char *line, json_t *reply,
                    char words[REPLY_SIZE]) {
    Error told;
    if (!reply_is_ok(reply, &told)) {
        ui_explain(ui, &told, words, REPLY_SIZE);
        return false;
    }
    words[0] = '\0';
    say_usage(ui, reply, words, REPLY_SIZE);
    if (words[0] != '\0') return true;
    ReplyText out = {ui, client_content(session_client(console->session)), words};
    // What another player has done is told after their name.
    char command[32] = "";
    char name[PLAYER_NAME_SIZE] = "";
    if (sscanf(line, "%*1[aA]%*1[sS]%*[ ]%64s %31s", name, command) != 2) {
        name[0] = '\0';
        sscanf(line, "%31s", command);
    }
    bool said = false;
    for (size_t i = 0; !said && i < COUNT_OF(FORMS); i++)
        said = (FORMS[i].command == NULL || text_same(command, FORMS[i].command)) &&
               say_form(&out, words_of(ui, &FORMS[i], reply), reply);
    if (name[0] != '\0') {
        char *whole = text_format("%s: %s", name, words);
        snprintf(words, REPLY_SIZE, "%s", whole);
        free(whole);
    }
    for (size_t i = 0; reply_warning(reply, i, &told); i++) {
        char warning[2 * ERROR_MESSAGE_SIZE];
        ui_explain(ui, &told, warning, sizeof warning);
        SAY(&out, "\n%s", warning);
    }
    return true;
}

void reply_explain_command(const Ui *ui, Console *console, const char *line, char *text,
                           size_t size) {
    char question[48] = "";
    text_append(question, sizeof question, "help %.*s", (int)strcspn(line, " "), line);
    json_t *reply = console_execute(console, question);
    say_usage(ui, reply, text, size);
    json_decref(reply);
}
