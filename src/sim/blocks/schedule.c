#include "sim/blocks/schedule.h"

// Cells of one chunk that have the same tick and cause.
typedef struct Batch {
    int64_t due;
    StepId cause;
    CellSet cells;
} Batch;

typedef struct ChunkQueue {
    Cell place;
    CellSet waiting;      // in any of its batches
    ARRAY(Batch) batches; // by tick; none is empty
} ChunkQueue;

static void queue_destroy(ChunkQueue *queue) {
    for (size_t i = 0; i < queue->batches.count; i++) ARRAY_FREE(queue->batches.items[i].cells);
    ARRAY_FREE(queue->batches);
    ARRAY_FREE(queue->waiting);
    free(queue);
}

void schedule_free(Schedule *schedule) {
    MAP_EACH (ChunkQueue, queue, &schedule->chunks) {
        queue_destroy(queue);
    }
    map_free(&schedule->chunks);
    ARRAY_FREE(schedule->heap);
    site_set_free(&schedule->changed);
    schedule->count = 0;
}

static void note_change(Schedule *schedule, const ChunkQueue *queue) {
    site_set_add(&schedule->changed, (Site){.cell = queue->place});
}

static ChunkQueue *require_queue(Schedule *schedule, Cell place) {
    ChunkQueue *queue = map_get(&schedule->chunks, cell_key(place));
    if (queue != NULL) return queue;
    queue = NEW(ChunkQueue);
    queue->place = place;
    map_put(&schedule->chunks, cell_key(place), queue);
    return queue;
}

static bool comes_before(ScheduleEntry a, ScheduleEntry b) {
    return a.due != b.due ? a.due < b.due : cell_compare(a.cell, b.cell) < 0;
}

static void heap_push(Schedule *schedule, ScheduleEntry entry) {
    size_t at = schedule->heap.count;
    ARRAY_PUSH(schedule->heap, entry);
    ScheduleEntry *heap = schedule->heap.items;
    for (; at > 0 && comes_before(entry, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static void heap_pop(Schedule *schedule) {
    ScheduleEntry *heap = schedule->heap.items;
    size_t count = --schedule->heap.count;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], heap[count])) break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
}

// New batches are mostly the latest, so the search is from the end.
static Batch *require_batch(Schedule *schedule, ChunkQueue *queue, int64_t due, StepId cause) {
    size_t at = queue->batches.count;
    for (; at > 0 && queue->batches.items[at - 1].due >= due; at--) {
        Batch *batch = &queue->batches.items[at - 1];
        if (batch->due == due && batch->cause == cause) return batch;
    }
    ARRAY_INSERT(queue->batches, at, (Batch){.due = due, .cause = cause});
    heap_push(schedule, (ScheduleEntry){.due = due, .cell = queue->place});
    return &queue->batches.items[at];
}

void schedule_add(Schedule *schedule, ScheduleEntry entry) {
    ChunkQueue *queue = require_queue(schedule, chunk_place(entry.cell));
    int index = chunk_index(entry.cell);
    if (!cell_set_add(&queue->waiting, index)) return;
    cell_set_add(&require_batch(schedule, queue, entry.due, entry.cause)->cells, index);
    schedule->count++;
    note_change(schedule, queue);
}

// False if that batch lacks the cell. An emptied queue is destroyed.
static bool leave_batch(Schedule *schedule, ChunkQueue *queue, size_t batch, int index) {
    CellSet *cells = &queue->batches.items[batch].cells;
    if (!cell_set_remove(cells, index)) return false;
    cell_set_remove(&queue->waiting, index);
    schedule->count--;
    note_change(schedule, queue);
    if (cells->count > 0) return true;
    ARRAY_FREE(*cells);
    ARRAY_REMOVE(queue->batches, batch);
    if (queue->batches.count > 0) return true;
    map_remove(&schedule->chunks, cell_key(queue->place));
    queue_destroy(queue);
    return true;
}

void schedule_remove(Schedule *schedule, Cell cell) {
    ChunkQueue *queue = map_get(&schedule->chunks, cell_key(chunk_place(cell)));
    if (queue == NULL || !cell_set_has(&queue->waiting, chunk_index(cell))) return;
    for (size_t batch = 0; !leave_batch(schedule, queue, batch, chunk_index(cell));) batch++;
}

bool schedule_find(const Schedule *schedule, Cell cell, int64_t *due) {
    const ChunkQueue *queue = map_get(&schedule->chunks, cell_key(chunk_place(cell)));
    if (queue == NULL || !cell_set_has(&queue->waiting, chunk_index(cell))) return false;
    const Batch *batch = queue->batches.items;
    while (!cell_set_has(&batch->cells, chunk_index(cell))) batch++;
    *due = batch->due;
    return true;
}

static Cell cell_in(const ChunkQueue *queue, int index) {
    return cell_add(chunk_origin(queue->place), chunk_index_cell(index));
}

bool schedule_take_due(Schedule *schedule, int64_t tick, ScheduleEntry *entry) {
    for (; schedule->heap.count > 0 && schedule->heap.items[0].due <= tick; heap_pop(schedule)) {
        ScheduleEntry top = schedule->heap.items[0];
        ChunkQueue *queue = map_get(&schedule->chunks, cell_key(top.cell));
        if (queue == NULL || queue->batches.items[0].due != top.due) continue;
        const Batch *batches = queue->batches.items;
        size_t first = 0;
        for (size_t i = 1; i < queue->batches.count && batches[i].due == top.due; i++) {
            if (batches[i].cells.items[0].first < batches[first].cells.items[0].first) first = i;
        }
        int index = batches[first].cells.items[0].first;
        *entry = (ScheduleEntry){top.due, cell_in(queue, index), batches[first].cause};
        return leave_batch(schedule, queue, first, index);
    }
    return false;
}

void schedule_move(Schedule *from, Schedule *to, StepId cause, int64_t later) {
    ARRAY(Cell) emptied = {0};
    MAP_EACH (ChunkQueue, queue, &from->chunks) {
        for (size_t i = queue->batches.count; i-- > 0;) {
            Batch batch = queue->batches.items[i];
            if (batch.cause != cause) continue;
            CELL_SET_EACH (index, batch.cells) {
                from->count -= cell_set_remove(&queue->waiting, index);
                schedule_add(to, (ScheduleEntry){batch.due + later, cell_in(queue, index), cause});
            }
            note_change(from, queue);
            ARRAY_FREE(batch.cells);
            ARRAY_REMOVE(queue->batches, i);
        }
        if (queue->batches.count == 0) ARRAY_PUSH(emptied, queue->place);
    }
    for (size_t i = 0; i < emptied.count; i++) {
        queue_destroy(map_get(&from->chunks, cell_key(emptied.items[i])));
        map_remove(&from->chunks, cell_key(emptied.items[i]));
    }
    ARRAY_FREE(emptied);
}

DueRuns schedule_copy_chunk(const Schedule *schedule, Cell place) {
    DueRuns runs = {0};
    const ChunkQueue *queue = map_get(&schedule->chunks, cell_key(place));
    for (size_t i = 0; queue != NULL && i < queue->batches.count; i++) {
        const Batch *batch = &queue->batches.items[i];
        for (size_t n = 0; n < batch->cells.count; n++)
            ARRAY_PUSH(runs, (DueRun){batch->due, batch->cells.items[n]});
    }
    return runs;
}

void schedule_list_chunks(const Schedule *schedule, SiteSet *places) {
    MAP_EACH (const ChunkQueue, queue, &schedule->chunks) {
        site_set_add(places, (Site){.cell = queue->place});
    }
}
