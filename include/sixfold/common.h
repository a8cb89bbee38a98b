/* What all of libsixfold shares.
 *
 * Errors: a function that can fail takes a `six_error *` last, which may be NULL. It returns false
 * or NULL, with a message that names the thing and the cause, and has changed nothing. Running out
 * of memory aborts.
 *
 * Ownership: each object has a function that destroys or closes it, and takes NULL too. No other
 * pointer may be NULL unless that is said. The library keeps no pointer that it is given.
 *
 * Threads: there is no global state. Any thread may use an object, one thread at a time.
 *
 * Growth: a struct that begins with `struct_size` may gain fields. Set that to its sizeof, and zero
 * the rest; zero is always the default. */
#ifndef SIXFOLD_COMMON_H
#define SIXFOLD_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define SIX_VISIBLE __attribute__((visibility("default")))
#else
#define SIX_VISIBLE
#endif

#ifdef __cplusplus
#define SIX_API extern "C" SIX_VISIBLE
#else
#define SIX_API SIX_VISIBLE
#endif

/* Of these headers. A minor version only adds. */
#define SIX_VERSION_MAJOR 1
#define SIX_VERSION_MINOR 0

/* More may be added, for what is SIX_ERROR_OTHER now. */
enum {
    SIX_ERROR_OTHER,
    SIX_ERROR_IN_USE, /* by another program, or another six_world */
    SIX_ERROR_DAMAGED,
    SIX_ERROR_NEWER, /* from a later version */
    SIX_ERROR_READ_ONLY,
    SIX_ERROR_DISK /* full, failing, or no longer holding the file */
};

/* Always 1,024 bytes. */
typedef struct six_error {
    char message[768]; /* UTF-8, in English; its wording may change */
    int32_t code;
    int32_t reserved[63];
} six_error;

/* Of the library that is running, such as "1.2.0". */
SIX_API const char *six_version(void);

#endif
