#include "ui/screens/replies.h"

#include <string.h>

#include "base/text.h"

// A field of the reply stands where its name is in braces. Of a command's entries, the first whose
// fields are all there is used; with none, the reply is "Done."
static const struct {
    const char *command, *words;
} FORMS[] = {
    {"status", N_("You are at {position} on {body}, in region {region}.")},
    {"target", N_("You are looking at the block at {cell}.")},
    {"target", N_("No block is in reach.")},
    {"dig", N_("Dug {block} at {cell}.")},
    {"place", N_("Placed {block} at {cell}.")},
    {"inventory", N_("You carry: {items}.")},
    {"inventory", N_("You carry nothing.")},
    {"visit", N_("You are now at {position}.")},
    {"travel", N_("The autopilot is on. Move to take over.")},
    {"bodies", N_("In this system: {bodies}.")},
    {"get", N_("{block}, with sky light {sky_light} and block light {block_light}.")},

    {"craft", N_("Made {item} × {count}.")},
    {"recipes", N_("There are recipes for: {recipes}.")},
    {"contents", N_("It holds: {items}.")},
    {"contents", N_("It is empty.")},
    {"store", N_("Items moved: {count}.")},
    {"take", N_("Items moved: {count}.")},
    {"drops", N_("Lying about: {drops}.")},
    {"goals", N_("The next goal is: {next}.")},
    {"box", N_("Selected from {low} to {high}.")},
    {"copy", N_("Blocks picked up: {voxels}.")},
    {"cut", N_("Blocks picked up: {voxels}.")},
    {"load", N_("Blocks picked up: {voxels}.")},
    {"export", N_("Saved {file}.")},
    {"count", N_("In that box: {blocks}.")},
    {"hash", "{hash}"},
    {"blocks", "{blocks}"},
    {"time", N_("It is {hour}.")},
    {"view", N_("The view distance is {distance}.")},
    {"horizon", N_("The horizon is at {distance}.")},
    {"graphics", N_("The graphics preset is {graphics}.")},
    {"fov", N_("The field of view is {degrees}°.")},
    {"save", N_("The world is saved.")},
    {"screenshot", N_("The picture is saved.")},
    {"verify", N_("Chunks compared: {chunks}. Mismatches: {mismatches}.")},
    {"help", N_("Commands: {commands}.\nType one to see what it does.")},
};

typedef struct Speech {
    const Ui *ui;
    const Content *content;
    char *words;
} Speech;

#define SAY(speech, ...) text_append((speech)->words, REPLY_SIZE, __VA_ARGS__)

static void say_plain(const Speech *speech, const char *field, json_t *value) {
    if (json_is_object(value)) value = json_object_get(value, "name");
    const char *text = json_string_value(value);
    double number = json_number_value(value);
    if (text != NULL) {
        // These are listed as they are typed.
        if (strncmp(text, "base:", 5) == 0) text += 5;
        SAY(speech, "%.*s", (int)strcspn(text, strcmp(field, "commands") == 0 ? " " : ""), text);
    } else if (strcmp(field, "hour") == 0) {
        int minutes = (int)lround(number * 60) % (24 * 60);
        SAY(speech, "%d:%02d", minutes / 60, minutes % 60);
    } else {
        SAY(speech, "%.*f", json_is_real(value), number);
    }
}

static void say_block(const Speech *speech, const char *name) {
    Error unknown;
    const Block *block = content_find_block(speech->content, name, &unknown);
    SAY(speech, "%s", block != NULL ? tr(speech->ui, block->title) : name);
}

// False if there is nothing to say.
static bool say_field(const Speech *speech, const char *field, json_t *value) {
    if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            json_t *item = json_array_get(value, i);
            SAY(speech, "%s", i == 0 ? "" : json_is_number(item) ? " " : ", ");
            say_plain(speech, field, item);
        }
    } else if (json_is_object(value)) {
        for (void *at = json_object_iter(value); at != NULL;
             at = json_object_iter_next(value, at)) {
            SAY(speech, "%s", at == json_object_iter(value) ? "" : ", ");
            say_block(speech, json_object_iter_key(at));
            SAY(speech, " × %" JSON_INTEGER_FORMAT, json_integer_value(json_object_iter_value(at)));
        }
        return json_object_size(value) > 0;
    } else if (json_is_string(value) && (text_same(field, "block") || text_same(field, "item") ||
                                         text_same(field, "next"))) {
        say_block(speech, json_string_value(value));
    } else {
        say_plain(speech, field, value);
    }
    return value != NULL && !json_is_null(value);
}

static bool say_form(const Speech *speech, const char *form, json_t *reply) {
    speech->words[0] = '\0';
    for (;;) {
        SAY(speech, "%.*s", (int)strcspn(form, "{"), form);
        form += strcspn(form, "{");
        if (*form++ == '\0') return true;
        char field[32] = "";
        text_append(field, sizeof field, "%.*s", (int)strcspn(form, "}"), form);
        form += strcspn(form, "}");
        if (*form++ == '\0' || !say_field(speech, field, json_object_get(reply, field)))
            return false;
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
    const char *refusal = json_string_value(json_object_get(reply, "error"));
    if (refusal != NULL) {
        words[0] = '\0';
        text_append(words, REPLY_SIZE, "%s", refusal);
        return false;
    }
    words[0] = '\0';
    say_usage(ui, reply, words, REPLY_SIZE);
    if (words[0] != '\0') return true;
    Speech speech = {ui, world_volume(console->world)->content, words};
    char command[32] = "";
    text_append(command, sizeof command, "%.*s", (int)strcspn(line, " "), line);
    bool said = false;
    for (size_t i = 0; !said && i < COUNT_OF(FORMS); i++)
        said = text_same(command, FORMS[i].command) &&
               say_form(&speech, tr(ui, FORMS[i].words), reply);
    // A mod's command may have a result.
    if (!said && !say_form(&speech, tr(ui, "Blocks changed: {changed}."), reply) &&
        !say_form(&speech, "{result}", reply))
        say_form(&speech, tr(ui, "Done."), reply);
    json_t *warnings = json_object_get(reply, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        SAY(&speech, "\n%s", json_string_value(json_array_get(warnings, i)));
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
