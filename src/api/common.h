// What the files that implement include/sixfold/ share.
#pragma once

#include <sixfold/sixfold.h>
#include <stdio.h>

#include "base/error.h"

// Returns `ok`, and without it hands the message to the caller, if they asked for it.
static inline bool api_conclude(bool ok, const Error *error, six_error *out) {
    if (!ok && out != NULL) {
        *out = (six_error){.code = (int32_t)error->cause};
        snprintf(out->message, sizeof out->message, "%s", error->message);
    }
    return ok;
}

// Copies a caller's struct that begins with its size over a zeroed one of ours, which may be older
// or newer than theirs. NULL is all zero.
bool api_take(void *ours, size_t size, const void *theirs, const char *name, Error *error);
