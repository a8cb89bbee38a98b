#include "sim/tick/tick.h"

#include "sim/player/goals.h"
#include "sim/tick/blows.h"
#include "sim/tick/commit.h"
#include "sim/tick/encounters.h"
#include "sim/tick/missiles.h"
#include "sim/tick/respawn.h"
#include "sim/tick/riding.h"
#include "sim/tick/sleep.h"
#include "sim/tick/targets.h"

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

// Empties it.
static void commit_outcome(Sim *sim, Player *player, Outcome *outcome) {
    for (ScriptEvent *event = outcome->events; event < outcome->events + outcome->event_count;
         event++) {
        const char *meta = metadata_get(&sim_grid(sim, event->body)->metadata, event->cell);
        if (event->kind == SCRIPT_EVENT_DIG && meta != NULL) event->text = memory_copy_text(meta);
    }
    const Step *step = commit_act(sim, player, outcome->body);
    sim->deeds += (uint64_t)outcome->event_count;
    for (const Toss *toss = outcome->tosses; toss < outcome->tosses + outcome->toss_count; toss++)
        entities_add(&sim->entities, (Entity){.kind = ENTITY_DROP,
                                              .body = outcome->body,
                                              .position = toss->position,
                                              .velocity = toss->velocity,
                                              .drop = {.stack = toss->stack, .wait = toss->wait}});
    if (outcome->shot.stack.item != STATE_AIR)
        missile_shoot(sim, player, outcome->body, &outcome->shot);
    for (int i = 0; i < outcome->event_count; i++) {
        ScriptEvent event = outcome->events[i];
        event.cause = step != NULL ? step->id : 0;
        ARRAY_PUSH(sim->script_events, event);
    }
    if (outcome->uses_bed) sleep_lie_down(sim, player);
    sim_note_harm(sim, player, outcome->wounds);
    *outcome = (Outcome){.body = outcome->body, .luck = sim_luck(sim, outcome->body)};
}

// All that a plan was made from, and that a script might change.
typedef struct Premises {
    int body;
    Vec3 soles;
    Slot hand;
    State states[3];
} Premises;

static Premises premises_of(const Sim *sim, const Player *player, const Plan *plan, int body) {
    const Volume *volume = sim_grid(sim, body)->volume;
    Premises premises = {player->motion.body,
                         player->motion.pose.soles,
                         *inventory_hand(&player->inventory),
                         {volume_get(volume, plan->cell)}};
    for (int i = 0; i < plan->writes.count; i++)
        premises.states[i + 1] = volume_get(volume, plan->writes.cells[i]);
    return premises;
}

static bool premises_agree(const Premises *a, const Premises *b) {
    return a->body == b->body && vec3_length(vec3_sub(a->soles, b->soles)) == 0 &&
           a->hand.item == b->hand.item && (a->hand.count > 0) == (b->hand.count > 0) &&
           memcmp(a->states, b->states, sizeof a->states) == 0;
}

static bool is_refereed(const Sim *sim, const ScriptEvent *event) {
    return (sim->referee.kinds >> event->kind & 1) != 0;
}

bool sim_allows(Sim *sim, const Player *player, const Plan *plan, Error *error) {
    ScriptEvent questions[2];
    int count = plan_questions(plan, player, sim_volume(sim, player), questions);
    if (!is_refereed(sim, &questions[0])) return true;
    int body = player->motion.body;
    Premises before = premises_of(sim, player, plan, body);
    for (int i = 0; i < count; i++) {
        if (!sim->referee.allows(sim->referee.context, &questions[i], error)) return false;
    }
    Premises after = premises_of(sim, player, plan, body);
    return premises_agree(&before, &after) || FAIL(error, "mod_forbids|a mod does not allow that");
}

// A player's tick that is under way.
typedef struct Move {
    Sim *sim;
    Player *player;
    Outcome outcome;
} Move;

static bool allows_in_move(void *context, const Plan *plan) {
    Move *move = context;
    Sim *sim = move->sim;
    // The answer about a dig in the same tick may have sent them elsewhere.
    if (move->player->motion.body != move->outcome.body ||
        !targets_allow(sim, move->player, plan, &(Error){0}))
        return false;
    ScriptEvent event = plan_event(plan, move->player, sim_volume(sim, move->player));
    if (is_refereed(sim, &event)) commit_outcome(sim, move->player, &move->outcome);
    Error refusal;
    if (sim_allows(sim, move->player, plan, &refusal)) return true;
    sim->referee.explain(sim->referee.context, move->player->id, &refusal);
    return false;
}

static Surroundings surroundings_of(const Sim *sim, const Player *player) {
    return (Surroundings){sim_volume(sim, player), sim->system, sim->clock, sim->peaceful,
                          .crowd = sim_crowd(sim)};
}

void sim_run_player(Sim *sim, Player *player, const Command *command) {
    sim_run_player_at(sim, player, command, sim->clock);
}

// The move has struck or used its target, as far as the player could tell.
static void click(Sim *sim, Player *player, const LineOfSight *line, Aimed target, bool strikes) {
    Error refusal;
    int damage = 0;
    Handling handling = HANDLING_NONE;
    if (!targets_confirm(sim, player, line, target) ||
        (strikes ? blow_strike(sim, player, target, line->along, &damage, &refusal)
                 : riding_use_creature(sim, player, target.id, &handling, &refusal)))
        return;
    if (target.kind == TARGET_CREATURE && sim->referee.explain != NULL)
        sim->referee.explain(sim->referee.context, player->id, &refusal);
}

// Returns whether the player could act.
static bool run_move(Sim *sim, Player *player, Command command, int64_t clock) {
    Surroundings around = surroundings_of(sim, player);
    around.clock = clock;
    Move move = {sim, player, {.luck = sim_luck(sim, player->motion.body)}};
    around.veto = (Veto){allows_in_move, &move};
    LineOfSight line = {0};
    if (command_clicks(&command)) {
        line = line_of_sight(player, &command, around.volume);
        if (command.target.kind == TARGET_UNSTATED)
            command.target = targets_find(sim, player, &line, 0);
    }
    bool acted = player_step(player, &command, &around, &move.outcome);
    bool strikes = move.outcome.strikes;
    bool handles = move.outcome.handles;
    commit_outcome(sim, player, &move.outcome);
    if (acted && strikes) click(sim, player, &line, command.target, true);
    if (acted && handles) click(sim, player, &line, command.target, false);
    targets_note_player(sim, player, clock);
    riding_carry(sim, player);
    return acted;
}

void sim_run_player_at(Sim *sim, Player *player, const Command *command, int64_t clock) {
    bool acted = run_move(sim, player, *command, clock);
    const Motion *motion = &player->motion;
    State taken = acted && player->role > ROLE_VISITOR
                      ? drops_gather(&sim->entities, motion->body, pose_bounds(&motion->pose),
                                     &player->inventory, player->id)
                      : STATE_AIR;
    if (taken != STATE_AIR) player_announce(player, EVENT_GATHER, motion->pose.soles, taken);
    if (player->mode == MODE_SURVIVAL)
        player_note_goals(player, sim_volume(sim, player)->content, sim->system);
    if (player->vitals.wounds < FULL_HEALTH) return;
    ARRAY_PUSH(sim->script_events, sim_player_event(SCRIPT_EVENT_DEATH, player));
    player_respawn(sim, player, false);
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

// A block that has fallen takes its data along. Its journal has where it went, and then air.
static TransferContext commit_update(Sim *sim, Grid *grid, ScheduleEntry update) {
    const Journal *journal = &grid->volume->journal;
    CellData data = {0};
    Cell landing = update.cell;
    if (journal->count == 2 && journal->items[0].states[1] == journal->items[1].states[0] &&
        cell_equal(journal->items[1].box.low, update.cell)) {
        landing = journal->items[0].box.low;
        data =
            cell_data_read(grid, update.cell, volume_info(grid->volume, landing)->block, sim->tick);
    }
    TransferContext context =
        sim_transfer_context(sim, grid->body, commit_consequence(sim, grid->body, update.cause));
    if (!cell_data_is_empty(&data))
        cell_data_write(grid, landing, &data, sim->tick, context.data_log);
    free(data.meta);
    return context;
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
        Grid *grid = sim_grid(sim, body);
        BrokenBlock broken =
            update_run(updates, grid->volume, update, occupied.items, occupied.count);
        TransferContext context = commit_update(sim, grid, update);
        if (broken.state != STATE_AIR && leaves_items(sim, cause))
            transfer_spill_block(&context, broken.cell, broken.state);
    }
    ARRAY_FREE(occupied);
}

static void run_entities(Sim *sim) {
    EntityList awake = {0};
    ARRAY(EntityId) missiles = {0};
    entities_take_awake(&sim->entities, &awake);
    for (size_t i = 0; i < awake.count; i++) {
        Entity *entity = awake.items[i];
        if (entity->kind == ENTITY_MISSILE) ARRAY_PUSH(missiles, entity->id);
        if (entity->kind == ENTITY_DROP)
            drop_tick(&sim->entities, entity, sim_grid(sim, entity->body)->volume,
                      sim->system->bodies[entity->body].gravity);
    }
    // A mod that hears of a hit may remove entities.
    for (size_t i = 0; i < missiles.count; i++) {
        Entity *entity = entities_find(&sim->entities, missiles.items[i]);
        if (entity != NULL) missile_tick(sim, entity);
    }
    ARRAY_FREE(missiles);
    ARRAY_FREE(awake);
}

void sim_finish_tick(Sim *sim) {
    for (int body = 0; body < sim->system->count; body++) run_updates(sim, body);
    // One who has just joined has yet to move, and their mount waits for them.
    for (size_t i = 0; i < sim->players.count; i++) {
        if (sim->players.items[i]->online) riding_carry(sim, sim->players.items[i]);
    }
    sim_run_creatures(sim);
    targets_note_creatures(sim);
    run_entities(sim);
    sleep_tick(sim);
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
            if (period > 0)
                schedule_add(timers, (ScheduleEntry){sim->tick + period, timer.cell, 0});
            *event = (ScriptEvent){
                SCRIPT_EVENT_TIMER,
                body,
                timer.cell,
                state,
                .player = NO_PLAYER,
                .cause = history_owner(&sim->history, (Site){body, timer.cell}, timer.cause)};
            return true;
        }
    }
    return false;
}

static bool carry_out(Sim *sim, Player *player, const Plan *plan, Error *error) {
    if (!targets_allow(sim, player, plan, error) || !sim_allows(sim, player, plan, error))
        return false;
    Outcome outcome = {.luck = sim_luck(sim, player->motion.body)};
    plan_apply(plan, player, sim_volume(sim, player), &outcome);
    commit_outcome(sim, player, &outcome);
    return true;
}

bool sim_dig(Sim *sim, Player *player, Plan *plan, Error *error) {
    return plan_dig(player, sim_volume(sim, player), plan, error) &&
           carry_out(sim, player, plan, error);
}

bool sim_place(Sim *sim, Player *player, bool sneaking, Plan *plan, Error *error) {
    const Volume *volume = sim_volume(sim, player);
    if (!plan_place(player, volume, sim_crowd(sim), sneaking, plan, error)) return false;
    if (plan->kind == PLAN_USE_ITEM &&
        item_is_bow(&content_block(volume->content, plan->state)->item))
        return FAIL(error, "bow_needs_time|a bow is drawn by holding the button: 'hold place', "
                           "'wait' and 'release'");
    return carry_out(sim, player, plan, error);
}

void sim_release_bow(Sim *sim, Player *player) {
    Outcome outcome = {.body = player->motion.body};
    if (player->drawn == 0) return;
    bow_tick(player, sim_volume(sim, player), false, &outcome.shot);
    commit_outcome(sim, player, &outcome);
}

static bool slots_equal(const Slot *a, const Slot *b) {
    for (int i = 0; i < CONTAINER_SLOTS; i++) {
        if (a[i].item != b[i].item || a[i].count != b[i].count || a[i].life != b[i].life)
            return false;
    }
    return true;
}

bool sim_perform(Sim *sim, Player *player, const Act *act, Error *error) {
    Surroundings around = surroundings_of(sim, player);
    Outcome outcome = {.body = player->motion.body, .luck = sim_luck(sim, player->motion.body)};
    Container *opened = sim_opened(sim, player);
    Container before = opened != NULL ? *opened : (Container){0};
    if (!player_perform(player, act, &around, opened, &outcome, error)) return false;
    if (opened != NULL && !slots_equal(opened->slots, before.slots))
        sim_note_sorting(sim, player, opened);
    commit_outcome(sim, player, &outcome);
    return true;
}
