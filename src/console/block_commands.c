// Commands that read and write cells, free of the player's rules.
#include <inttypes.h>

#include "base/hash.h"
#include "console/call.h"

static bool run_get(Call *call) {
    Cell cell;
    Edit edit = call_edit(call);
    if (!call_cell(call, 0, &cell) || !edit_visit(&edit, box_of_cell(cell), NULL, NULL))
        return false;
    State state = volume_get(call->volume, cell);
    Light light = world_light(call->world, cell);
    reply_block(call, state);
    reply(call, "sky_light", json_integer(light_sky(light)));
    return reply(call, "block_light",
                 json_integer(max_int(light_block(light),
                                      content_state(call->volume->content, state)->light)));
}

static bool fill(Call *call, Box box, const char *block) {
    StateChoice choice;
    if (!state_from_text(call->volume->content, block, &choice, call->error)) return false;
    Edit edit = call_edit(call);
    world_load_surroundings(call->world);
    return edit_fill(&edit, box, &choice) && reply(call, "changed", json_integer(edit.changed));
}

static bool run_set(Call *call) {
    Cell cell;
    return call_cell(call, 0, &cell) && fill(call, box_of_cell(cell), call->arguments[3]);
}

static bool run_fill(Call *call) {
    Box box;
    int rest = 0;
    return call_box_or_selection(call, 0, &box, &rest) && fill(call, box, call->arguments[rest]);
}

static bool run_count(Call *call) {
    Box box;
    if (!call_box(call, 0, &box)) return false;
    const Content *content = call->volume->content;
    Edit edit = call_edit(call);
    int64_t *counts = NEW_ARRAY(int64_t, content->states.count);
    bool ok = edit_count(&edit, box, counts);
    json_t *blocks = json_object();
    for (size_t state = 0; state < content->states.count; state++)
        tally(blocks, content_block(content, (State)state)->name, counts[state]);
    free(counts);
    return reply(call, "blocks", blocks) && ok;
}

// By name, so that it does not depend on the order in which packs number their states, nor on
// where the box is.
static bool run_hash(Call *call) {
    Box box;
    Edit edit = call_edit(call);
    edit.progress = progress_part(call_progress(call), 0, 0.5);
    if (!call_box(call, 0, &box) || !edit_visit(&edit, box, NULL, NULL)) return false;
    Progress progress = progress_part(call_progress(call), 0.5, 1);
    size_t done = 0;
    size_t all = (size_t)box_volume(box);
    const Content *content = call->volume->content;
    uint64_t *of_state = NEW_ARRAY(uint64_t, content->states.count);
    Cell span = cell_sub(box.high, box.low);
    uint64_t hash = hash_point(0, span.x, span.y, span.z);
    EACH_CELL (cell, box) {
        if (!progress_count(progress, done++, all, call->error)) {
            free(of_state);
            return false;
        }
        State state = volume_get(call->volume, cell);
        if (of_state[state] == 0) {
            char name[STATE_TEXT_SIZE];
            state_to_text(content, state, name);
            of_state[state] = hash_text(name);
        }
        hash = hash_combine(hash, of_state[state]);
    }
    free(of_state);
    return reply(call, "hash", json_sprintf("%016" PRIx64, hash));
}

static bool run_blocks(Call *call) {
    const Content *content = call->volume->content;
    json_t *names = json_array();
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        if (block->first_state != STATE_UNREADABLE && block->shape != SHAPE_ITEM)
            json_array_append_new(names, json_string(block->name));
    }
    return reply(call, "blocks", names);
}

const ConsoleCommand BLOCK_COMMANDS[] = {
    {"get", "X Y Z", "the block, state and light in a cell", TAKES(3), run_get},
    {"set", "X Y Z BLOCK", "changes a cell", TAKES(4), run_set},
    {"fill", "[X0 Y0 Z0 X1 Y1 Z1] BLOCK", "changes a box, both corners included",
     TAKES(1) | TAKES(7), run_fill},
    {"count", "X0 Y0 Z0 X1 Y1 Z1", "counts the blocks in a box", TAKES(6), run_count},
    {"hash", "X0 Y0 Z0 X1 Y1 Z1", "a hash of the blocks and states in a box", TAKES(6), run_hash},
    {"blocks", "", "lists every kind of block", TAKES(0), run_blocks},
    {NULL, NULL, NULL, 0, NULL},
};
