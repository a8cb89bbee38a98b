#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unicase.h>
#include <unictype.h>
#include <unistr.h>

#include "base/memory.h"

// A byte that is not UTF-8 is equal only to itself.
static uint32_t next_small_character(const char **text) {
    uint32_t byte = (unsigned char)**text;
    uint32_t character = text_next_character(text);
    return character == TEXT_BAD_CHARACTER ? ~byte : uc_tolower(character);
}

bool text_same(const char *a, const char *b) {
    // Names are looked up in long lists, and most differ at once.
    if (((*a | *b) & 0x80) == 0 && (*a | 0x20) != (*b | 0x20)) return false;
    if (strcmp(a, b) == 0) return true;
    for (uint32_t letter; (letter = next_small_character(&a)) == next_small_character(&b);) {
        if (letter == 0) return true;
    }
    return false;
}

bool text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    return length >= strlen(ending) && text_same(text + length - strlen(ending), ending);
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

char *text_format_list(const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    char *text = NEW_ARRAY(char, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(format, arguments);
    va_end(arguments);
    return text;
}

uint32_t text_next_character(const char **text) {
    ucs4_t character = 0;
    int length = u8_strmbtouc(&character, (const uint8_t *)*text);
    *text += length > 0 ? length : 1;
    return length >= 0 ? character : TEXT_BAD_CHARACTER;
}

size_t text_character_before(const char *text, size_t at) {
    ucs4_t character = 0;
    const uint8_t *start = (const uint8_t *)text;
    const uint8_t *before = u8_prev(&character, start + at, start);
    return before != NULL ? (size_t)(before - start) : at - (at > 0);
}

size_t text_fitting_length(const char *text, size_t limit) {
    size_t length = 0;
    for (const char *next = text;
         text_next_character(&next) != 0 && (size_t)(next - text) <= limit;)
        length = (size_t)(next - text);
    return length;
}

bool text_mend_utf8(char *text) {
    uint8_t *at = (uint8_t *)text;
    const uint8_t *end = at + strlen(text);
    bool valid = true;
    for (; (at = (uint8_t *)u8_check(at, (size_t)(end - at))) != NULL; valid = false) *at = '?';
    return valid;
}

size_t text_put_character(char bytes[4], uint32_t character) {
    int length = u8_uctomb((uint8_t *)bytes, character, 4);
    return length > 0 ? (size_t)length : 0;
}

void text_capitalise(char *text) {
    const char *rest = text;
    char capital[4];
    size_t length = text_put_character(capital, uc_totitle(text_next_character(&rest)));
    if (text + length == rest) memcpy(text, capital, length);
}

void text_trim(char *text) {
    const char *start = text + strspn(text, " \t");
    size_t length = strlen(start);
    while (length > 0 && (start[length - 1] == ' ' || start[length - 1] == '\t')) length--;
    memmove(text, start, length);
    text[length] = '\0';
}

// Without case or accents: Russian, for one, is often typed with е for ё. The caller frees it.
static char *search_key(const char *text) {
    size_t size = 0;
    char *key = (char *)u8_casefold((const uint8_t *)text, strlen(text) + 1, NULL, UNINORM_NFKD,
                                    NULL, &size);
    if (key == NULL) return memory_copy_text(text);
    char *to = key;
    for (const char *at = key; *at != '\0';) {
        uint32_t character = text_next_character(&at);
        if (uc_combining_class(character) == UC_CCC_NR) to += text_put_character(to, character);
    }
    *to = '\0';
    return key;
}

bool text_mentions(const char *text, const char *part) {
    if (part[0] == '\0') return true;
    char *keys[] = {search_key(text), search_key(part)};
    bool found = strstr(keys[0], keys[1]) != NULL;
    free(keys[0]);
    free(keys[1]);
    return found;
}

void text_of_time(char *text, size_t size, int64_t seconds, bool for_file) {
    struct tm local = {0};
    localtime_r(&(time_t){seconds}, &local);
    if (strftime(text, size, for_file ? "%Y-%m-%d_%H.%M.%S" : "%Y-%m-%d %H:%M", &local) == 0)
        text[0] = '\0';
}

bool text_is_line(const char *text) {
    return u8_check((const uint8_t *)text, strlen(text)) == NULL && strpbrk(text, "\r\n") == NULL;
}
