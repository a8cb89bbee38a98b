#include "sim/tick/sim.h"

#include "base/text.h"

void sim_free(Sim *sim) {
    for (size_t i = 0; i < sim->grids.count; i++) grid_free(&sim->grids.items[i]);
    ARRAY_FREE(sim->grids);
    for (size_t i = 0; i < sim->players.count; i++) free(sim->players.items[i]);
    ARRAY_FREE(sim->players);
    ARRAY_FREE(sim->saved_players);
    history_free(&sim->history);
    entities_free(&sim->entities);
    ARRAY_FREE(sim->script_events);
    ARRAY_FREE(sim->wakings);
}

void sim_add_grid(Sim *sim, Volume *volume) {
    ARRAY_PUSH(sim->grids, (Grid){.body = (int)sim->grids.count, .volume = volume});
}

Player *sim_add_player(Sim *sim, const Player *player) {
    Player *own = memory_copy(player, sizeof *player);
    own->id = (int)sim->players.count;
    ARRAY_PUSH(sim->players, own);
    return own;
}

Player *sim_find_player(const Sim *sim, const char *name) {
    const Player *found = crowd_find(sim_crowd(sim), name, &(Error){0});
    return found != NULL ? sim->players.items[found->id] : NULL;
}

Container *sim_opened(Sim *sim, Player *player) {
    Container *container =
        player->has_opened && player_reaches(player, player->opened)
            ? grid_open_container(sim_grid(sim, player->opened.body), player->opened.cell)
            : NULL;
    player->has_opened = container != NULL;
    return container;
}

const Container *sim_view_opened(Sim *sim, Player *player) {
    if (!player->has_opened) return NULL;
    const Container *container =
        containers_find(&sim_grid(sim, player->opened.body)->containers, player->opened.cell);
    return container != NULL && player_reaches(player, player->opened) ? container
                                                                       : sim_opened(sim, player);
}
