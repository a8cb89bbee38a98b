// Failures that a user can cause or must hear about. A function that can fail takes an `Error *`
// last and returns false (or NULL) with a message that names the thing and the cause.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

// What a program may want to tell apart. include/sixfold/common.h has the same numbers.
typedef enum Cause {
    CAUSE_OTHER,
    CAUSE_IN_USE,
    CAUSE_DAMAGED,
    CAUSE_NEWER,
    CAUSE_READ_ONLY,
    CAUSE_DISK
} Cause;

typedef struct Error {
    char message[768];
    Cause cause;
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Puts "CONTEXT: " before the message that is already there.
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Sets the message and is false, for `return FAIL(error, ...)`.
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_AS(why, error, ...) (error_set(error, __VA_ARGS__), (error)->cause = (why), false)
