// Failures that a user can cause or must hear about, and notices to a player. A function that can
// fail takes an `Error *` last and returns false (or NULL) with a message that names the thing and
// the cause:
//
//     return FAIL(error, "in_the_way|%s{block} is in the way", block->name);
//
// Before the bar is the message's code, which stays when its words change. After it is the English
// as a template (base/template.h). The Error keeps the code and the arguments apart, so that it can
// be translated later (content/translate.h), or elsewhere (base/error_json.h). A format with no
// code, such as "%s", is for what is never translated.
#pragma once

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/template.h"
#include "base/text.h"

// What a program may want to tell apart. include/sixfold/common.h has the same numbers.
typedef enum Cause {
    CAUSE_OTHER,
    CAUSE_IN_USE,
    CAUSE_DAMAGED,
    CAUSE_NEWER,
    CAUSE_READ_ONLY,
    CAUSE_DISK
} Cause;

enum { ERROR_MESSAGE_SIZE = 768, ERROR_CODE_SIZE = 40, ERROR_PARTS_SIZE = 1024 };

// A plain value with no pointers; all zero is the empty one. Change it only by the functions here.
typedef struct Error {
    char message[ERROR_MESSAGE_SIZE]; // in English, as valid UTF-8
    char code[ERROR_CODE_SIZE];       // of what error_set was given; "other" if that had none
    Cause cause;
    // For each part its code, its template and its arguments, each followed by a zero byte.
    unsigned parts_size;
    char parts[ERROR_PARTS_SIZE];
} Error;

// What a player is told when nothing has failed.
typedef Error Notice;

Notice notice_of(const char *format, ...) PRINTF_LIKE(1, 2);

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_set_list(Error *error, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Sets the message to what a value of `errno` means, and is false.
bool error_set_errno(Error *error, int number);

// Puts "CONTEXT: " before the message that is already there.
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// These add to the end of the message, with nothing between.
void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_join(Error *error, const Error *more);

// Each sets the message and is false, for `return FAIL(error, ...)`. FAIL_WITH copies another
// Error. FAIL_ERRNO's format is the context of what `errno` says.
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_AS(why, error, ...) (error_set(error, __VA_ARGS__), (error)->cause = (why), false)
#define FAIL_WITH(error, other) (*(error) = *(other), false)
#define FAIL_ERRNO(error, ...)                                                                     \
    (error_set_errno(error, errno), error_prefix(error, __VA_ARGS__), false)

// A format whose English depends on a count. Both have the same code.
#define PLURAL(count, one, many) ((count) == 1 ? (one) : (many))

// A piece of a message: a context, the cause, an addition, or what stands between them.
typedef struct ErrorPart {
    const char *code; // empty if it is not translated
    const char *english;
    const char *arguments[TEMPLATE_MOST_ARGUMENTS]; // as they are printed
    int count;
} ErrorPart;

// Steps through the parts, from `*at` = 0. They point into the Error.
bool error_next_part(const Error *error, size_t *at, ErrorPart *part);

bool error_has_part(const Error *error, const char *code);

// Adds a part whose count is its template's. If the parts outgrow their room, they become one
// untranslated part.
void error_add_part(Error *error, const ErrorPart *part);
