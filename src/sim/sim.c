#include "sim/sim.h"

void sim_free(Sim *sim) {
    for (int body = 0; body < MAX_BODIES; body++) updates_free(&sim->updates[body]);
}

static void move_player(Player *player, const Command *own, const StarSystem *system,
                        Volume *const *volumes, double clock) {
    Motion *motion = &player->motion;
    Volume *volume = volumes[motion->body];
    Command command = autopilot_command(&player->voyage, motion, own, volume, system, clock);
    Airspace air = airspace_of(motion, system, clock);
    player_tick(player, &command, volume, &air);
    flight_follow_bodies(motion, system, clock);
}

void sim_tick(Sim *sim, const Command *commands, const StarSystem *system, Volume *const *volumes) {
    sim->tick++;
    sim->clock++;
    for (size_t i = 0; i < sim->player_count; i++)
        move_player(&sim->players[i], &commands[i], system, volumes, (double)sim->clock);
    for (int body = 0; body < system->count; body++) {
        Bounds occupied[MAX_PLAYERS];
        size_t count = 0;
        for (size_t i = 0; i < sim->player_count; i++) {
            const Motion *motion = &sim->players[i].motion;
            if (motion->body == body) occupied[count++] = pose_bounds(&motion->pose);
        }
        updates_run(&sim->updates[body], volumes[body], sim->tick, occupied, count);
    }
}

void sim_notice(Sim *sim, int body, Volume *volume, const Change *change) {
    updates_notice(&sim->updates[body], volume, change, sim->tick);
}
