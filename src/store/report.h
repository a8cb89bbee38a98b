// Where checking and repairing tell what they find.
#pragma once

#include "base/error.h"

// All zero hears nothing.
typedef struct Report {
    void (*hear)(void *context, const Notice *line);
    void *context;
} Report;

// Returns 1, so that lines can be counted.
static inline int report_line(Report report, Notice line) {
    if (report.hear != NULL) report.hear(report.context, &line);
    return 1;
}
