#include "base/error.h"

#include <stdio.h>
#include <string.h>

static bool keep(Error *error, const char *text) {
    size_t size = strlen(text) + 1;
    if (size > sizeof error->parts - error->parts_size) return false;
    char *kept = memcpy(error->parts + error->parts_size, text, size);
    text_mend_utf8(kept);
    error->parts_size += (unsigned)size;
    return true;
}

static bool keep_part(Error *error, const ErrorPart *part) {
    bool fits = keep(error, part->code) && keep(error, part->english);
    for (int i = 0; fits && i < part->count; i++) fits = keep(error, part->arguments[i]);
    return fits;
}

void error_add_part(Error *error, const ErrorPart *part) {
    template_fill(part->english, part->arguments, part->count, error->message,
                  sizeof error->message);
    // Messages quote input, which may be any bytes, and end up in JSON and on the screen.
    text_mend_utf8(error->message);
    if (keep_part(error, part)) return;
    error->parts_size = 0;
    keep_part(error, &(ErrorPart){"", "%s", {error->message}, 1});
}

bool error_next_part(const Error *error, size_t *at, ErrorPart *part) {
    if (*at >= error->parts_size) return false;
    part->code = error->parts + *at;
    part->english = strchr(part->code, '\0') + 1;
    part->count = template_count(part->english);
    const char *next = strchr(part->english, '\0') + 1;
    for (int i = 0; i < part->count; i++, next = strchr(next, '\0') + 1) part->arguments[i] = next;
    *at = (size_t)(next - error->parts);
    return true;
}

bool error_has_part(const Error *error, const char *code) {
    ErrorPart part;
    for (size_t at = 0; error_next_part(error, &at, &part);) {
        if (strcmp(part.code, code) == 0) return true;
    }
    return false;
}

void error_set_list(Error *error, const char *format, va_list arguments) {
    // An argument may point into `error`, so that is written last.
    Error made = {.code = "other"};
    char texts[TEMPLATE_MOST_ARGUMENTS][ERROR_MESSAGE_SIZE];
    ErrorPart part = {"", "%s", {texts[0]}, 1};
    size_t length = strspn(format, "abcdefghijklmnopqrstuvwxyz0123456789_");
    bool coded = format[length] == '|' && length < sizeof made.code;
    if (coded && template_count(format + length + 1) >= 0) {
        snprintf(made.code, sizeof made.code, "%.*s", (int)length, format);
        part = (ErrorPart){.code = made.code, .english = format + length + 1};
        va_list rest;
        va_copy(rest, arguments);
        Conversion conversion;
        for (const char *at = part.english; template_next(&at, &conversion); part.count++) {
            conversion_print(&conversion, &rest, texts[part.count], sizeof texts[0]);
            part.arguments[part.count] = texts[part.count];
        }
        va_end(rest);
    } else {
        vsnprintf(texts[0], sizeof texts[0], format, arguments);
    }
    error_add_part(&made, &part);
    *error = made;
}

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, format, arguments);
    va_end(arguments);
}

Notice notice_of(const char *format, ...) {
    Notice notice;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&notice, format, arguments);
    va_end(arguments);
    return notice;
}

bool error_set_errno(Error *error, int number) {
    switch (number) {
    case ENOENT: error_set(error, "no_such_path|No such file or directory"); break;
    case EACCES: error_set(error, "permission_denied|Permission denied"); break;
    case EPERM: error_set(error, "not_permitted|Operation not permitted"); break;
    case EEXIST: error_set(error, "path_exists|File exists"); break;
    case EISDIR: error_set(error, "path_is_folder|Is a directory"); break;
    case ENOTDIR: error_set(error, "path_not_folder|Not a directory"); break;
    case ENAMETOOLONG: error_set(error, "file_name_too_long|File name too long"); break;
    case ENOSPC: error_set(error, "no_space|No space left on device"); break;
    case EDQUOT: error_set(error, "over_quota|Disk quota exceeded"); break;
    case EFBIG: error_set(error, "over_file_limit|File too large"); break;
    case EROFS: error_set(error, "read_only_disk|Read-only file system"); break;
    case EIO: error_set(error, "input_output|Input/output error"); break;
    default: error_set(error, "system|%s", strerror(number));
    }
    return false;
}

void error_join(Error *error, const Error *more) {
    ErrorPart part;
    for (size_t at = 0; error_next_part(more, &at, &part);) error_add_part(error, &part);
}

void error_prefix(Error *error, const char *format, ...) {
    Error whole;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&whole, format, arguments);
    va_end(arguments);
    error_add_part(&whole, &(ErrorPart){.code = "", .english = ": "});
    error_join(&whole, error);
    memcpy(whole.code, error->code, sizeof whole.code);
    whole.cause = error->cause;
    *error = whole;
}

void error_append(Error *error, const char *format, ...) {
    Error more;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&more, format, arguments);
    va_end(arguments);
    error_join(error, &more);
}
