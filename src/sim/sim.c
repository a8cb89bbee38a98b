#include "sim/sim.h"

#include "sim/crafting.h"
#include "sim/jetpack.h"
#include "sim/vitals.h"

void sim_free(Sim *sim) {
    for (int body = 0; body < MAX_BODIES; body++) {
        updates_free(&sim->updates[body]);
        updates_free(&sim->timers[body]);
    }
    history_free(&sim->history);
    ARRAY_FREE(sim->things.containers);
    ARRAY_FREE(sim->things.drops);
    ARRAY_FREE(sim->things.happenings);
}

Sim *sim_snapshot(const Sim *sim) {
    Sim *copy = memory_copy(sim, sizeof *sim);
    copy->history = (History){0};
    copy->things = (Things){0};
    ARRAY_APPEND(copy->things.containers, sim->things.containers);
    ARRAY_APPEND(copy->things.drops, sim->things.drops);
    for (int body = 0; body < MAX_BODIES; body++) {
        copy->updates[body] = copy->timers[body] = (Updates){0};
        ARRAY_APPEND(copy->updates[body].heap, sim->updates[body].heap);
        ARRAY_APPEND(copy->timers[body].heap, sim->timers[body].heap);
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
    // To undo a survival player's digging would be to make the block again.
    bool survival = player->mode == MODE_SURVIVAL;
    if (!survival) history_begin(&sim->history, motion->body, volume);
    bool moved = player_tick(player, &sim->things, &command, volume, &air);
    if (!survival) history_end(&sim->history, volume);
    if (!survival || sim->peaceful) {
        player->vitals = (Vitals){0};
    } else if (moved) {
        vitals_tick(player, &before, volume, &air);
    }
    if (survival) player_note_goals(player, volume->content, system);
    flight_follow_bodies(motion, system, clock);
    if (player->vitals.wounds == FULL_HEALTH)
        player_respawn(player, &sim->things, volumes, sim->start, false);
}

static void run_blocks(Sim *sim, int body, Volume *volume) {
    Bounds occupied[MAX_PLAYERS];
    size_t count = 0;
    for (size_t i = 0; i < sim->player_count; i++) {
        const Motion *motion = &sim->players[i].motion;
        if (motion->body == body) occupied[count++] = pose_bounds(&motion->pose);
    }
    Updates *updates = &sim->updates[body];
    updates_run(updates, volume, sim->tick, occupied, count);
    for (size_t i = 0; i < updates->fallen.count && sim->players[0].mode == MODE_SURVIVAL; i++) {
        const Change *fallen = &updates->fallen.items[i];
        State item = state_drop(volume->content, fallen->before);
        if (item != STATE_AIR)
            drops_spill(&sim->things, (Site){body, fallen->box.low},
                        slot_of(volume->content, item, 1));
    }
    updates->fallen.count = 0;
    Cell cell;
    for (int done = 0;
         done < TIMERS_PER_TICK && updates_take_due(&sim->timers[body], sim->tick, &cell); done++) {
        State state = volume_get(volume, cell);
        const Block *block = content_block(volume->content, state);
        // A timer goes on for as long as its block is there, even while its mod is away.
        int period = block->missing ? 60 * TICKS_PER_SECOND : block->rules.timer;
        if (period == 0) continue;
        updates_add(&sim->timers[body], (Update){sim->tick + period, cell});
        ARRAY_PUSH(sim->things.happenings,
                   (Happening){HAPPENING_TIMER, body, cell, state, STATE_AIR});
    }
}

void sim_tick(Sim *sim, const Command *commands, const StarSystem *system, Volume *const *volumes) {
    sim->tick++;
    sim->clock++;
    // Before the players, since a container whose block has gone is spilt only after the tick.
    containers_tick(&sim->things, volumes);
    for (size_t i = 0; i < sim->player_count; i++)
        run_player(sim, &sim->players[i], &commands[i], system, volumes);
    for (int body = 0; body < system->count; body++) run_blocks(sim, body, volumes[body]);
    drops_tick(&sim->things, system, volumes);
}

// In a larger box than this, nothing starts to count.
#define MOST_TIMED_CELLS 32768.0

void sim_notice(Sim *sim, int body, Volume *volume, const Change *change) {
    updates_notice(&sim->updates[body], volume, change, sim->tick);
    containers_notice(&sim->things, body, volume, change);
    drops_notice(&sim->things, body, change);
    if (box_volume(change->box) > MOST_TIMED_CELLS) return;
    EACH_CELL (cell, change->box) {
        int period = volume_info(volume, cell)->block->rules.timer;
        if (period > 0) updates_add(&sim->timers[body], (Update){sim->tick + period, cell});
    }
}
