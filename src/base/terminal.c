#include "base/terminal.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(3, 0)
static void write_line(FILE *stream, const char *prefix, const char *format, va_list arguments) {
    fputs(prefix, stream);
    vfprintf(stream, format, arguments);
    fputc('\n', stream);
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
