#include "console/call.h"

#include "base/parse.h"

// Of a box that is small: the chunks that it may cross, and its cells.
enum { SMALL_BOX_CHUNKS = 8, SMALL_BOX_CELLS = 4096 };

static const char *const AXIS_NAMES[3] = {"x", "y", "z"};

bool call_vector(Call *call, int first, Vec3 *vector) {
    for (int axis = 0; axis < 3; axis++) {
        if (!parse_double(call->arguments[first + axis], AXIS_NAMES[axis], &vector->axis[axis],
                          call->error))
            return false;
    }
    return true;
}

// The number in a coordinate, and whether it is counted from the player.
static const char *coordinate_text(const char *word, bool *relative) {
    *relative = word[0] == '~';
    return !*relative ? word : word[1] != '\0' ? word + 1 : "0";
}

bool call_position(Call *call, int first, Vec3 *position) {
    for (int axis = 0; axis < 3; axis++) {
        bool relative = false;
        const char *text = coordinate_text(call->arguments[first + axis], &relative);
        if (!parse_double(text, AXIS_NAMES[axis], &position->axis[axis], call->error)) return false;
        if (relative) position->axis[axis] += call->player->motion.pose.soles.axis[axis];
    }
    return true;
}

bool call_cell(Call *call, int first, Cell *cell) {
    Cell feet = cell_of(pose_anchor(&call->player->motion.pose));
    for (int axis = 0; axis < 3; axis++) {
        bool relative = false;
        const char *text = coordinate_text(call->arguments[first + axis], &relative);
        int from = relative ? feet.axis[axis] : 0;
        if (!parse_int(text, AXIS_NAMES[axis], -COORDINATE_LIMIT - from, COORDINATE_LIMIT - from,
                       &cell->axis[axis], call->error))
            return false;
        cell->axis[axis] += from;
    }
    return true;
}

bool call_box(Call *call, int first, Box *box) {
    Cell a;
    Cell b;
    if (!call_cell(call, first, &a) || !call_cell(call, first + 3, &b)) return false;
    *box = box_between(a, b);
    return edit_check_size(*box, call->error);
}

bool call_box_or_selection(Call *call, int first, Box *box, int *rest) {
    *rest = call->count >= first + 6 ? first + 6 : first;
    if (*rest > first) return call_box(call, first, box);
    *box = call->selection->box;
    return (call->selection->active && call->selection->body == call->player->motion.body) ||
           FAIL(call->error, "no_selection|no box is selected");
}

bool call_block(Call *call, int first, StateChoice *block) {
    return state_from_text(call->content, call->arguments[first], block, call->error);
}

bool reply(Call *call, const char *name, json_t *value) {
    json_object_set_new(call->reply, name, value);
    return true;
}

bool reply_block(Call *call, State state) {
    Property properties[MAX_PROPERTIES];
    int count = state_properties(call->content, state, properties);
    json_t *object = json_object();
    for (int i = 0; i < count; i++)
        json_object_set_new(object, properties[i].name, json_string(properties[i].value));
    reply(call, "block", json_string(content_block(call->content, state)->name));
    return reply(call, "state", object);
}

bool reply_extent(Call *call, int64_t voxels, Cell size) {
    return reply(call, "voxels", json_integer(voxels)) && reply(call, "size", cell_to_json(size));
}

void tally(json_t *counts, const char *name, int64_t more) {
    if (more != 0)
        json_object_set_new(counts, name,
                            json_integer(json_integer_value(json_object_get(counts, name)) + more));
}

bool call_item(Call *call, int first, State *item) {
    return item_from_text(call->content, call->arguments[first], item, call->error);
}

bool call_switch(Call *call, int first, const char *what, bool *on) {
    static const char *const names[] = {"off", "on"};
    int choice = 0;
    if (!parse_choice(call->arguments[first], what, names, 2, &choice, call->error)) return false;
    *on = choice != 0;
    return true;
}

bool call_is_brief(Call *call) {
    unsigned flags = call->command.flags;
    Box box;
    return (flags & IS_BRIEF) != 0 ||
           ((flags & IS_BRIEF_IF_SMALL) != 0 && call->count >= 6 && call_box(call, 0, &box) &&
            box_volume(box) <= SMALL_BOX_CELLS &&
            box_volume(chunk_places(box)) <= SMALL_BOX_CHUNKS);
}

bool call_handler(Call *call, const Handler *const *tables) {
    for (; *tables != NULL; tables++) {
        for (const Handler *handler = *tables; handler->name != NULL; handler++) {
            if (strcmp(handler->name, call->command.name) == 0) return handler->run(call);
        }
    }
    return FAIL(call->error, "needs_client|that needs a player's own program");
}

json_t *call_conclude(Call *call, bool ok) {
    if (ok) return call->reply;
    json_decref(call->reply);
    error_prefix(call->error, "%s", call->command.name);
    return reply_refusal(call->error);
}
