// The builders' tools. Where a box is left out, it is the selected one.
#include "base/parse.h"
#include "server/commands/actor.h"
#include "sim/tick/undo.h"

#define LARGEST_RADIUS 250.0

static bool reply_changed(Call *call, const Edit *edit) {
    return reply(call, "changed", json_integer(edit->changed));
}

static bool fill(Call *call, Box box, int block_at) {
    StateChoice block;
    Edit edit = actor_edit(call);
    return call_block(call, block_at, &block) && edit_fill(&edit, box, &block) &&
           reply_changed(call, &edit);
}

static bool run_set(Call *call) {
    Cell cell;
    return call_cell(call, 0, &cell) && fill(call, box_of_cell(cell), 3);
}

static bool run_fill(Call *call) {
    Box box;
    int rest = 0;
    return call_box_or_selection(call, 0, &box, &rest) && fill(call, box, rest);
}

static bool run_box(Call *call) {
    Box box;
    int rest = 0;
    if (!call_box_or_selection(call, 0, &box, &rest)) return false;
    toolkit_of(call)->selection = (Selection){true, call->player->motion.body, box};
    return reply(call, "low", cell_to_json(box.low)) && reply(call, "high", cell_to_json(box.high));
}

static bool run_replace(Call *call) {
    Edit edit = actor_edit(call);
    Box box;
    int rest = 0;
    StateChoice from;
    StateChoice to;
    return call_box_or_selection(call, 0, &box, &rest) && call_block(call, rest, &from) &&
           call_block(call, rest + 1, &to) && edit_replace(&edit, box, &from, &to) &&
           reply_changed(call, &edit);
}

static bool run_hollow(Call *call) {
    Edit edit = actor_edit(call);
    Box box;
    int rest = 0;
    StateChoice walls;
    return call_box_or_selection(call, 0, &box, &rest) &&
           (rest == call->count || call_block(call, rest, &walls)) &&
           edit_hollow(&edit, box, rest == call->count ? NULL : &walls) &&
           reply_changed(call, &edit);
}

static bool run_line(Call *call) {
    Edit edit = actor_edit(call);
    Cell from;
    Cell to;
    StateChoice block;
    return call_cell(call, 0, &from) && call_cell(call, 3, &to) && call_block(call, 6, &block) &&
           edit_line(&edit, from, to, &block) && reply_changed(call, &edit);
}

static bool run_sphere(Call *call) {
    Edit edit = actor_edit(call);
    Cell centre;
    double radius = 0;
    StateChoice block;
    return call_cell(call, 0, &centre) &&
           parse_double(call->arguments[3], "the radius", &radius, call->error) &&
           ((radius >= 0 && radius <= LARGEST_RADIUS) ||
            FAIL(call->error, "bad_radius|the radius must be from 0 to %g", LARGEST_RADIUS)) &&
           call_block(call, 4, &block) && edit_sphere(&edit, centre, radius, &block) &&
           reply_changed(call, &edit);
}

static bool reply_clipboard(Call *call, const Clipboard *clipboard) {
    return reply_extent(call, clipboard->voxels, clipboard->size);
}

static bool hold(Call *call, Clipboard *clipboard) {
    if (clipboard != NULL) toolkit_hold(toolkit_of(call), sim_of(call), clipboard);
    return clipboard != NULL && reply_clipboard(call, clipboard);
}

static bool run_copy(Call *call) {
    Edit edit = actor_edit(call);
    Box box;
    int rest = 0;
    return call_box_or_selection(call, 0, &box, &rest) &&
           toolkit_copy(toolkit_of(call), sim_of(call), call->player, &edit, box) &&
           reply_clipboard(call, toolkit_of(call)->clipboard);
}

static bool run_cut(Call *call) {
    Edit edit = actor_edit(call);
    Box box;
    int rest = 0;
    return call_box_or_selection(call, 0, &box, &rest) &&
           toolkit_cut(toolkit_of(call), sim_of(call), call->player, &edit, box) &&
           reply_changed(call, &edit) && reply_clipboard(call, toolkit_of(call)->clipboard);
}

static Toolkit *with_clipboard(Call *call) {
    Toolkit *toolkit = toolkit_of(call);
    if (toolkit->clipboard == NULL)
        error_set(call->error, "clipboard_empty|nothing has been copied or loaded");
    return toolkit->clipboard != NULL ? toolkit : NULL;
}

// The cell is at `first`. A region may follow it, in which `*turn` then stands the build up.
static bool read_destination(Call *call, int first, Cell *corner, Turn *turn) {
    if (!call_cell(call, first, corner)) return false;
    int up = (int)space_owner(&volume_of(call)->space, *corner);
    if (call->count > first + 3 && !parse_choice(call->arguments[first + 3], "up", DIRECTION_NAMES,
                                                 DIRECTION_COUNT, &up, call->error))
        return false;
    *turn = paste_turn(*turn, (Region)up);
    return true;
}

static bool run_paste(Call *call) {
    Toolkit *toolkit = with_clipboard(call);
    if (toolkit == NULL) return false;
    Edit edit = actor_edit(call);
    Cell corner;
    Turn turn = toolkit->turn;
    return read_destination(call, 0, &corner, &turn) &&
           toolkit_paste(toolkit, sim_of(call), call->player, &edit, turn, corner) &&
           reply_clipboard(call, toolkit->clipboard) && reply_changed(call, &edit);
}

static bool turn_clipboard(Call *call, Turn (*turn_about)(int axis), int axis) {
    static const char *const axes[3] = {"x", "y", "z"};
    int times = 1;
    Toolkit *toolkit = with_clipboard(call);
    if (toolkit == NULL ||
        (call->count > 0 &&
         !parse_choice(call->arguments[0], "the axis", axes, 3, &axis, call->error)) ||
        (call->count > 1 &&
         !parse_int(call->arguments[1], "the number of quarter turns", -4, 4, &times, call->error)))
        return false;
    for (times = (times + 4) % 4; times > 0; times--)
        toolkit->turn = turn_then(toolkit->turn, turn_about(axis));
    toolkit->revision++;
    return reply(call, "size", cell_to_json(turn_size(toolkit->turn, toolkit->clipboard->size)));
}

static bool run_rotate(Call *call) { return turn_clipboard(call, turn_quarter, 1); }
static bool run_mirror(Call *call) { return turn_clipboard(call, turn_mirror, 0); }

// The client reads the file, and sends what it holds.
static bool has_model(Call *call) {
    return order_of(call)->model != NULL ||
           FAIL(call->error, "needs_client|that needs a player's own program");
}

static bool run_load(Call *call) {
    return has_model(call) && hold(call, clipboard_retain(order_of(call)->model));
}

static bool run_import(Call *call) {
    const Clipboard *model = order_of(call)->model;
    Edit edit = actor_edit(call);
    edit.progress = progress_part(call->progress, 0.5, 1);
    Cell corner;
    Turn turn = turn_none();
    return has_model(call) && read_destination(call, 1, &corner, &turn) &&
           edit_paste(&edit, model, turn, corner) && reply_clipboard(call, model) &&
           reply_changed(call, &edit);
}

static bool undo(Call *call, bool redo) {
    Edit edit = actor_edit(call);
    return sim_undo(sim_of(call), player_of(call), redo, &edit.changed, call->error) &&
           reply_changed(call, &edit);
}

static bool run_undo(Call *call) { return undo(call, false); }
static bool run_redo(Call *call) { return undo(call, true); }

const Handler BUILDING_HANDLERS[] = {
    {"set", run_set},         {"fill", run_fill},     {"box", run_box},
    {"replace", run_replace}, {"hollow", run_hollow}, {"line", run_line},
    {"sphere", run_sphere},   {"copy", run_copy},     {"cut", run_cut},
    {"load", run_load},       {"rotate", run_rotate}, {"mirror", run_mirror},
    {"paste", run_paste},     {"import", run_import}, {"undo", run_undo},
    {"redo", run_redo},       {NULL, NULL},
};
