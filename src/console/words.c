#include "console/words.h"

#include <string.h>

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

int cut_words(char *text, char *words[MAX_WORDS], Error *error) {
    for (int count = 0; count < MAX_WORDS; count++) {
        while (is_space(*text)) text++;
        if (*text == '\0' || *text == '#') return count;
        words[count] = text;
        if (!cut_word(&text, error)) return -1;
    }
    error_set(error, "the line has too many words");
    return -1;
}
