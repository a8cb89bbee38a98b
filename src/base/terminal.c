#include "base/terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unictype.h>

#include "base/memory.h"
#include "base/text.h"

enum { LONGEST_ESCAPE = sizeof "\\u001b" - 1 };

static bool is_obeyed(uint32_t character) {
    return uc_is_general_category_withtable(character, UC_CATEGORY_MASK_Cc | UC_CATEGORY_MASK_Zl |
                                                           UC_CATEGORY_MASK_Zp) ||
           uc_is_property_bidi_control(character);
}

char *terminal_escape(const char *text) {
    char *escaped = memory_resize(NULL, strlen(text) + 1, LONGEST_ESCAPE);
    char *to = escaped;
    while (*text != '\0') {
        const char *from = text;
        uint32_t character = text_next_character(&text);
        if (character == TEXT_BAD_CHARACTER && text == from + 1) {
            to += sprintf(to, "\\x%02x", (unsigned char)*from);
        } else if (character == '\n' || character == '\r' || character == '\t') {
            to += sprintf(to, "\\%c", character == '\n' ? 'n' : character == '\r' ? 'r' : 't');
        } else if (is_obeyed(character)) {
            to += sprintf(to, "\\u%04x", character);
        } else {
            while (from < text) *to++ = *from++;
        }
    }
    *to = '\0';
    return escaped;
}

PRINTF_LIKE(3, 0)
static void write_line(FILE *stream, const char *prefix, const char *format, va_list arguments) {
    char *text = text_format_list(format, arguments);
    char *line = terminal_escape(text);
    fprintf(stream, "%s%s\n", prefix, line);
    free(line);
    free(text);
}

void terminal_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stdout, "", format, arguments);
    va_end(arguments);
}

void terminal_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, "sixfold: ", format, arguments);
    va_end(arguments);
}

void terminal_advise(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, "", format, arguments);
    va_end(arguments);
}
