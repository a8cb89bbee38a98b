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

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

void report_warnings(const ModelReport *report, void (*say)(void *context, const char *warning),
                     void *context) {
    for (size_t i = 0; i < report->unknown.count; i++) {
        const UnknownName *unknown = &report->unknown.items[i];
        char *line = text_format("unknown block %s: %zu cell%s", unknown->name, unknown->count,
                                 plural(unknown->count));
        say(context, line);
        free(line);
    }
    const size_t counts[] = {report->nearest_colours, report->nearest_blocks};
    static const char *const things[] = {"colour", "block state"};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i] == 0) continue;
        char *line = text_format("%zu %s%s had no exact match, so the nearest is used", counts[i],
                                 things[i], plural(counts[i]));
        say(context, line);
        free(line);
    }
}

void report_free(ModelReport *report) {
    for (size_t i = 0; i < report->unknown.count; i++) free(report->unknown.items[i].name);
    free(report->unknown.items);
    *report = (ModelReport){0};
}
