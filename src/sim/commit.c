#include "sim/commit.h"

Porter sim_porter(Sim *sim, Volume *volume, Step *step) {
    return (Porter){&sim->things, volume, step != NULL ? step->id : 0,
                    step != NULL ? &step->transfers : NULL, 0};
}

static bool has_timer_or_container(const StateInfo *info) {
    return info->block->rules.timer > 0 || info->block->rules.use >= USE_CHEST ||
           info->block->missing;
}

// A timer and a container stay with their block, whatever becomes of its state.
static void follow_cell(Sim *sim, const Porter *porter, Site site, State before, State after) {
    const Content *content = porter->volume->content;
    const Block *block = content_block(content, after);
    if (block != content_block(content, before) &&
        has_timer_or_container(content_state(content, before))) {
        schedule_remove(&sim->timers[site.body], site.cell);
        Container *container = container_find(&sim->things, site);
        if (container != NULL) porter_spill_container(porter, container);
    }
    if (block->rules.timer > 0)
        schedule_add(&sim->timers[site.body],
                     (Appointment){sim->tick + block->rules.timer, site.cell, 0});
}

void commit_cell_data(Sim *sim, const Porter *porter, int body, const Write *write) {
    const Content *content = porter->volume->content;
    if (write->chunks[0] == NULL) {
        follow_cell(sim, porter, (Site){body, write->box.low}, write->states[0], write->states[1]);
    } else if (chunk_may_hold(write->chunks[0], content, has_timer_or_container) ||
               chunk_may_hold(write->chunks[1], content, has_timer_or_container)) {
        EACH_CELL (cell, write->box) {
            State before = chunk_get(write->chunks[0], chunk_index(cell));
            State after = chunk_get(write->chunks[1], chunk_index(cell));
            if (before != after) follow_cell(sim, porter, (Site){body, cell}, before, after);
        }
    }
}

static void follow_journal(Sim *sim, const Porter *porter, int body) {
    const Journal *journal = &porter->volume->journal;
    for (size_t i = 0; i < journal->count; i++) {
        porter_wake_drops(porter, body, journal->items[i].box);
        commit_cell_data(sim, porter, body, &journal->items[i]);
    }
}

static void commit(Sim *sim, int body, Volume *volume, Step *step, bool holds) {
    Porter porter = sim_porter(sim, volume, step);
    porter.holder = holds ? porter.step : 0;
    if (step != NULL) history_record(&sim->history, step, &volume->journal);
    follow_journal(sim, &porter, body);
    updates_wake(&sim->updates[body], volume, sim->tick, porter.step);
    volume_clear_journal(volume);
    // The scripts have yet to hear of what this act did, and what they do about it is part of it.
    Things *things = &sim->things;
    for (; things->committed < things->happenings.count; things->committed++)
        things->happenings.items[things->committed].cause = porter.step;
}

void commit_into(Sim *sim, Step *step, Volume *volume, bool holds) {
    commit(sim, step->body, volume, step, holds);
    history_weigh(&sim->history, step);
}

Step *commit_step(Sim *sim, int body, Volume *volume) {
    if (volume->journal.count == 0) {
        sim->things.committed = sim->things.happenings.count;
        return NULL;
    }
    Step *step = history_begin(&sim->history, body);
    commit_into(sim, step, volume, false);
    return step;
}

Step *commit_consequence(Sim *sim, int body, Volume *volume, StepId cause) {
    const Journal *journal = &volume->journal;
    if (journal->count == 0) return NULL;
    History *history = &sim->history;
    if (history_find(history, cause) == NULL) cause = 0;
    StepId owner = cause;
    for (size_t i = 0; i < journal->count; i++) {
        Box box = journal->items[i].box;
        owner = history_owner(history, (Site){body, box.low}, owner);
        history_disturb(history, body, box, cause);
    }
    Step *step = history_find(history, owner);
    commit(sim, body, volume, step, false);
    return step;
}

void commit_play(Sim *sim, int body, Volume *volume) {
    for (size_t i = 0; i < volume->journal.count; i++) {
        const Write *write = &volume->journal.items[i];
        const Block *block = content_block(volume->content, write->states[1]);
        history_disturb(&sim->history, body, write->box, 0);
        if (write->states[1] != STATE_AIR &&
            block != content_block(volume->content, write->states[0]))
            history_disown(&sim->history, (Site){body, write->box.low});
    }
    commit(sim, body, volume, NULL, false);
}

void commit_act(Sim *sim, const Player *player, Volume *volume) {
    if (player->mode == MODE_SURVIVAL) {
        commit_play(sim, player->motion.body, volume);
    } else {
        commit_step(sim, player->motion.body, volume);
    }
}
