#include "sim/tick/block_events.h"

typedef struct Noter {
    const Content *content;
    ScriptEvents *events;
    size_t first; // the events from here on are of the present chunk
    ScriptEvent model;
} Noter;

static bool is_watched_for(const StateInfo *info, ScriptEventKind kind) {
    return (info->block->watched >> kind & 1) != 0;
}

static bool is_addition_watched(const StateInfo *info) {
    return is_watched_for(info, SCRIPT_EVENT_ADD);
}

static bool is_removal_watched(const StateInfo *info) {
    return is_watched_for(info, SCRIPT_EVENT_REMOVE);
}

static bool is_opaque(const StateInfo *info) { return info->optics == OPTICS_OPAQUE; }

static void note(Noter *noter, ScriptEventKind kind, State state, Box box, bool was_opaque) {
    const StateInfo *info = content_state(noter->content, state);
    if (!is_watched_for(info, kind)) return;
    for (size_t i = noter->first; i < noter->events->count; i++) {
        ScriptEvent *known = &noter->events->items[i];
        if (known->kind != kind || content_block(noter->content, known->state) != info->block)
            continue;
        box = box_join(box, (Box){known->cell, known->high});
        known->cell = box.low;
        known->high = box.high;
        known->was_opaque |= was_opaque;
        return;
    }
    ScriptEvent event = noter->model;
    event.kind = kind;
    event.state = block_plain_state(info->block);
    event.cell = box.low;
    event.high = box.high;
    event.was_opaque = was_opaque;
    ARRAY_PUSH(*noter->events, event);
}

static void note_change(Noter *noter, State before, State after, Box box) {
    if (content_block(noter->content, before) == content_block(noter->content, after)) return;
    bool was_opaque = is_opaque(content_state(noter->content, before));
    note(noter, SCRIPT_EVENT_REMOVE, before, box, was_opaque);
    note(noter, SCRIPT_EVENT_ADD, after, box, was_opaque);
}

// By runs along x.
static void note_cells(Noter *noter, const Write *write) {
    State(*states)[CHUNK_CELLS] = memory_resize(NULL, 2, sizeof *states);
    chunk_unpack(write->chunks[0], states[0]);
    chunk_unpack(write->chunks[1], states[1]);
    Box starts = write->box;
    starts.high.x = starts.low.x;
    EACH_CELL (start, starts) {
        for (Box run = box_of_cell(start); run.low.x <= write->box.high.x;
             run.low.x = ++run.high.x) {
            int first = chunk_index(run.low);
            for (int i = first + 1;
                 run.high.x < write->box.high.x && states[0][i] == states[0][first] &&
                 states[1][i] == states[1][first];
                 i++)
                run.high.x++;
            note_change(noter, states[0][first], states[1][first], run);
        }
    }
    free(states);
}

static void note_write(Noter *noter, const Write *write) {
    Chunk *const *chunks = write->chunks;
    if (chunks[0] == NULL) {
        note_change(noter, write->states[0], write->states[1], write->box);
        return;
    }
    bool removes = chunk_may_hold(chunks[0], noter->content, is_removal_watched);
    if (!removes && chunks[1]->bits == 0) {
        note(noter, SCRIPT_EVENT_ADD, chunks[1]->palette[0], write->box,
             chunk_may_hold(chunks[0], noter->content, is_opaque));
    } else if (removes || chunk_may_hold(chunks[1], noter->content, is_addition_watched)) {
        note_cells(noter, write);
    }
}

void block_events_note(Sim *sim, int body, const Step *step) {
    const Volume *volume = sim_grid(sim, body)->volume;
    Noter noter = {volume->content, &sim->script_events, sim->script_events.count,
                   .model = {.body = body, .player = NO_PLAYER, .cause = step ? step->id : 0}};
    for (size_t i = 0; i < volume->journal.count; i++) {
        const Write *write = &volume->journal.items[i];
        if (i > 0 && !cell_equal(chunk_place(write->box.low), chunk_place(write[-1].box.low)))
            noter.first = noter.events->count;
        note_write(&noter, write);
    }
}
