#include "base/text.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/system.h"

bool text_to_int(const char *text, const char *what, int low, int high, int *value, Error *error) {
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end != '\0') {
        return FAIL(error, "%s must be a whole number, not '%.40s'", what, text);
    }
    if (errno != 0 || number < low || number > high) {
        return FAIL(error, "%s must be from %d to %d, not %.40s", what, low, high, text);
    }
    *value = (int)number;
    return true;
}

bool text_to_double(const char *text, const char *what, double *value, Error *error) {
    char *end = NULL;
    double number = system_read_double(text, &end);
    if (end != text && *end == ',') {
        return FAIL(error, "%s needs a decimal point, not a comma: '%.40s'", what, text);
    }
    if (end == text || *end != '\0' || !isfinite(number)) {
        return FAIL(error, "%s must be a finite number, not '%.40s'", what, text);
    }
    *value = number;
    return true;
}

bool text_to_choice(const char *text, const char *what, const char *const *names, int count,
                    int *choice, Error *error) {
    char list[400] = "";
    for (int i = 0; i < count; i++) {
        if (text_same(text, names[i])) {
            *choice = i;
            return true;
        }
        text_append(list, sizeof list, "%s%s",
                    i == 0           ? ""
                    : i == count - 1 ? " or "
                                     : ", ",
                    names[i]);
    }
    return FAIL(error, "%s must be %s, not '%.40s'", what, list, text);
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same(const char *a, const char *b) {
    for (; lower_case(*a) == lower_case(*b); a++, b++) {
        if (*a == '\0') return true;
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

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = NEW_ARRAY(char, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

uint32_t text_next_character(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) return TEXT_BAD_CHARACTER;
    int more = bytes[0] < 0xe0 ? 1 : bytes[0] < 0xf0 ? 2 : 3;
    uint32_t character = bytes[0] & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return TEXT_BAD_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character < 0xe000;
    if (character < least[more] || character > 0x10ffff || surrogate) return TEXT_BAD_CHARACTER;
    *text += more;
    return character;
}

bool text_mend_utf8(char *text) {
    bool valid = true;
    for (const char *at = text; *at != '\0';) {
        ptrdiff_t start = at - text;
        if (text_next_character(&at) == TEXT_BAD_CHARACTER && at - text == start + 1) {
            text[start] = '?';
            valid = false;
        }
    }
    return valid;
}

size_t text_put_character(char bytes[4], uint32_t character) {
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length; i-- > 1; character >>= 6) bytes[i] = (char)(0x80 | (character & 63));
    bytes[0] = (char)(length == 1 ? character : 0xf00U >> length | character);
    return length;
}

void text_capitalise(char *text) {
    if (text[0] >= 'a' && text[0] <= 'z') text[0] = (char)(text[0] - 'a' + 'A');
}

void text_trim(char *text) {
    const char *start = text + strspn(text, " \t");
    size_t length = strlen(start);
    while (length > 0 && (start[length - 1] == ' ' || start[length - 1] == '\t')) length--;
    memmove(text, start, length);
    text[length] = '\0';
}

// Russian is often typed with е for ё.
static uint32_t next_small_character(const char **text) {
    uint32_t letter = text_next_character(text);
    if (letter == 0x401 || letter == 0x451) return 0x435;
    bool capital = (letter >= 'A' && letter <= 'Z') || (letter >= 0xc0 && letter <= 0xde) ||
                   (letter >= 0x410 && letter <= 0x42f);
    return capital ? letter + 0x20 : letter;
}

bool text_mentions(const char *text, const char *part) {
    for (;; text_next_character(&text)) {
        const char *at = text;
        const char *wanted = part;
        bool same = true;
        while (same && *wanted != '\0')
            same = *at != '\0' && next_small_character(&at) == next_small_character(&wanted);
        if (same || *text == '\0') return same;
    }
}

TextEncoding text_encoding(const uint8_t *bytes, size_t size) {
    if (size < 2) return TEXT_UTF8;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
        return TEXT_UTF16_LITTLE;
    return (bytes[0] == 0xfe && bytes[1] == 0xff) || bytes[0] == 0 ? TEXT_UTF16_BIG : TEXT_UTF8;
}

uint32_t text_utf16_unit(const uint8_t bytes[2], TextEncoding encoding) {
    return (uint32_t)bytes[encoding == TEXT_UTF16_LITTLE] << 8 | bytes[encoding == TEXT_UTF16_BIG];
}

size_t text_put_utf16(char bytes[4], uint32_t last, uint32_t unit) {
    bool paired = last >> 10 == 0x36 && unit >> 10 == 0x37;
    uint32_t character = paired ? 0x10000 + ((last & 1023) << 10 | (unit & 1023)) : unit;
    return character >> 11 != 0x1b && unit != 0xfeff ? text_put_character(bytes, character) : 0;
}

static char *decode_utf16(const uint8_t *bytes, size_t size, TextEncoding encoding) {
    char *text = memory_zeroed(2 * size + 1, 1);
    size_t length = 0;
    uint32_t last = 0;
    for (size_t at = 0; at + 1 < size; at += 2) {
        uint32_t unit = text_utf16_unit(bytes + at, encoding);
        if (unit == 0) {
            free(text);
            return NULL;
        }
        length += text_put_utf16(text + length, last, unit);
        last = unit;
    }
    return text;
}

char *text_decode(const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    TextEncoding encoding = text_encoding(at, size);
    if (encoding != TEXT_UTF8) return decode_utf16(at, size, encoding);
    if (memchr(at, 0, size) != NULL) return NULL;
    size_t mark = size >= 3 && memcmp(at, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    return memcpy(memory_zeroed(size + 1, 1), at + mark, size - mark);
}

void text_of_time(char *text, size_t size, int64_t seconds, bool for_file) {
    struct tm local = {0};
    localtime_r(&(time_t){seconds}, &local);
    if (strftime(text, size, for_file ? "%Y-%m-%d_%H.%M.%S" : "%Y-%m-%d %H:%M", &local) == 0)
        text[0] = '\0';
}
