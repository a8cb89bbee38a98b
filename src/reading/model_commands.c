// Commands that read and write model files. The files belong to whoever typed the line: the
// server gets what one holds, and opens none for a client.
#include "base/headroom.h"
#include "formats/model.h"
#include "reading/handlers.h"

static bool spares_file(const Call *call, const char *path) {
    return reader_of(call)->spares_file(reader_of(call)->context, path, call->error);
}

static void add_warning(void *reply, const Notice *warning) { reply_add_warning(reply, warning); }

// Frees the report.
static void reply_report(Call *call, ModelReport *report) {
    json_t *unknown = json_object();
    for (size_t i = 0; i < report->unknown.count; i++)
        tally(unknown, report->unknown.items[i].name, (int64_t)report->unknown.items[i].count);
    reply(call, "unknown", unknown);
    reply(call, "warnings", json_array());
    report_warnings(report, add_warning, call->reply);
    report_free(report);
}

static Clipboard *clipboard_of_model(const Model *model, Progress progress, Error *error) {
    // The most that cells can take is when each has a piece of its own.
    enum { BATCH = 1 << 16, MOST_BYTES = 320 * BATCH };
    Clipboard *clipboard = clipboard_create();
    clipboard->size = model->size;
    clipboard->voxels = (int64_t)model->cells.count;
    for (size_t i = 0; i < model->cells.count; i++) {
        if (!progress_count(progress, i, model->cells.count, error) ||
            (i % BATCH == BATCH - 1 && !headroom_check(MOST_BYTES, error))) {
            clipboard_release(clipboard);
            return NULL;
        }
        pieces_set(&clipboard->pieces, model_cell(model, i), model_state(model, i));
    }
    return clipboard;
}

static Clipboard *read_model(Call *call, Progress progress) {
    if (!spares_file(call, call->arguments[0])) return NULL;
    ModelReport report = {0};
    Model *model = model_read(call->arguments[0], call->content, &report,
                              progress_part(progress, 0, 0.7), call->error);
    if (model != NULL) model_report_paint(model, &report);
    reply_report(call, &report);
    Clipboard *clipboard =
        model != NULL ? clipboard_of_model(model, progress_part(progress, 0.7, 1), call->error)
                      : NULL;
    model_destroy(model);
    return clipboard;
}

// The line goes on to the server without the file's name, and its reply joins this one.
static bool send_model(Call *call, double share) {
    Clipboard *clipboard = read_model(call, progress_part(call->progress, 0, share));
    Cell corner = cell_at(0, 0, 0);
    bool ok = clipboard != NULL && (call->count == 1 || call_cell(call, 1, &corner));
    char line[64] = "load -";
    if (call->count > 1)
        snprintf(line, sizeof line, "import - %d %d %d", corner.x, corner.y, corner.z);
    const Reader *reader = reader_of(call);
    json_t *theirs = ok ? reader->send_model(reader->context, call, line, clipboard) : NULL;
    clipboard_release(clipboard);
    if (!ok) return false;
    ok = reply_is_ok(theirs, call->error);
    if (!ok) json_object_clear(call->reply);
    json_object_update_new(call->reply, theirs);
    return ok;
}

static bool run_load(Call *call) { return send_model(call, 1); }
static bool run_import(Call *call) { return send_model(call, 0.5); }

static bool reserve_cells(void *model, int64_t count, Error *error) {
    return model_reserve(model, (uint64_t)count, error);
}

static bool add_cell(void *model, Cell cell, State state, Error *error) {
    return model_add(model, cell, state, error);
}

static bool make_model(Call *call, Model *model, Box box) {
    Edit edit = begin_reading(call, progress_part(call->progress, 0, 0.45));
    bool ok = edit_visit_upright(&edit, box, &(UprightVisitor){reserve_cells, add_cell, model});
    end_reading(call);
    return ok && model_finish(model, progress_part(call->progress, 0.45, 0.5), call->error);
}

static bool run_export(Call *call) {
    const char *path = call->arguments[0];
    Box box;
    int rest = 0;
    Model *model = model_create();
    ModelReport report = {0};
    bool ok = model_check_ending(path, call->error) && spares_file(call, path) &&
              call_box_or_selection(call, 1, &box, &rest) && make_model(call, model, box) &&
              model_write(model, path, call->content, MODEL_SHAPES, &report,
                          progress_part(call->progress, 0.5, 1), call->error) &&
              reply_extent(call, (int64_t)model->cells.count, model->size) &&
              reply(call, "file", json_string(path));
    reply_report(call, &report);
    model_destroy(model);
    return ok;
}

const Handler MODEL_HANDLERS[] = {
    {"load", run_load},
    {"import", run_import},
    {"export", run_export},
    {NULL, NULL},
};
