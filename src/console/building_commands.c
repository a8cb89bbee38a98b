// The builders' tools. Where a box is left out, it is the selected one.
#include "base/text.h"
#include "console/call.h"

#define LARGEST_RADIUS 250.0

static bool read_block(Call *call, int index, StateChoice *choice) {
    return state_from_text(call->volume->content, call->arguments[index], choice, call->error);
}

static bool reply_changed(Call *call, const Edit *edit) {
    return reply(call, "changed", json_integer(edit->changed));
}

static bool run_box(Call *call) {
    Workshop *workshop = world_workshop(call->world);
    Box box;
    int rest = 0;
    if (!call_box_or_selection(call, 0, &box, &rest)) return false;
    workshop->has_box = true;
    workshop->body = world_body(call->world);
    workshop->box = box;
    return reply(call, "low", cell_to_json(box.low)) && reply(call, "high", cell_to_json(box.high));
}

static bool run_replace(Call *call) {
    Edit edit = call_edit(call);
    Box box;
    int rest = 0;
    StateChoice from;
    StateChoice to;
    return call_box_or_selection(call, 0, &box, &rest) && read_block(call, rest, &from) &&
           read_block(call, rest + 1, &to) &&
           edit_replace(&edit, box, from.in_region[PLUS_Y], &to) && reply_changed(call, &edit);
}

static bool run_hollow(Call *call) {
    Edit edit = call_edit(call);
    Box box;
    int rest = 0;
    StateChoice walls;
    return call_box_or_selection(call, 0, &box, &rest) &&
           (rest == call->count || read_block(call, rest, &walls)) &&
           edit_hollow(&edit, box, rest == call->count ? NULL : &walls) &&
           reply_changed(call, &edit);
}

static bool run_line(Call *call) {
    Edit edit = call_edit(call);
    Cell from;
    Cell to;
    StateChoice block;
    return call_cell(call, 0, &from) && call_cell(call, 3, &to) && read_block(call, 6, &block) &&
           edit_line(&edit, from, to, &block) && reply_changed(call, &edit);
}

static bool run_sphere(Call *call) {
    Edit edit = call_edit(call);
    Cell centre;
    double radius = 0;
    StateChoice block;
    return call_cell(call, 0, &centre) &&
           text_to_double(call->arguments[3], "the radius", &radius, call->error) &&
           ((radius >= 0 && radius <= LARGEST_RADIUS) ||
            FAIL(call->error, "the radius must be from 0 to %g", LARGEST_RADIUS)) &&
           read_block(call, 4, &block) && edit_sphere(&edit, centre, radius, &block) &&
           reply_changed(call, &edit);
}

static bool reply_extent(Call *call, int64_t voxels, Cell size) {
    return reply(call, "voxels", json_integer(voxels)) && reply(call, "size", cell_to_json(size));
}

static bool reply_clipboard(Call *call, const Clipboard *clipboard) {
    return reply_extent(call, clipboard->voxels, clipboard->size);
}

static bool hold(Call *call, Clipboard *clipboard) {
    if (clipboard != NULL) world_hold(call->world, clipboard);
    return clipboard != NULL && reply_clipboard(call, clipboard);
}

static bool run_copy(Call *call) {
    Edit edit = call_edit(call);
    Box box;
    int rest = 0;
    return call_box_or_selection(call, 0, &box, &rest) && hold(call, edit_copy(&edit, box));
}

static bool run_cut(Call *call) {
    Edit edit = call_edit(call);
    Box box;
    int rest = 0;
    return call_box_or_selection(call, 0, &box, &rest) && edit_cut(&edit, box) &&
           reply_changed(call, &edit) &&
           reply_clipboard(call, world_workshop(call->world)->clipboard);
}

static Workshop *with_clipboard(Call *call) {
    Workshop *workshop = world_workshop(call->world);
    if (workshop->clipboard == NULL) error_set(call->error, "nothing has been copied or loaded");
    return workshop->clipboard != NULL ? workshop : NULL;
}

// The cell is at `first`; a region may follow it.
static bool paste(Call *call, const Clipboard *clipboard, Turn turn, int first, Progress progress) {
    Edit edit = call_edit(call);
    edit.progress = progress;
    Cell corner;
    if (!call_cell(call, first, &corner)) return false;
    int up = (int)space_owner(&call->volume->space, corner);
    return (call->count == first + 3 ||
            text_to_choice(call->arguments[first + 3], "up", DIRECTION_NAMES, DIRECTION_COUNT, &up,
                           call->error)) &&
           edit_paste(&edit, clipboard, paste_turn(turn, (Region)up), corner) &&
           reply_clipboard(call, clipboard) && reply_changed(call, &edit);
}

static bool run_paste(Call *call) {
    const Workshop *workshop = with_clipboard(call);
    return workshop != NULL &&
           paste(call, workshop->clipboard, workshop->turn, 0, call_progress(call));
}

static bool turn_clipboard(Call *call, Turn (*turn_about)(int axis), int axis) {
    static const char *const axes[3] = {"x", "y", "z"};
    int times = 1;
    Workshop *workshop = with_clipboard(call);
    if (workshop == NULL ||
        (call->count > 0 &&
         !text_to_choice(call->arguments[0], "the axis", axes, 3, &axis, call->error)) ||
        (call->count > 1 && !text_to_int(call->arguments[1], "the number of quarter turns", -4, 4,
                                         &times, call->error)))
        return false;
    for (times = (times + 4) % 4; times > 0; times--)
        workshop->turn = turn_then(workshop->turn, turn_about(axis));
    workshop->revision++;
    return reply(call, "size", cell_to_json(turn_size(workshop->turn, workshop->clipboard->size)));
}

static bool run_rotate(Call *call) { return turn_clipboard(call, turn_quarter, 1); }
static bool run_mirror(Call *call) { return turn_clipboard(call, turn_mirror, 0); }

static void add_warning(void *warnings, const Notice *warning) {
    json_array_append_new(warnings, json_string(warning->message));
}

// Frees the report.
static void reply_report(Call *call, ModelReport *report) {
    json_t *unknown = json_object();
    for (size_t i = 0; i < report->unknown.count; i++)
        tally(unknown, report->unknown.items[i].name, (int64_t)report->unknown.items[i].count);
    json_t *warnings = json_array();
    report_warnings(report, add_warning, warnings);
    reply(call, "unknown", unknown);
    reply(call, "warnings", warnings);
    report_free(report);
}

static Clipboard *read_model(Call *call, Progress progress) {
    if (!world_spares_file(call->world, call->arguments[0], call->error)) return NULL;
    ModelReport report = {0};
    Model *model = model_read(call->arguments[0], call->volume->content, &report,
                              progress_part(progress, 0, 0.7), call->error);
    if (model != NULL) model_report_paint(model, &report);
    reply_report(call, &report);
    Clipboard *clipboard =
        model != NULL ? clipboard_of_model(model, progress_part(progress, 0.7, 1), call->error)
                      : NULL;
    model_destroy(model);
    return clipboard;
}

static bool run_load(Call *call) { return hold(call, read_model(call, call_progress(call))); }

static bool run_import(Call *call) {
    Clipboard *clipboard = read_model(call, progress_part(call_progress(call), 0, 0.5));
    bool ok = clipboard != NULL &&
              paste(call, clipboard, turn_none(), 1, progress_part(call_progress(call), 0.5, 1));
    clipboard_destroy(clipboard);
    return ok;
}

static bool run_export(Call *call) {
    Edit edit = call_edit(call);
    edit.progress = progress_part(call_progress(call), 0, 0.5);
    Box box;
    int rest = 0;
    Model *model = model_check_ending(call->arguments[0], call->error) &&
                           world_spares_file(call->world, call->arguments[0], call->error) &&
                           call_box_or_selection(call, 1, &box, &rest)
                       ? edit_make_model(&edit, box)
                       : NULL;
    ModelReport report = {0};
    bool ok = model != NULL &&
              model_write(model, call->arguments[0], call->volume->content, MODEL_SHAPES, &report,
                          progress_part(call_progress(call), 0.5, 1), call->error) &&
              reply_extent(call, (int64_t)model->cells.count, model->size) &&
              reply(call, "file", json_string(call->arguments[0]));
    reply_report(call, &report);
    model_destroy(model);
    return ok;
}

static bool undo(Call *call, bool redo) {
    Edit edit = call_edit(call);
    return edit_undo(&edit, redo) && reply_changed(call, &edit);
}

static bool run_undo(Call *call) { return undo(call, false); }
static bool run_redo(Call *call) { return undo(call, true); }

#define BOX "[X0 Y0 Z0 X1 Y1 Z1]"

const ConsoleCommand BUILDING_COMMANDS[] = {
    {"box", BOX, "selects a box for the commands that follow", TAKES(0) | TAKES(6), run_box},
    {"replace", BOX " BLOCK BLOCK", "changes one block into another, in a box", TAKES(2) | TAKES(8),
     run_replace},
    {"hollow", BOX " [BLOCK]", "empties the inside of a box, and may build its walls",
     TAKES(0) | TAKES(1) | TAKES(6) | TAKES(7), run_hollow},
    {"line", "X0 Y0 Z0 X1 Y1 Z1 BLOCK", "builds a line between two cells", TAKES(7), run_line},
    {"sphere", "X Y Z RADIUS BLOCK", "builds a ball", TAKES(5), run_sphere},
    {"copy", BOX, "picks up a copy of a box", TAKES(0) | TAKES(6), run_copy},
    {"cut", BOX, "picks up a box, and leaves air", TAKES(0) | TAKES(6), run_cut},
    {"load", "FILE", "picks up a model file", TAKES(1), run_load},
    {"rotate", "[x|y|z] [QUARTERS]", "turns what has been picked up",
     TAKES(0) | TAKES(1) | TAKES(2), run_rotate},
    {"mirror", "[x|y|z]", "mirrors what has been picked up", TAKES(0) | TAKES(1), run_mirror},
    {"paste", "X Y Z [UP]", "builds what has been picked up, from its least corner",
     TAKES(3) | TAKES(4), run_paste},
    {"import", "FILE X Y Z", "builds a model file, from its least corner", TAKES(4), run_import},
    {"export", "FILE " BOX, "writes a box as .vox, .schem or .glb", TAKES(1) | TAKES(7),
     run_export},
    {"undo", "", "takes back the last edit", TAKES(0), run_undo},
    {"redo", "", "does again what was taken back", TAKES(0), run_redo},
    {NULL, NULL, NULL, 0, NULL},
};
