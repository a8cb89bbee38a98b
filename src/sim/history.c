#include "sim/history.h"

// An update reads cells this far from those that woke it.
enum { DISTURBANCE_REACH = 3 };

static MapKey place_key(int body, Cell place) { return (MapKey){place.x, place.y, place.z, body}; }

static void forget_diff(History *history, int body, Diff *diff) {
    Diffs *list = map_get(&history->diffs, place_key(body, diff->place));
    size_t at = list->count - 1;
    if (list->items[0] == diff) at = 0;
    while (list->items[at] != diff) at--;
    ARRAY_REMOVE(*list, at);
    if (list->count == 0) {
        map_remove(&history->diffs, place_key(body, diff->place));
        ARRAY_FREE(*list);
        free(list);
    }
    sparse_chunk_free(&diff->other);
    free(diff);
}

static void forget(History *history, size_t index) {
    Step *step = history->steps.items[index];
    for (size_t i = 0; i < step->diffs.count; i++)
        forget_diff(history, step->body, step->diffs.items[i]);
    history->bytes -= step->bytes;
    history->done -= index < history->done;
    ARRAY_REMOVE(history->steps, index);
    ARRAY_FREE(step->diffs);
    ARRAY_FREE(step->transfers);
    schedule_free(&step->paused);
    free(step);
}

void history_free(History *history) {
    while (history->steps.count > 0) forget(history, history->steps.count - 1);
    ARRAY_FREE(history->steps);
    map_free(&history->diffs);
}

Step *history_begin(History *history, int body) {
    while (history->steps.count > history->done) forget(history, history->steps.count - 1);
    if (history->steps.count == HISTORY_STEPS) forget(history, 0);
    Step *step = NEW(Step);
    *step = (Step){.id = ++history->last_id, .body = body};
    ARRAY_PUSH(history->steps, step);
    history->done++;
    return step;
}

static int compare_id(const void *id, const void *step) {
    return COMPARE(*(const StepId *)id, (*(Step *const *)step)->id);
}

Step *history_find(History *history, StepId id) {
    Step **found = history->done > 0 ? bsearch(&id, history->steps.items, history->done,
                                               sizeof(Step *), compare_id)
                                     : NULL;
    return found != NULL ? *found : NULL;
}

StepId history_owner(const History *history, Site site, StepId cause) {
    StepId last = history->done > 0 ? history_last(history)->id : 0;
    const Diffs *list = map_get(&history->diffs, place_key(site.body, chunk_place(site.cell)));
    for (size_t i = list != NULL ? list->count : 0; i-- > 0 && list->items[i]->step > cause;) {
        const Diff *diff = list->items[i];
        if (diff->step <= last &&
            sparse_chunk_get(&diff->other, chunk_index(site.cell)) != STATE_NONE)
            return diff->step;
    }
    return cause;
}

static void add_bytes(History *history, Step *step, size_t more, size_t less) {
    step->bytes += more - less;
    history->bytes += more - less;
}

static Diff *require_diff(History *history, Step *step, Cell place) {
    Diffs *list = map_get(&history->diffs, place_key(step->body, place));
    if (list == NULL) map_put(&history->diffs, place_key(step->body, place), list = NEW(Diffs));
    size_t at = list->count;
    while (at > 0 && list->items[at - 1]->step > step->id) at--;
    if (at > 0 && list->items[at - 1]->step == step->id) return list->items[at - 1];
    Diff *diff = NEW(Diff);
    *diff = (Diff){.step = step->id, .place = place};
    ARRAY_INSERT(*list, at, diff);
    ARRAY_PUSH(step->diffs, diff);
    return diff;
}

// A cell that the diff has already keeps its earlier state.
static void record_chunks(SparseChunk *other, const Write *write) {
    State(*states)[CHUNK_CELLS] = memory_resize(NULL, 3, sizeof *states);
    chunk_unpack(write->chunks[0], states[0]);
    chunk_unpack(write->chunks[1], states[1]);
    sparse_chunk_unpack(other, states[2]);
    for (int i = 0; i < CHUNK_CELLS; i++)
        states[2][i] = states[2][i] == STATE_NONE && states[0][i] != states[1][i] ? states[0][i]
                                                                                  : states[2][i];
    sparse_chunk_free(other);
    *other = sparse_chunk_pack(states[2]);
    free(states);
}

void history_record(History *history, Step *step, const Journal *journal) {
    const Diff *made = NULL; // by the write before, and by that alone
    for (size_t i = 0; i < journal->count; i++) {
        const Write *write = &journal->items[i];
        size_t count = step->diffs.count;
        Diff *diff = require_diff(history, step, chunk_place(write->box.low));
        bool is_new = step->diffs.count > count;
        size_t bytes = sparse_chunk_bytes(&diff->other);
        int index = chunk_index(write->box.low);
        if (is_new && made != NULL && write_is_like(write - 1, write)) {
            diff->other = sparse_chunk_copy(&made->other);
        } else if (write->chunks[0] != NULL) {
            record_chunks(&diff->other, write);
        } else if (sparse_chunk_get(&diff->other, index) == STATE_NONE) {
            sparse_chunk_set(&diff->other, index, write->states[0]);
        }
        add_bytes(history, step, sparse_chunk_bytes(&diff->other), bytes);
        made = is_new ? diff : NULL;
    }
}

void history_disturb(History *history, int body, Box box, StepId cause) {
    if (cause >= history->last_id) return;
    Box places = chunk_places(box_grow(box, DISTURBANCE_REACH));
    EACH_CELL (place, places) {
        const Diffs *list = map_get(&history->diffs, place_key(body, place));
        for (size_t i = list != NULL ? list->count : 0; i-- > 0 && list->items[i]->step > cause;)
            list->items[i]->disturbed = true;
    }
}

void history_disown(History *history, Site site) {
    const Diffs *list = map_get(&history->diffs, place_key(site.body, chunk_place(site.cell)));
    for (size_t i = 0; list != NULL && i < list->count; i++) {
        SparseChunk *other = &list->items[i]->other;
        if (sparse_chunk_get(other, chunk_index(site.cell)) != STATE_NONE)
            sparse_chunk_set(other, chunk_index(site.cell), STATE_NONE);
    }
    history_disturb(history, site.body, box_of_cell(site.cell), 0);
}

void history_weigh(History *history, Step *step) {
    size_t bytes = sizeof *step + step->transfers.capacity * sizeof(Transfer);
    for (size_t i = 0; i < step->diffs.count; i++)
        bytes += sizeof(Diff) + sparse_chunk_bytes(&step->diffs.items[i]->other);
    add_bytes(history, step, bytes, step->bytes);
    while (history->done > 1 && history->steps.items[0] != step &&
           history->bytes > (size_t)HISTORY_MIB << 20)
        forget(history, 0);
}
