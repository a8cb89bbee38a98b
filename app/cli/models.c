#include "cli/models.h"

#include "base/terminal.h"
#include "formats/model.h"

static void warn(void *context, const Notice *warning) {
    (void)context;
    terminal_warn("warning: %s", warning->message);
}

static void print_json(const Model *model, const ModelReport *report) {
    json_t *unknown = json_object();
    for (size_t i = 0; i < report->unknown.count; i++) {
        const UnknownName *entry = &report->unknown.items[i];
        json_object_set_new(unknown, entry->name, json_integer((json_int_t)entry->count));
    }
    json_t *info =
        json_pack("{s:[i,i,i],s:I,s:I,s:o}", "size", model->size.x, model->size.y, model->size.z,
                  "voxels", (json_int_t)model->cells.count, "exposed_faces",
                  (json_int_t)model_exposed_faces(model), "unknown", unknown);
    char *text = json_dumps(info, JSON_COMPACT);
    terminal_print("%s", text);
    free(text);
    json_decref(info);
}

static void print_table(const Model *model, const ModelReport *report) {
    terminal_print("%-14s %d %d %d", "size", model->size.x, model->size.y, model->size.z);
    terminal_print("%-14s %zu", "voxels", model->cells.count);
    terminal_print("%-14s %zu", "exposed_faces", model_exposed_faces(model));
    for (size_t i = 0; i < report->unknown.count; i++) {
        const UnknownName *entry = &report->unknown.items[i];
        terminal_print("%-14s %s %zu", "unknown", entry->name, entry->count);
    }
}

bool models_wanted(const Options *options) {
    return options->verb == VERB_CONVERT ||
           (options->verb == VERB_INFO && model_is_file(options->world));
}

bool models_act(const Options *options, const Content *content, Error *error) {
    ModelReport report = {0};
    Model *model = model_read(options->world, content, &report, (Progress){0}, error);
    bool ok = model != NULL;
    if (ok && options->verb == VERB_INFO) {
        (options->json ? print_json : print_table)(model, &report);
    } else if (ok) {
        ModelGeometry geometry = options->shapes ? MODEL_SHAPES : MODEL_CUBES;
        ok = model_write(model, options->output, content, geometry, &report, (Progress){0}, error);
        if (ok) report_warnings(&report, warn, NULL);
    }
    report_free(&report);
    model_destroy(model);
    return ok;
}
