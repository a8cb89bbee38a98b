#include "formats/report.h"

#include <string.h>

#include "base/text.h"
#include "formats/model.h"

enum { LONGEST_NAME = 120 };

// Names reach terminals, where control characters would act.
static char *printable_name(const char *name) {
    char *text = text_format("%.*s", min_int((int)strcspn(name, "["), LONGEST_NAME), name);
    text_mend_utf8(text);
    for (const char *next = text; *next != '\0';) {
        size_t at = (size_t)(next - text);
        uint32_t character = text_next_character(&next);
        if (character < 0x20 || (character >= 0x7f && character < 0xa0))
            memset(&text[at], '?', (size_t)(next - text) - at);
    }
    return text;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const UnknownName *)a)->name, ((const UnknownName *)b)->name);
}

static int compare_counts(const void *a, const void *b) {
    int order = COMPARE(((const UnknownName *)b)->count, ((const UnknownName *)a)->count);
    return order != 0 ? order : compare_names(a, b);
}

void report_unknown_names(ModelReport *report, const Model *model) {
    for (size_t i = 0; i < model->materials.count; i++) {
        const ModelMaterial *material = &model->materials.items[i];
        if (material->is_unknown && material->count > 0)
            ARRAY_PUSH(report->unknown,
                       (UnknownName){printable_name(material->name), material->count});
    }
    ARRAY_SORT(report->unknown, compare_names);
    UnknownName *names = report->unknown.items;
    size_t kept = 0;
    for (size_t i = 0; i < report->unknown.count; i++) {
        if (kept > 0 && compare_names(&names[kept - 1], &names[i]) == 0) {
            names[kept - 1].count += names[i].count;
            free(names[i].name);
        } else {
            names[kept++] = names[i];
        }
    }
    report->unknown.count = kept;
    ARRAY_SORT(report->unknown, compare_counts);
}

void report_warnings(const ModelReport *report, void (*say)(void *context, const Notice *warning),
                     void *context) {
    Notice warning;
    for (size_t i = 0; i < report->unknown.count; i++) {
        const UnknownName *unknown = &report->unknown.items[i];
        warning = notice_of(PLURAL(unknown->count, "model_unknown_block|unknown block %s: %zu cell",
                                   "model_unknown_block|unknown block %s: %zu cells"),
                            unknown->name, unknown->count);
        say(context, &warning);
    }
    size_t colours = report->nearest_colours;
    warning = notice_of(
        PLURAL(colours, "nearest_colours|%zu colour had no exact match, so the nearest is used",
               "nearest_colours|%zu colours had no exact match, so the nearest is used"),
        colours);
    if (colours > 0) say(context, &warning);
    size_t states = report->nearest_blocks;
    warning = notice_of(
        PLURAL(states, "nearest_blocks|%zu block state had no exact match, so the nearest is used",
               "nearest_blocks|%zu block states had no exact match, so the nearest is used"),
        states);
    if (states > 0) say(context, &warning);
}

void report_free(ModelReport *report) {
    for (size_t i = 0; i < report->unknown.count; i++) free(report->unknown.items[i].name);
    free(report->unknown.items);
    *report = (ModelReport){0};
}
