#include "platform/settings_line.h"

#include <string.h>

#include "base/system.h"
#include "base/system_home.h"
#include "base/text.h"
#include "base/typed.h"
#include "platform/keys.h"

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
    if (kind != VALUE_PATH) typed_simplify(value);
    return value;
}

// Whether a note may begin after that much of `text`.
static bool may_end(const char *text, size_t length, ValueKind kind) {
    char *value = value_in(text, length, kind);
    Key key = KEY_NONE;
    bool unquoted = strncmp(value, text, length) != 0;
    bool ends = kind == VALUE_WORD  ? true
                : kind == VALUE_KEY ? key_find(value, &key)
                                    : length == 0 || unquoted || text_ends_with(value, ".glb") ||
                                          text_ends_with(value, ".gltf") || names_a_file(value);
    free(value);
    return ends;
}

// The length of the value at the start of `text`.
static size_t measure(const char *text, ValueKind kind) {
    size_t whole = typed_trimmed_length(text, strlen(text));
    char *value = value_in(text, whole, kind);
    bool exists = kind == VALUE_PATH && names_a_file(value);
    free(value);
    // In a path's quotes there is no note.
    Quotation quotation = kind == VALUE_PATH ? typed_quotation(text) : (Quotation){0};
    const char *mark = quotation.after != NULL ? quotation.after : text;
    for (; !exists && (mark = strpbrk(mark, "#;")) != NULL; mark++) {
        size_t length = typed_trimmed_length(text, (size_t)(mark - text));
        if (may_end(text, length, kind)) return length;
    }
    return whole;
}

char *settings_line_value(const char *line, ValueKind kind, const char **rest) {
    for (uint32_t sign = 0; *line != '\0' && sign != '=' && sign != ':';)
        sign = typed_meaning(text_next_character(&line));
    line = typed_skip_spaces(line);
    size_t length = measure(line, kind);
    *rest = line + length;
    return value_in(line, length, kind);
}
