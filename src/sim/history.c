#include "sim/history.h"

#include <string.h>

static void step_free(Step *step) {
    for (size_t i = 0; i < step->journal.count; i++) {
        chunk_release(step->journal.items[i].chunks[0]);
        chunk_release(step->journal.items[i].chunks[1]);
    }
    ARRAY_FREE(step->journal);
}

static void forget(History *history, size_t first, size_t count) {
    if (count == 0) return;
    for (size_t i = first; i < first + count; i++) {
        history->bytes -= history->steps.items[i].bytes;
        step_free(&history->steps.items[i]);
    }
    history->steps.count -= count;
    memmove(history->steps.items + first, history->steps.items + first + count,
            (history->steps.count - first) * sizeof(Step));
}

void history_free(History *history) {
    forget(history, 0, history->steps.count);
    ARRAY_FREE(history->steps);
}

void history_begin(History *history, int body, Volume *volume) {
    history->open = (Step){.body = body};
    volume->journal = &history->open.journal;
}

static size_t bytes_of(const Chunk *chunk) {
    return chunk != NULL ? sizeof *chunk + (size_t)chunk->bits * CHUNK_CELLS / 8 : 0;
}

// Adds the entry's changed cells one by one, unless there are many.
static bool add_cells(Journal *journal, const Entry *entry) {
    enum { FEW_CELLS = 256 };
    State(*states)[CHUNK_CELLS] = memory_resize(NULL, 2, sizeof *states);
    chunk_unpack(entry->chunks[0], states[0]);
    chunk_unpack(entry->chunks[1], states[1]);
    int count = 0;
    for (int i = 0; i < CHUNK_CELLS; i++) count += states[0][i] != states[1][i];
    for (int i = 0; count <= FEW_CELLS && i < CHUNK_CELLS; i++) {
        if (states[0][i] == states[1][i]) continue;
        ARRAY_PUSH(*journal,
                   (Entry){.cell = cell_add(chunk_origin(entry->cell), chunk_index_cell(i)),
                           .states = {states[0][i], states[1][i]}});
    }
    free(states);
    return count <= FEW_CELLS;
}

// A small fill would otherwise hold on to two copies of each chunk that it touched.
static void shrink(Step *step) {
    enum { FEW_CHUNKS = 27 };
    if (step->journal.count > FEW_CHUNKS) return;
    Journal shrunk = {0};
    for (size_t i = 0; i < step->journal.count; i++) {
        const Entry *entry = &step->journal.items[i];
        if (entry->chunks[0] != NULL && add_cells(&shrunk, entry)) {
            chunk_release(entry->chunks[0]);
            chunk_release(entry->chunks[1]);
        } else {
            ARRAY_PUSH(shrunk, *entry);
        }
    }
    ARRAY_FREE(step->journal);
    step->journal = shrunk;
}

void history_end(History *history, Volume *volume) {
    Step *step = &history->open;
    volume->journal = NULL;
    shrink(step);
    if (step->journal.count == 0) return;
    for (const Entry *entry = step->journal.items;
         entry < step->journal.items + step->journal.count; entry++)
        step->bytes += sizeof *entry + bytes_of(entry->chunks[0]) + bytes_of(entry->chunks[1]);
    forget(history, history->done, history->steps.count - history->done);
    ARRAY_PUSH(history->steps, *step);
    history->bytes += step->bytes;
    while (history->steps.count > 1 &&
           (history->steps.count > HISTORY_STEPS || history->bytes > (size_t)HISTORY_MIB << 20))
        forget(history, 0, 1);
    history->done = history->steps.count;
}

// `side` is 0 for before and 1 for after.
static int64_t replay(const Step *step, Volume *volume, int side) {
    int64_t changed = 0;
    State(*states)[CHUNK_CELLS] = memory_resize(NULL, 3, sizeof *states);
    for (size_t i = 0; i < step->journal.count; i++) {
        const Entry *entry = &step->journal.items[side == 1 ? i : step->journal.count - 1 - i];
        if (entry->chunks[0] == NULL) {
            changed += volume_set(volume, entry->cell, entry->states[side]);
            continue;
        }
        chunk_unpack(entry->chunks[0], states[0]);
        chunk_unpack(entry->chunks[1], states[1]);
        chunk_unpack(volume_require(volume, entry->cell)->chunk, states[2]);
        for (int n = 0; n < CHUNK_CELLS; n++) {
            if (states[0][n] != states[1][n]) states[2][n] = states[side][n];
        }
        changed += volume_put_chunk(volume, entry->cell, states[2]);
    }
    free(states);
    return changed;
}

void history_cancel(History *history, Volume *volume) {
    volume->journal = NULL;
    if (history->open.journal.count > 0) replay(&history->open, volume, 0);
    step_free(&history->open);
}

int64_t history_undo(History *history, Volume *const *volumes) {
    if (history->done == 0) return -1;
    const Step *step = &history->steps.items[--history->done];
    return replay(step, volumes[step->body], 0);
}

int64_t history_redo(History *history, Volume *const *volumes) {
    if (history->done == history->steps.count) return -1;
    const Step *step = &history->steps.items[history->done++];
    return replay(step, volumes[step->body], 1);
}
