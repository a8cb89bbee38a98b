#include "ui/prompt.h"

#include <string.h>

#include "base/text.h"

void prompt_type(Prompt *prompt, const char *text) {
    // A command needs no slash, and the key that opened the prompt may arrive as one.
    if (prompt->line[0] == '\0' && text[0] == '/') text++;
    if (strlen(prompt->line) + strlen(text) < sizeof prompt->line)
        text_append(prompt->line, sizeof prompt->line, "%s", text);
}

void prompt_erase(Prompt *prompt) {
    const char *last = prompt->line;
    for (const char *at = last; *at != '\0'; text_next_character(&at)) last = at;
    prompt->line[last - prompt->line] = '\0';
}

void prompt_recall(Prompt *prompt) { memcpy(prompt->line, prompt->last_line, sizeof prompt->line); }

// The reply's fields, without the quotes, braces and namespaces that only a program needs.
static void put_into_words(Prompt *prompt, json_t *reply) {
    json_object_del(reply, "ok");
    char *json = json_dumps(reply, JSON_REAL_PRECISION(10) | JSON_EMBED);
    for (const char *at = json; at != NULL && *at != '\0'; at++) {
        if (strncmp(at, "\"base:", 6) == 0) {
            at += 5;
        } else if (*at != '"')
            text_append(prompt->answer, sizeof prompt->answer, "%c", *at);
    }
    free(json);
}

bool prompt_submit(Prompt *prompt, Console *console) {
    json_t *reply = console_execute(console, prompt->line);
    prompt->answer[0] = '\0';
    if (reply == NULL) return false;
    memcpy(prompt->last_line, prompt->line, sizeof prompt->line);
    prompt->line[0] = '\0';
    const char *refusal = json_string_value(json_object_get(reply, "error"));
    prompt->refused = refusal != NULL;
    if (refusal != NULL) {
        text_append(prompt->answer, sizeof prompt->answer, "%s", refusal);
    } else {
        put_into_words(prompt, reply);
    }
    json_decref(reply);
    return prompt->answer[0] != '\0';
}

void prompt_draw(const Prompt *prompt, Canvas *canvas) {
    char line[PROMPT_SIZE + 8] = "";
    text_append(line, sizeof line, "> %s_", prompt->line);
    double top = canvas_label(canvas, 20, canvas_screen(canvas).height - 76, ALIGN_LEFT, 16,
                              COLOUR_TEXT, line);
    const char *answer =
        prompt->answer[0] != '\0' ? prompt->answer : "'help' lists the commands; Esc closes";
    canvas_label(canvas, 20, top - 4, ALIGN_LEFT, 14, prompt->refused ? COLOUR_ALARM : COLOUR_QUIET,
                 answer);
}
