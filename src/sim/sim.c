#include "sim/sim.h"

#include "sim/commit.h"
#include "sim/crafting.h"
#include "sim/jetpack.h"
#include "sim/respawn.h"
#include "sim/vitals.h"

void sim_free(Sim *sim) {
    for (int body = 0; body < MAX_BODIES; body++) {
        schedule_free(&sim->updates[body]);
        schedule_free(&sim->timers[body]);
    }
    history_free(&sim->history);
    things_free(&sim->things);
}

Sim *sim_snapshot(const Sim *sim) {
    Sim *copy = memory_copy(sim, sizeof *sim);
    copy->history = (History){0};
    copy->things = things_snapshot(&sim->things);
    for (int body = 0; body < MAX_BODIES; body++) {
        copy->updates[body] = schedule_snapshot(&sim->updates[body]);
        copy->timers[body] = schedule_snapshot(&sim->timers[body]);
    }
    return copy;
}

static void run_player(Sim *sim, Player *player, const Command *own, const StarSystem *system,
                       Volume *const *volumes) {
    double clock = (double)sim->clock;
    Motion *motion = &player->motion;
    Volume *volume = volumes[motion->body];
    Airspace air = airspace_of(motion, system, clock);
    jetpack_tick(player, volume->content, system, &air);
    Command command = autopilot_command(&player->voyage, motion, own, volume, system, clock);
    Motion before = *motion;
    bool survival = player->mode == MODE_SURVIVAL;
    bool moved = player_tick(player, &sim->things, &command, volume, &air);
    commit_act(sim, player, volume);
    if (!survival || sim->peaceful) {
        player->vitals = (Vitals){0};
    } else if (moved) {
        vitals_tick(player, &before, volume, &air);
    }
    if (survival) player_note_goals(player, volume->content, system);
    flight_follow_bodies(motion, system, clock);
    if (player->vitals.wounds == FULL_HEALTH) player_respawn(sim, player, system, volumes, false);
}

static void run_blocks(Sim *sim, int body, Volume *volume) {
    Bounds occupied[MAX_PLAYERS];
    size_t count = 0;
    for (size_t i = 0; i < sim->player_count; i++) {
        const Motion *motion = &sim->players[i].motion;
        if (motion->body == body) occupied[count++] = pose_bounds(&motion->pose);
    }
    Schedule *updates = &sim->updates[body];
    Appointment update;
    for (int done = 0; done < UPDATES_PER_TICK && schedule_take_due(updates, sim->tick, &update);
         done++) {
        update.due = sim->tick;
        // Even one that finds nothing to do might have found something, but for a later step.
        history_disturb(&sim->history, body, box_of_cell(update.cell), update.cause);
        Casualty casualty = update_run(updates, volume, update, occupied, count);
        Porter porter =
            sim_porter(sim, volume, commit_consequence(sim, body, volume, update.cause));
        if (sim->players[0].mode == MODE_SURVIVAL)
            porter_spill_block(&porter, (Site){body, casualty.cell}, casualty.state);
    }
}

void sim_tick(Sim *sim, const Command *commands, const StarSystem *system, Volume *const *volumes) {
    sim->tick++;
    sim->clock++;
    containers_tick(&sim->things, volumes);
    for (int body = 0; body < system->count; body++)
        commit_consequence(sim, body, volumes[body], 0);
    for (size_t i = 0; i < sim->player_count; i++)
        run_player(sim, &sim->players[i], &commands[i], system, volumes);
    for (int body = 0; body < system->count; body++) run_blocks(sim, body, volumes[body]);
    drops_tick(&sim->things, system, volumes);
}

bool sim_take_timer(Sim *sim, const StarSystem *system, Volume *const *volumes,
                    Happening *happening) {
    for (int body = 0; body < system->count; body++) {
        for (Appointment timer; schedule_take_due(&sim->timers[body], sim->tick, &timer);) {
            State state = volume_get(volumes[body], timer.cell);
            const Block *block = content_block(volumes[body]->content, state);
            // A timer goes on for as long as its block is there, even while that cannot be known.
            int period = block->missing || state == STATE_UNREADABLE ? 60 * TICKS_PER_SECOND
                                                                     : block->rules.timer;
            if (period == 0) continue;
            schedule_add(&sim->timers[body], (Appointment){sim->tick + period, timer.cell, 0});
            *happening =
                (Happening){HAPPENING_TIMER, body, timer.cell, state,
                            .cause = history_owner(&sim->history, (Site){body, timer.cell}, 0)};
            return true;
        }
    }
    return false;
}
