#include "sim/tick/commit.h"

#include "sim/tick/block_events.h"

TransferContext sim_transfer_context(Sim *sim, int body, Step *step) {
    return (TransferContext){&sim->entities,
                             sim_grid(sim, body),
                             step != NULL ? step->id : 0,
                             step != NULL ? &step->transfers : NULL,
                             step != NULL ? &step->data : NULL,
                             .player = NO_PLAYER,
                             .luck = sim_luck(sim, body)};
}

static bool has_timer_or_container(const StateInfo *info) {
    return info->block->rules.timer > 0 || info->block->rules.use >= USE_CHEST ||
           info->block->missing;
}

// However a furnace was set, pasted or brought back, its next tick shows what it really does.
static void follow_fire(Grid *grid, Cell cell, const StateInfo *info) {
    Container *furnace = state_is_lit(info) ? grid_open_container(grid, cell)
                                            : containers_edit(&grid->containers, cell);
    if (furnace != NULL) furnace->lit = state_is_lit(info);
}

// Tables, a timer and a container stay with their block, whatever becomes of its state.
static void follow_cell(Sim *sim, const TransferContext *context, Cell cell, State before,
                        State after) {
    const Content *content = context->grid->volume->content;
    const Block *block = content_block(content, after);
    const Block *was = content_block(content, before);
    if (block != was)
        cell_data_write(context->grid, cell, &(CellData){.block = was}, sim->tick,
                        context->data_log);
    if (block != was && has_timer_or_container(content_state(content, before))) {
        schedule_remove(&context->grid->timers, cell);
        grid_stock_removed(context->grid, cell, was);
        transfer_spill_container(context, cell);
    }
    if (block->rules.use == USE_FURNACE)
        follow_fire(context->grid, cell, content_state(content, after));
    if (block->rules.timer > 0)
        schedule_add(&context->grid->timers,
                     (ScheduleEntry){sim->tick + block->rules.timer, cell, 0});
}

void commit_cell_data(Sim *sim, const TransferContext *context, const Write *write) {
    const Content *content = context->grid->volume->content;
    Cell place = chunk_place(write->box.low);
    if (write->chunks[0] == NULL) {
        follow_cell(sim, context, write->box.low, write->states[0], write->states[1]);
    } else if (metadata_is_in_chunk(&context->grid->metadata, place) ||
               schedule_is_in_chunk(&context->grid->timers, place) ||
               chunk_may_hold(write->chunks[0], content, has_timer_or_container) ||
               chunk_may_hold(write->chunks[1], content, has_timer_or_container)) {
        EACH_CELL (cell, write->box) {
            State before = chunk_get(write->chunks[0], chunk_index(cell));
            State after = chunk_get(write->chunks[1], chunk_index(cell));
            if (before != after) follow_cell(sim, context, cell, before, after);
        }
    }
}

static void commit(Sim *sim, int body, Step *step, bool holds) {
    Volume *volume = sim_grid(sim, body)->volume;
    TransferContext context = sim_transfer_context(sim, body, step);
    context.holder = holds ? context.step : 0;
    if (step != NULL) history_record(&sim->history, step, &volume->journal);
    for (size_t i = 0; i < volume->journal.count; i++) {
        transfer_wake_drops(&context, volume->journal.items[i].box);
        commit_cell_data(sim, &context, &volume->journal.items[i]);
    }
    updates_wake(&sim_grid(sim, body)->updates, volume, sim->tick, context.step);
    volume_clear_journal(volume);
}

static void disturb(Sim *sim, int body, const Step *cause) {
    const Journal *journal = &sim_grid(sim, body)->volume->journal;
    for (size_t i = 0; i < journal->count; i++)
        history_disturb(&sim->history, body, journal->items[i].box, cause);
}

void commit_into(Sim *sim, Step *step, bool holds) {
    disturb(sim, step->body, step);
    block_events_note(sim, step->body, step);
    commit(sim, step->body, step, holds);
    history_weigh(&sim->history, step);
}

Step *commit_step(Sim *sim, int player, int body) {
    if (sim_grid(sim, body)->volume->journal.count == 0) return NULL;
    Step *step = history_begin(&sim->history, player, body);
    commit_into(sim, step, false);
    return step;
}

Step *commit_consequence(Sim *sim, int body, StepId cause) {
    const Journal *journal = &sim_grid(sim, body)->volume->journal;
    if (journal->count == 0) return NULL;
    Step *step = history_find(&sim->history, cause);
    if (step != NULL && step->body != body) step = NULL;
    disturb(sim, body, step);
    StepId owner = step != NULL ? step->id : 0;
    for (size_t i = 0; i < journal->count; i++)
        owner = history_owner(&sim->history, (Site){body, journal->items[i].box.low}, owner);
    step = history_find(&sim->history, owner);
    commit(sim, body, step, false);
    return step;
}

void commit_play(Sim *sim, int body) {
    const Volume *volume = sim_grid(sim, body)->volume;
    if (volume->journal.count == 0) return;
    disturb(sim, body, NULL);
    block_events_note(sim, body, NULL);
    for (size_t i = 0; i < volume->journal.count; i++) {
        const Write *write = &volume->journal.items[i];
        if (write->states[1] != STATE_AIR && content_block(volume->content, write->states[1]) !=
                                                 content_block(volume->content, write->states[0]))
            history_disown(&sim->history, (Site){body, write->box.low});
    }
    commit(sim, body, NULL, false);
}

Step *commit_act(Sim *sim, const Player *player, int body) {
    if (player->mode != MODE_SURVIVAL) return commit_step(sim, player->id, body);
    commit_play(sim, body);
    return NULL;
}
