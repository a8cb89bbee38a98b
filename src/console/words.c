#include "console/words.h"

#include <string.h>

#include "base/memory.h"
#include "base/system_home.h"
#include "base/text.h"
#include "base/typed.h"

// Copies what is inside straight quotes, where a backslash keeps a quote or a backslash, and steps
// past them. `*text` is at the first quote.
static bool copy_quoted(const char **text, char **to, Error *error) {
    char *start = *to;
    const char *from = *text + 1;
    for (; *from != '"' && *from != '\0'; from++) {
        if (*from == '\\' && (from[1] == '"' || from[1] == '\\')) from++;
        *(*to)++ = *from;
    }
    if (*from == '"') {
        *text = from + 1;
        return true;
    }
    // An editor may have curled only the closing one.
    Quotation quotation = typed_quotation(*text);
    if (quotation.after == NULL || quotation.inside[quotation.length] == '"')
        return FAIL(error, "quote_not_closed|a double quote is not closed");
    *to = (char *)memcpy(start, quotation.inside, quotation.length) + quotation.length;
    *text = quotation.after;
    return true;
}

// A file's name keeps its dashes and full-width forms; a command, number or block is ASCII.
static void simplify_unless_name(char *word) {
    for (const char *at = word; *at != '\0';) {
        uint32_t meaning = typed_meaning(text_next_character(&at));
        if (meaning >= 128 || meaning == '/' || (meaning == '.' && *at >= 'A')) return;
    }
    typed_simplify(word);
}

// Copies a word and steps past it. Spaces inside [] belong to it.
static bool copy_word(const char **text, char *word, Error *error) {
    char *to = word;
    bool bracketed = false;
    bool quoted = false;
    while (**text != '\0') {
        const char *from = *text;
        if (*from == '"') {
            if (!copy_quoted(text, &to, error)) return false;
            quoted = true;
            continue;
        }
        uint32_t meaning = typed_meaning(text_next_character(text));
        if (meaning == TEXT_BAD_CHARACTER && *text == from + 1)
            return FAIL(error, "line_not_utf8|the line is not UTF-8 text");
        if (meaning == ' ' && !bracketed) break;
        if (meaning == '[' || meaning == ']') bracketed = meaning == '[';
        while (meaning != TYPED_NOTHING && from < *text) *to++ = *from++;
    }
    *to = '\0';
    if (!quoted) simplify_unless_name(word);
    return true;
}

// The caller frees it.
static char *next_word(const char **text, bool expands_home, Error *error) {
    char word[CONSOLE_LINE_LIMIT + 1];
    Quotation quotation = **text != '"' ? typed_quotation(*text) : (Quotation){0};
    if (quotation.after != NULL) {
        memcpy(word, quotation.inside, quotation.length);
        word[quotation.length] = '\0';
        *text = quotation.after;
    } else if (quotation.inside != NULL && !quotation.single) {
        error_set(error, "quote_not_closed|a double quote is not closed");
        return NULL;
    } else if (!copy_word(text, word, error)) {
        return NULL;
    }
    return expands_home ? system_expand_home(word, error) : memory_copy_text(word);
}

int cut_words(const char **line, int most, bool expands_home, char text[CONSOLE_LINE_LIMIT + 1],
              char *words[MAX_WORDS], Error *error) {
    size_t room = CONSOLE_LINE_LIMIT + 1;
    for (int count = 0; count < most; count++) {
        *line = typed_skip_spaces(*line);
        if (**line == '\0' || **line == '#') return count;
        char *word = next_word(line, expands_home, error);
        if (word == NULL) return -1;
        size_t size = strlen(word) + 1;
        bool fits = size <= room ||
                    FAIL(error, "long_line|the line is longer than %d bytes", CONSOLE_LINE_LIMIT);
        if (fits) words[count] = memcpy(text, word, size);
        free(word);
        if (!fits) return -1;
        text += size;
        room -= size;
    }
    if (most < MAX_WORDS) return most;
    error_set(error, "too_many_words|the line has too many words");
    return -1;
}
