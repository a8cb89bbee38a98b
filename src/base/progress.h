// How long work tells how far it has come, and hears that it is no longer wanted.
#pragma once

#include <stddef.h>

#include "base/error.h"

// All zero tells nobody and always goes on.
typedef struct Progress {
    bool (*go_on)(void *context, double share); // of the whole work; false cancels it
    void *context;
    double before, after; // the shares of the whole that are not this part's
} Progress;

// For the step that takes the work from one share to another.
static inline Progress progress_part(Progress whole, double from, double to) {
    double span = 1 - whole.before - whole.after;
    return (Progress){whole.go_on, whole.context, whole.before + span * from,
                      whole.after + span * (1 - to)};
}

// False, with a message, if the work has been cancelled.
static inline bool progress_report(Progress progress, double share, Error *error) {
    return progress.go_on == NULL ||
           progress.go_on(progress.context, progress_part(progress, share, 1).before) ||
           FAIL(error, "cancelled|it was cancelled");
}

// The same from a loop over many small items, of which it reports one in 65,536.
static inline bool progress_count(Progress progress, size_t done, size_t all, Error *error) {
    return done % (1 << 16) != 0 || progress_report(progress, (double)done / (double)all, error);
}
