// Commands that read blocks, and `help`.
#include <inttypes.h>

#include "base/hash.h"
#include "reading/handlers.h"

static bool run_get(Call *call) {
    Cell cell;
    if (!call_cell(call, 0, &cell)) return false;
    Edit edit = begin_reading(call, call->progress);
    if (!edit_visit(&edit, box_of_cell(cell), NULL, NULL)) return false;
    Light light = reader_of(call)->light(reader_of(call)->context, call, cell);
    State state = volume_get(edit.loader->volume, cell);
    end_reading(call);
    reply_block(call, state);
    reply(call, "sky_light", json_integer(light_sky(light)));
    return reply(
        call, "block_light",
        json_integer(max_int(light_block(light), content_state(call->content, state)->light)));
}

static bool run_count(Call *call) {
    Box box;
    if (!call_box(call, 0, &box)) return false;
    const Content *content = call->content;
    Edit edit = begin_reading(call, call->progress);
    int64_t *counts = NEW_ARRAY(int64_t, content->states.count);
    bool ok = edit_count(&edit, box, counts);
    end_reading(call);
    json_t *blocks = json_object();
    for (size_t state = 0; state < content->states.count; state++)
        tally(blocks, content_block(content, (State)state)->name, counts[state]);
    free(counts);
    return reply(call, "blocks", blocks) && ok;
}

// By name, so that it does not depend on the order in which packs number their states, nor on
// where the box is.
static bool hash_cells(Call *call, const Volume *volume, Box box) {
    Progress progress = progress_part(call->progress, 0.5, 1);
    size_t done = 0;
    size_t all = (size_t)box_volume(box);
    uint64_t *of_state = NEW_ARRAY(uint64_t, call->content->states.count);
    Cell span = cell_sub(box.high, box.low);
    uint64_t hash = hash_point(0, span.x, span.y, span.z);
    EACH_CELL (cell, box) {
        if (!progress_count(progress, done++, all, call->error)) {
            free(of_state);
            return false;
        }
        State state = volume_get(volume, cell);
        if (of_state[state] == 0) {
            char name[STATE_TEXT_SIZE];
            state_to_text(call->content, state, name);
            of_state[state] = hash_text(name);
        }
        hash = hash_combine(hash, of_state[state]);
    }
    free(of_state);
    return reply(call, "hash", json_sprintf("%016" PRIx64, hash));
}

static bool run_hash(Call *call) {
    Box box;
    Edit edit = begin_reading(call, progress_part(call->progress, 0, 0.5));
    bool ok = call_box(call, 0, &box) && edit_visit(&edit, box, NULL, NULL) &&
              hash_cells(call, edit.loader->volume, box);
    end_reading(call);
    return ok;
}

static bool run_help(Call *call) {
    ConsoleCommand command;
    if (call->count == 1) {
        return command_find(call->content, call->arguments[0], &command, call->error) &&
               reply(call, "usage", command_usage(&command)) &&
               reply(call, "summary", json_string(command.summary));
    }
    json_t *usages = json_array();
    for (size_t i = 0; (command = command_at(call->content, i)).name != NULL; i++)
        json_array_append_new(usages, command_usage(&command));
    return reply(call, "commands", usages);
}

const Handler BLOCK_HANDLERS[] = {
    {"get", run_get}, {"count", run_count}, {"hash", run_hash}, {"help", run_help}, {NULL, NULL},
};
