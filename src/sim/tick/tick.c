#include "sim/tick/tick.h"

#include "sim/player/goals.h"
#include "sim/tick/blows.h"
#include "sim/tick/commit.h"
#include "sim/tick/respawn.h"

// What needs a chunk that is on its way is looked at again after RETRY_TICKS. A timer's script is
// taken to need the cells within TIMER_REACH, as a tree does.
enum { RETRY_TICKS = 6, TIMER_REACH = 20, MISSING_TIMER = 60 * TICKS_PER_SECOND };

void sim_begin_tick(Sim *sim) {
    sim->tick++;
    sim->clock++;
    for (int body = 0; body < sim->system->count; body++) {
        Grid *grid = sim_grid(sim, body);
        containers_tick(&grid->containers, grid->volume);
        commit_consequence(sim, body, 0);
    }
}

static void commit_outcome(Sim *sim, const Player *player, const Outcome *outcome) {
    const Step *step = commit_act(sim, player, outcome->body);
    sim->deeds += (uint64_t)outcome->event_count;
    for (const Toss *toss = outcome->tosses; toss < outcome->tosses + outcome->toss_count; toss++)
        entities_add(&sim->entities, (Entity){.kind = ENTITY_DROP,
                                              .body = outcome->body,
                                              .position = toss->position,
                                              .velocity = toss->velocity,
                                              .drop = {.stack = toss->stack, .wait = toss->wait}});
    for (int i = 0; i < outcome->event_count; i++) {
        ScriptEvent event = outcome->events[i];
        event.cause = step != NULL ? step->id : 0;
        ARRAY_PUSH(sim->script_events, event);
    }
}

static Surroundings surroundings_of(const Sim *sim, const Player *player) {
    return (Surroundings){sim_volume(sim, player), sim->system, sim->clock, sim->peaceful,
                          .crowd = sim_crowd(sim)};
}

void sim_run_player(Sim *sim, Player *player, const Command *command) {
    sim_run_player_at(sim, player, command, sim->clock);
}

void sim_run_player_at(Sim *sim, Player *player, const Command *command, int64_t clock) {
    Surroundings around = surroundings_of(sim, player);
    around.clock = clock;
    Outcome outcome = {.luck = sim_luck(sim, player->motion.body)};
    bool acted = player_step(player, command, &around, &outcome);
    commit_outcome(sim, player, &outcome);
    if (acted && command_holds(command, ACTION_DIG)) blow_strike(sim, player);
    const Motion *motion = &player->motion;
    State taken = acted && player->role > ROLE_VISITOR
                      ? drops_gather(&sim->entities, motion->body, pose_bounds(&motion->pose),
                                     &player->inventory, player->id)
                      : STATE_AIR;
    if (taken != STATE_AIR) player_announce(player, EVENT_GATHER, motion->pose.soles, taken);
    if (player->mode == MODE_SURVIVAL)
        player_note_goals(player, around.volume->content, sim->system);
    if (player->vitals.wounds == FULL_HEALTH) player_respawn(sim, player, false);
}

// What a creative player knocks down leaves nothing. With nobody to answer for it, it does if
// anyone is playing in survival.
static bool leaves_items(const Sim *sim, const Step *step) {
    if (step != NULL)
        return step->player != CONSOLE_PLAYER &&
               sim->players.items[step->player]->mode == MODE_SURVIVAL;
    bool online = false;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (player->online && player->mode == MODE_SURVIVAL) return true;
        online |= player->online;
    }
    return !online && sim->mode == MODE_SURVIVAL;
}

// False, after putting it off, if the cells around it are not there yet.
static bool is_ready(Sim *sim, Schedule *schedule, int body, ScheduleEntry entry, int reach) {
    if (volume_is_ready(sim_grid(sim, body)->volume, box_grow(box_of_cell(entry.cell), reach)))
        return true;
    entry.due = sim->tick + RETRY_TICKS;
    schedule_add(schedule, entry);
    return false;
}

static void run_updates(Sim *sim, int body) {
    Schedule *updates = &sim_grid(sim, body)->updates;
    if (updates->count == 0) return;
    ARRAY(Bounds) occupied = {0};
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (player->online && player->motion.body == body)
            ARRAY_PUSH(occupied, pose_bounds(&player->motion.pose));
    }
    ScheduleEntry update;
    for (int done = 0; done < UPDATES_PER_TICK && schedule_take_due(updates, sim->tick, &update);
         done++) {
        if (!is_ready(sim, updates, body, update, UPDATE_REACH)) continue;
        update.due = sim->tick;
        Step *cause = history_find(&sim->history, update.cause);
        // Even one that finds nothing to do might have found something, but for a later step.
        history_disturb(&sim->history, body, box_of_cell(update.cell), cause);
        BrokenBlock broken = update_run(updates, sim_grid(sim, body)->volume, update,
                                        occupied.items, occupied.count);
        TransferContext context =
            sim_transfer_context(sim, body, commit_consequence(sim, body, update.cause));
        if (broken.state != STATE_AIR && leaves_items(sim, cause))
            transfer_spill_block(&context, broken.cell, broken.state);
    }
    ARRAY_FREE(occupied);
}

static void run_entities(Sim *sim) {
    EntityList awake = {0};
    entities_take_awake(&sim->entities, &awake);
    for (size_t i = 0; i < awake.count; i++) {
        Entity *entity = awake.items[i];
        drop_tick(&sim->entities, entity, sim_grid(sim, entity->body)->volume,
                  sim->system->bodies[entity->body].gravity);
    }
    ARRAY_FREE(awake);
}

void sim_finish_tick(Sim *sim) {
    for (int body = 0; body < sim->system->count; body++) run_updates(sim, body);
    run_entities(sim);
}

bool sim_take_timer(Sim *sim, ScriptEvent *event) {
    for (int body = 0; body < sim->system->count; body++) {
        Schedule *timers = &sim_grid(sim, body)->timers;
        for (ScheduleEntry timer; schedule_take_due(timers, sim->tick, &timer);) {
            if (!is_ready(sim, timers, body, timer, TIMER_REACH)) continue;
            State state = volume_get(sim_grid(sim, body)->volume, timer.cell);
            const Block *block = content_block(sim_grid(sim, body)->volume->content, state);
            // A timer goes on for as long as its block is there, even while that cannot be known.
            int period =
                block->missing || state == STATE_UNREADABLE ? MISSING_TIMER : block->rules.timer;
            if (period == 0) continue;
            schedule_add(timers, (ScheduleEntry){sim->tick + period, timer.cell, 0});
            *event =
                (ScriptEvent){SCRIPT_EVENT_TIMER,
                              body,
                              timer.cell,
                              state,
                              .player = NO_PLAYER,
                              .cause = history_owner(&sim->history, (Site){body, timer.cell}, 0)};
            return true;
        }
    }
    return false;
}

static bool carry_out(Sim *sim, Player *player, const Plan *plan) {
    Outcome outcome = {.luck = sim_luck(sim, player->motion.body)};
    plan_apply(plan, player, sim_volume(sim, player), &outcome);
    commit_outcome(sim, player, &outcome);
    return true;
}

bool sim_dig(Sim *sim, Player *player, Plan *plan, Error *error) {
    return plan_dig(player, sim_volume(sim, player), plan, error) && carry_out(sim, player, plan);
}

bool sim_place(Sim *sim, Player *player, bool sneaking, Plan *plan, Error *error) {
    return plan_place(player, sim_volume(sim, player), sim_crowd(sim), sneaking, plan, error) &&
           carry_out(sim, player, plan);
}

bool sim_perform(Sim *sim, Player *player, const Act *act, Error *error) {
    Surroundings around = surroundings_of(sim, player);
    Outcome outcome = {.body = player->motion.body, .luck = sim_luck(sim, player->motion.body)};
    if (!player_perform(player, act, &around, sim_opened(sim, player), &outcome, error))
        return false;
    commit_outcome(sim, player, &outcome);
    return true;
}
