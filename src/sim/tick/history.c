#include "sim/tick/history.h"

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
    history->counts.items[step->player]--;
    ARRAY_REMOVE(history->steps, index);
    ARRAY_FREE(step->diffs);
    ARRAY_FREE(step->transfers);
    cell_data_free(&step->data);
    schedule_free(&step->paused);
    free(step);
}

void history_free(History *history) {
    while (history->steps.count > 0) forget(history, history->steps.count - 1);
    ARRAY_FREE(history->steps);
    ARRAY_FREE(history->counts);
    map_free(&history->diffs);
}

Step *history_begin(History *history, int player, int body) {
    while (history->counts.count <= (size_t)player) ARRAY_PUSH(history->counts, 0);
    for (size_t i = history->steps.count, left = history->counts.items[player];
         left > 0 && i-- > 0;) {
        if (history->steps.items[i]->player != player) continue;
        if (!history->steps.items[i]->undone) break;
        forget(history, i);
        left--;
    }
    for (size_t i = 0; history->counts.items[player] == HISTORY_STEPS; i++) {
        if (history->steps.items[i]->player == player) forget(history, i);
    }
    Step *step = NEW(Step);
    *step = (Step){.id = ++history->last_id, .player = player, .body = body};
    ARRAY_PUSH(history->steps, step);
    history->counts.items[player]++;
    return step;
}

void history_forget(History *history, const Step *step) {
    size_t index = history->steps.count - 1;
    while (history->steps.items[index] != step) index--;
    forget(history, index);
}

// A player's steps that are undone come after those that are not.
Step *history_next(const History *history, int player, bool redo) {
    Step *undone = NULL;
    size_t left = (size_t)player < history->counts.count ? history->counts.items[player] : 0;
    for (size_t i = history->steps.count; left > 0 && i-- > 0;) {
        Step *step = history->steps.items[i];
        if (step->player != player) continue;
        if (!step->undone) return redo ? undone : step;
        undone = step;
        left--;
    }
    return redo ? undone : NULL;
}

static int compare_id(const void *id, const void *step) {
    return COMPARE(*(const StepId *)id, (*(Step *const *)step)->id);
}

Step *history_find(History *history, StepId id) {
    Step **found =
        id != 0 && history->steps.count > 0
            ? bsearch(&id, history->steps.items, history->steps.count, sizeof(Step *), compare_id)
            : NULL;
    return found != NULL && !(*found)->undone ? *found : NULL;
}

static Diff *find_change(const History *history, Site site, StepId after, bool last) {
    const Diffs *list = map_get(&history->diffs, place_key(site.body, chunk_place(site.cell)));
    Diff *found = NULL;
    for (size_t i = list != NULL ? list->count : 0;
         i-- > 0 && list->items[i]->step->id > after && !(last && found != NULL);) {
        Diff *diff = list->items[i];
        if (!diff->step->undone &&
            sparse_chunk_get(&diff->other, chunk_index(site.cell)) != STATE_NONE)
            found = diff;
    }
    return found;
}

Diff *history_first_change(const History *history, Site site, StepId after) {
    return find_change(history, site, after, false);
}

StepId history_owner(const History *history, Site site, StepId cause) {
    const Diff *diff = find_change(history, site, cause, true);
    return diff != NULL ? diff->step->id : cause;
}

static void add_bytes(History *history, Step *step, size_t more, size_t less) {
    step->bytes += more - less;
    history->bytes += more - less;
}

static Diff *require_diff(History *history, Step *step, Cell place) {
    Diffs *list = map_get(&history->diffs, place_key(step->body, place));
    if (list == NULL) map_put(&history->diffs, place_key(step->body, place), list = NEW(Diffs));
    size_t at = list->count;
    while (at > 0 && list->items[at - 1]->step->id > step->id) at--;
    if (at > 0 && list->items[at - 1]->step == step) return list->items[at - 1];
    Diff *diff = NEW(Diff);
    *diff = (Diff){.step = step, .place = place};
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

void history_disturb(History *history, int body, Box box, const Step *cause) {
    bool alone = cause != NULL && history->counts.items[cause->player] == history->steps.count;
    if (alone && cause->id == history->last_id) return;
    Box places = chunk_places(box_grow(box, DISTURBANCE_REACH));
    EACH_CELL (place, places) {
        const Diffs *list = map_get(&history->diffs, place_key(body, place));
        for (size_t i = list != NULL ? list->count : 0; i-- > 0;) {
            Diff *diff = list->items[i];
            bool earlier =
                cause != NULL && diff->step->player == cause->player && diff->step->id <= cause->id;
            if (earlier && alone) break;
            diff->disturbed |= !earlier;
        }
    }
}

static void forget_data(CellDataList *list, Cell cell) {
    for (size_t i = list->count; i-- > 0;) {
        if (!cell_equal(list->items[i].cell, cell)) continue;
        free(list->items[i].meta);
        ARRAY_REMOVE(*list, i);
    }
}

void history_disown(History *history, Site site) {
    const Diffs *list = map_get(&history->diffs, place_key(site.body, chunk_place(site.cell)));
    for (size_t i = 0; list != NULL && i < list->count; i++) {
        forget_data(&list->items[i]->step->data, site.cell);
        SparseChunk *other = &list->items[i]->other;
        if (sparse_chunk_get(other, chunk_index(site.cell)) != STATE_NONE)
            sparse_chunk_set(other, chunk_index(site.cell), STATE_NONE);
    }
    history_disturb(history, site.body, box_of_cell(site.cell), NULL);
}

void history_weigh(History *history, Step *step) {
    size_t bytes = sizeof *step + step->transfers.capacity * sizeof(Transfer);
    for (size_t i = 0; i < step->diffs.count; i++)
        bytes += sizeof(Diff) + sparse_chunk_bytes(&step->diffs.items[i]->other);
    for (size_t i = 0; i < step->data.count; i++) {
        const char *meta = step->data.items[i].meta;
        bytes += sizeof(CellData) + (meta != NULL ? strlen(meta) : 0);
    }
    add_bytes(history, step, bytes, step->bytes);
    while (history->steps.items[0] != step && !history->steps.items[0]->undone &&
           history->bytes > (size_t)HISTORY_MIB << 20)
        forget(history, 0);
}
