#include "console/call.h"

#include "base/text.h"

// A box is held in memory whole, so its chunks are limited as well as its cells.
enum { BOX_CELL_LIMIT = 1 << 27 };

static const char *const AXIS_NAMES[3] = {"x", "y", "z"};

bool call_vector(Call *call, int first, Vec3 *vector) {
    for (int axis = 0; axis < 3; axis++) {
        if (!text_to_double(call->arguments[first + axis], AXIS_NAMES[axis], &vector->axis[axis],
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
        if (!text_to_double(text, AXIS_NAMES[axis], &position->axis[axis], call->error))
            return false;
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
        if (!text_to_int(text, AXIS_NAMES[axis], -COORDINATE_LIMIT - from, COORDINATE_LIMIT - from,
                         &cell->axis[axis], call->error))
            return false;
        cell->axis[axis] += from;
    }
    return true;
}

bool console_check_box(Box box, Error *error) {
    if (box_volume(box) > BOX_CELL_LIMIT)
        return FAIL(error, "the box holds %.0f cells; the limit is %d", box_volume(box),
                    BOX_CELL_LIMIT);
    double chunks = box_volume(chunk_places(box));
    return chunks <= EDIT_MOST_CHUNKS ||
           FAIL(error, "the box crosses %.0f chunks; the limit is %d", chunks, EDIT_MOST_CHUNKS);
}

bool call_box(Call *call, int first, Box *box) {
    Cell a;
    Cell b;
    if (!call_cell(call, first, &a) || !call_cell(call, first + 3, &b)) return false;
    *box = box_between(a, b);
    return console_check_box(*box, call->error);
}

bool call_box_or_selection(Call *call, int first, Box *box, int *rest) {
    const Workshop *workshop = world_workshop(call->world);
    *rest = call->count >= first + 6 ? first + 6 : first;
    if (*rest > first) return call_box(call, first, box);
    *box = workshop->box;
    return (workshop->has_box && workshop->body == world_body(call->world)) ||
           FAIL(call->error, "no box is selected");
}

Progress call_progress(const Call *call) {
    return (Progress){.go_on = call->console->host.progress,
                      .context = call->console->host.context};
}

Edit call_edit(Call *call) {
    world_trim_if_crowded(call->world);
    return (Edit){.world = call->world, .progress = call_progress(call), .error = call->error};
}

bool reply(Call *call, const char *name, json_t *value) {
    json_object_set_new(call->reply, name, value);
    return true;
}

bool reply_block(Call *call, State state) {
    Property properties[MAX_PROPERTIES];
    int count = state_properties(call->volume->content, state, properties);
    json_t *object = json_object();
    for (int i = 0; i < count; i++)
        json_object_set_new(object, properties[i].name, json_string(properties[i].value));
    reply(call, "block", json_string(content_block(call->volume->content, state)->name));
    return reply(call, "state", object);
}

void tally(json_t *counts, const char *name, int64_t more) {
    if (more != 0)
        json_object_set_new(counts, name,
                            json_integer(json_integer_value(json_object_get(counts, name)) + more));
}

bool call_item(Call *call, int first, State *item) {
    return item_from_text(call->volume->content, call->arguments[first], item, call->error);
}

bool call_switch(Call *call, int first, const char *what, bool *on) {
    static const char *const names[] = {"off", "on"};
    int choice = 0;
    if (!text_to_choice(call->arguments[first], what, names, 2, &choice, call->error)) return false;
    *on = choice != 0;
    return true;
}
