#include "render/models/name_words.h"

#include <string.h>

static bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }
static bool is_small(char letter) { return letter >= 'a' && letter <= 'z'; }

// Moves to the start of the next word, and returns its length; 0 at the end.
static size_t find_word(const char **text) {
    while (**text != '\0' && !is_capital(**text) && !is_small(**text)) ++*text;
    size_t length = 0;
    while (is_capital((*text)[length])) length++;
    // The last capital of "RHand" belongs to what follows.
    if (length > 1 && is_small((*text)[length])) return length - 1;
    while (is_small((*text)[length])) length++;
    return length;
}

int name_words_count(const char *name) {
    int count = 0;
    for (size_t length; (length = find_word(&name)) > 0; name += length) count++;
    return count;
}

static bool is_among(const char *word, size_t length, const char *choices) {
    for (size_t size; (size = find_word(&choices)) > 0; choices += size) {
        size_t same = 0;
        while (size == length && same < size && (word[same] | ('a' - 'A')) == choices[same]) same++;
        if (same == length) return true;
    }
    return false;
}

bool name_words_include(const char *name, const char *choices) {
    for (size_t length; (length = find_word(&name)) > 0; name += length) {
        if (is_among(name, length, choices)) return true;
    }
    return false;
}
