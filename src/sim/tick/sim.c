#include "sim/tick/sim.h"

#include "base/text.h"

void sim_free(Sim *sim) {
    for (int body = 0; body < MAX_BODIES; body++) {
        schedule_free(&sim->updates[body]);
        schedule_free(&sim->timers[body]);
    }
    for (size_t i = 0; i < sim->players.count; i++) free(sim->players.items[i]);
    ARRAY_FREE(sim->players);
    history_free(&sim->history);
    things_free(&sim->things);
    ARRAY_FREE(sim->script_events);
    ARRAY_FREE(sim->wakings);
}

Sim *sim_snapshot(const Sim *sim) {
    Sim *copy = NEW(Sim);
    *copy = (Sim){.tick = sim->tick,
                  .clock = sim->clock,
                  .mode = sim->mode,
                  .cheats = sim->cheats,
                  .peaceful = sim->peaceful,
                  .things = things_snapshot(&sim->things)};
    for (size_t i = 0; i < sim->players.count; i++) sim_add_player(copy, sim->players.items[i]);
    for (int body = 0; body < MAX_BODIES; body++) {
        copy->updates[body] = schedule_snapshot(&sim->updates[body]);
        copy->timers[body] = schedule_snapshot(&sim->timers[body]);
    }
    return copy;
}

Player *sim_add_player(Sim *sim, const Player *player) {
    Player *own = memory_copy(player, sizeof *player);
    own->id = (int)sim->players.count;
    ARRAY_PUSH(sim->players, own);
    return own;
}

Player *sim_find_player(const Sim *sim, const char *name) {
    for (size_t i = 0; i < sim->players.count; i++) {
        const char *own = sim->players.items[i]->name;
        if (text_mentions(own, name) && text_mentions(name, own)) return sim->players.items[i];
    }
    return NULL;
}

Container *sim_opened(Sim *sim, Player *player) {
    Container *container = player->has_opened && player_reaches(player, player->opened)
                               ? container_at(&sim->things, player->opened, sim_volume(sim, player))
                               : NULL;
    player->has_opened = container != NULL;
    return container;
}
