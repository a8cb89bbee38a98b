#include "sim/sim.h"

#include "space/sun.h"

void sim_free(Sim *sim) { updates_free(&sim->updates); }

void sim_tick(Sim *sim, const Command *commands, Volume *volume) {
    sim->tick++;
    sim->clock = (sim->clock + 1) % DAY_TICKS;
    Bounds occupied[MAX_PLAYERS];
    for (size_t i = 0; i < sim->player_count; i++) {
        player_tick(&sim->players[i], &commands[i], volume);
        occupied[i] = pose_bounds(&sim->players[i].motion.pose);
    }
    updates_run(&sim->updates, volume, sim->tick, occupied, sim->player_count);
}

void sim_notice(Sim *sim, Volume *volume, const Change *change) {
    updates_notice(&sim->updates, volume, change, sim->tick);
}
