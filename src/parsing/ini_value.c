#include "parsing/ini_value.h"

#include <string.h>

#include "base/parse.h"
#include "base/system.h"
#include "base/system_home.h"
#include "base/text.h"
#include "base/typed.h"

static bool names_a_file(const char *value) {
    char *path = system_expand_home(value, &(Error){0});
    bool found = path != NULL && system_path_kind(path) == PATH_FILE;
    free(path);
    return found;
}

// Without its quotes, if it has them at both ends.
static char *value_in(const char *text, size_t length, ValueKind kind) {
    char *value = text_format("%.*s", (int)length, text);
    Quotation quotation = typed_quotation(value);
    if (quotation.after != NULL && *quotation.after == '\0') {
        memmove(value, quotation.inside, quotation.length);
        value[quotation.length] = '\0';
    }
    if (kind == VALUE_WORD) typed_simplify(value);
    return value;
}

// Whether a note may begin after that much of `text`.
static bool may_end(const char *text, size_t length, ValueForm form) {
    char *value = value_in(text, length, form.kind);
    bool closed = length == 0 || strncmp(value, text, length) != 0;
    bool whole = form.is_whole != NULL && form.is_whole(value);
    bool ends = form.kind == VALUE_WORD   ? whole || form.is_whole == NULL
                : form.kind == VALUE_TEXT ? closed || strchr("#;", text[length]) == NULL
                                          : closed || whole || names_a_file(value);
    free(value);
    return ends;
}

// The length of the value at the start of `text`.
static size_t measure(const char *text, ValueForm form) {
    ValueKind kind = form.kind;
    size_t whole = typed_trimmed_length(text, strlen(text));
    char *value = value_in(text, whole, kind);
    bool exists = kind == VALUE_PATH && names_a_file(value);
    free(value);
    // In quotes there is no note.
    Quotation quotation = kind != VALUE_WORD ? typed_quotation(text) : (Quotation){0};
    const char *mark = quotation.after != NULL ? quotation.after : text;
    for (; !exists && (mark = strpbrk(mark, "#;")) != NULL; mark++) {
        size_t length = typed_trimmed_length(text, (size_t)(mark - text));
        if (may_end(text, length, form)) return length;
    }
    return whole;
}

char *ini_value(const char *line, ValueForm form, const char **rest) {
    for (uint32_t sign = 0; *line != '\0' && sign != '=' && sign != ':';)
        sign = typed_meaning(text_next_character(&line));
    line = typed_skip_spaces(line);
    size_t length = measure(line, form);
    *rest = line + length;
    return value_in(line, length, form.kind);
}

bool ini_truth(const char *value, bool *truth) {
    static const char *const truths[] = {"false", "true", "no", "yes", "0", "1"};
    int choice = 0;
    if (!parse_choice(value, "", truths, (int)COUNT_OF(truths), &choice, &(Error){0})) return false;
    *truth = choice % 2 != 0;
    return true;
}
