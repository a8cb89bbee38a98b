#include "sim/tick/undo.h"

#include "base/headroom.h"
#include "sim/tick/block_events.h"
#include "sim/tick/commit.h"

// One by one, so that meshes are patched.
static int64_t swap_few(Diff *diff, Volume *volume) {
    int64_t changed = 0;
    for (size_t i = 0; i < diff->other.few.count; i++) {
        SparseCell *other = &diff->other.few.items[i];
        if (other->state == STATE_NONE) continue;
        Cell cell = cell_add(chunk_origin(diff->place), chunk_index_cell(other->index));
        State present = volume_get(volume, cell);
        changed += volume_set(volume, cell, other->state);
        other->state = present;
    }
    return changed;
}

// `last` is the diff that was swapped before, with which it may share memory.
static int64_t swap_many(Diff *diff, const Diff *last, Volume *volume) {
    State(*states)[CHUNK_CELLS] = memory_resize(NULL, 2, sizeof *states);
    chunk_unpack(volume_require(volume, diff->place)->chunk, states[0]);
    sparse_chunk_unpack(&diff->other, states[1]);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        State present = states[0][i];
        states[0][i] = states[1][i] != STATE_NONE ? states[1][i] : present;
        states[1][i] = states[1][i] != STATE_NONE ? present : STATE_NONE;
    }
    int64_t changed = volume_put_chunk(volume, diff->place, states[0]);
    chunk_release(diff->other.many);
    diff->other.many = chunk_share(chunk_pack(states[1]), last != diff ? last->other.many : NULL);
    free(states);
    return changed;
}

// A cell that another player has changed since stays as it is. Their step takes over the state that
// it would have been given, so that undoing that too leads all the way back.
static void yield_to_later_steps(History *history, Diff *diff) {
    State states[CHUNK_CELLS];
    sparse_chunk_unpack(&diff->other, states);
    for (int i = 0; i < CHUNK_CELLS; i++) {
        Site site = {diff->step->body, cell_add(chunk_origin(diff->place), chunk_index_cell(i))};
        Diff *first = NULL;
        if (states[i] != STATE_NONE) first = history_first_change(history, site, diff->step->id);
        if (first == NULL) continue;
        sparse_chunk_set(&diff->other, i, STATE_NONE);
        sparse_chunk_set(&first->other, i, states[i]);
    }
}

// Those of its diffs that are disturbed, or those that are not. Returns how many cells changed.
static int64_t swap_cells(Sim *sim, const TransferContext *context, Step *step, bool disturbed) {
    Volume *volume = context->grid->volume;
    int64_t changed = 0;
    for (size_t i = 0; i < step->diffs.count; i++) {
        Diff *diff = step->diffs.items[i];
        if (diff->disturbed != disturbed) continue;
        if (disturbed) yield_to_later_steps(&sim->history, diff);
        changed += diff->other.many != NULL
                       ? swap_many(diff, step->diffs.items[i - (i > 0)], volume)
                       : swap_few(diff, volume);
    }
    // To the player's own steps, whether earlier or undone, it is all in order.
    Step mover = {.id = sim->history.last_id, .player = step->player};
    for (size_t i = 0; i < volume->journal.count; i++) {
        commit_cell_data(sim, context, &volume->journal.items[i]);
        history_disturb(&sim->history, step->body, volume->journal.items[i].box, &mover);
    }
    if (!step->undone) block_events_note(sim, step->body, step);
    const Step *last = history_next(&sim->history, step->player, false);
    if (disturbed)
        updates_wake(&sim_grid(sim, step->body)->updates, volume, sim->tick,
                     last != NULL ? last->id : 0);
    volume_clear_journal(volume);
    return changed;
}

// Empties `old`. As with cells, what another player has changed since is left to their step.
static void restore_data(Sim *sim, Step *step, CellDataList *old) {
    Grid *grid = sim_grid(sim, step->body);
    for (size_t i = old->count; i-- > 0;) {
        CellData *data = &old->items[i];
        Diff *later = history_first_change(&sim->history, (Site){step->body, data->cell}, step->id);
        if (later != NULL) {
            ARRAY_INSERT(later->step->data, 0, *data);
            data->meta = NULL;
        } else if (volume_info(grid->volume, data->cell)->block == data->block) {
            cell_data_write(grid, data->cell, data, sim->tick, &step->data);
        }
    }
    cell_data_free(old);
}

static int64_t swap_step(Sim *sim, Step *step, Player *player) {
    Transfers old = step->transfers;
    step->transfers = (Transfers){0};
    TransferContext context = sim_transfer_context(sim, step->body, step);
    context.player = player->id;
    context.inventory = &player->inventory;
    for (size_t i = 0; i < old.count; i += transfers_together(&old, i)) {
        if (!transfer_reverse_before(&context, &old.items[i], transfers_together(&old, i)))
            history_disown(&sim->history, (Site){step->body, old.items[i].cell});
    }
    CellDataList old_data = step->data;
    step->data = (CellDataList){0};
    int64_t changed = swap_cells(sim, &context, step, false);
    changed += swap_cells(sim, &context, step, true);
    restore_data(sim, step, &old_data);
    for (size_t i = 0; i < old.count; i++) transfer_reverse_after(&context, &old.items[i]);
    // What moves from now on does so on account of the last step that is done.
    context = sim_transfer_context(sim, step->body, history_next(&sim->history, player->id, false));
    for (size_t i = 0; i < step->diffs.count; i++)
        transfer_wake_drops(&context, chunk_box(step->diffs.items[i]->place));
    for (size_t i = 0; i < old.count; i++) {
        const Entity *drop = &old.items[i].entity;
        if (drop->resting && old.items[i].kind == TRANSFER_DISPLACE)
            transfer_wake_drops(&context, box_of_cell(cell_of(drop->position)));
    }
    ARRAY_FREE(old);
    return changed;
}

bool sim_undo(Sim *sim, Player *player, bool redo, int64_t *changed, Error *error) {
    Step *step = history_next(&sim->history, player->id, redo);
    if (step == NULL)
        return redo ? FAIL(error, "nothing_to_redo|there is nothing to redo")
                    : FAIL(error, "nothing_to_undo|there is nothing to undo");
    history_weigh(&sim->history, step);
    // Each chunk is held twice for a while, as it was and as it will be.
    if (!headroom_check(2 * step->bytes, error)) return false;
    Schedule *updates = &sim_grid(sim, step->body)->updates;
    step->undone = !redo;
    if (redo) {
        schedule_move(&step->paused, updates, step->id, sim->tick);
    } else {
        schedule_move(updates, &step->paused, step->id, -sim->tick);
    }
    *changed = swap_step(sim, step, player);
    history_weigh(&sim->history, step);
    return true;
}
