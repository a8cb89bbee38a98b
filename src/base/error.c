#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    // Messages quote input, which may be any bytes, and end up in JSON and on the screen.
    text_mend_utf8(error->message);
    error->cause = CAUSE_OTHER;
}

void error_prefix(Error *error, const char *format, ...) {
    Error before = *error;
    Error context;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context.message, sizeof context.message, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", context.message, before.message);
    error->cause = before.cause;
}
