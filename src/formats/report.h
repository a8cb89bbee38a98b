// What was lost on the way from or to a file, for the user to hear. All zero is the empty report.
#pragma once

#include "base/error.h"
#include "base/memory.h"

typedef struct UnknownName {
    char *name;   // without properties; valid UTF-8 with no control characters
    size_t count; // of cells
} UnknownName;

typedef struct ModelReport {
    ARRAY(UnknownName) unknown; // each name once, the commonest first
    size_t nearest_colours;     // how many colours gave way to the nearest that there is
    size_t nearest_blocks;      // the same for block states
} ModelReport;

struct Model;

void report_unknown_names(ModelReport *report, const struct Model *model);

// Calls `say` with each warning, which has no line break.
void report_warnings(const ModelReport *report, void (*say)(void *context, const Notice *warning),
                     void *context);

void report_free(ModelReport *report);
