#include "sim/tick/sim.h"

#include "base/text.h"
#include "sim/creatures/creatures.h"
#include "sim/player/vitals.h"

void script_events_free(ScriptEvents *events) {
    for (size_t i = 0; i < events->count; i++) free(events->items[i].text);
    ARRAY_FREE(*events);
}

void sim_free(Sim *sim) {
    for (size_t i = 0; i < sim->grids.count; i++) grid_free(&sim->grids.items[i]);
    ARRAY_FREE(sim->grids);
    for (size_t i = 0; i < sim->players.count; i++) free(sim->players.items[i]);
    ARRAY_FREE(sim->players);
    ARRAY_FREE(sim->saved_players);
    trails_free(&sim->trails);
    history_free(&sim->history);
    entities_free(&sim->entities);
    population_free(&sim->population);
    mod_values_free(&sim->values);
    script_events_free(&sim->script_events);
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

ScriptEvent sim_player_event(ScriptEventKind kind, const Player *player) {
    return (ScriptEvent){kind,
                         player->motion.body,
                         cell_of(pose_anchor(&player->motion.pose)),
                         .player = player->id,
                         .harm = (int)player->vitals.harm,
                         .attacker = player->vitals.culprit.kind == BY_PLAYER
                                         ? player->vitals.culprit.index
                                         : NO_PLAYER};
}

void sim_note_sorting(Sim *sim, const Player *player, const Container *container) {
    Site site = container->site;
    ARRAY_PUSH(sim->script_events,
               (ScriptEvent){SCRIPT_EVENT_CONTENTS, site.body, site.cell,
                             volume_get(sim_grid(sim, site.body)->volume, site.cell),
                             .player = player->id});
}

void sim_note_harm(Sim *sim, Player *player, int wounds) {
    if (wounds == 0) return;
    player->sleep.lying = false;
    ScriptEvent event = sim_player_event(SCRIPT_EVENT_HARM, player);
    event.wounds = wounds;
    ARRAY_PUSH(sim->script_events, event);
}

int sim_hurt(Sim *sim, Player *player, int points, Harm harm) {
    if (!sim_can_harm(sim, player)) return 0;
    int before = player->vitals.wounds;
    player_hurt(player, points, harm, 0);
    sim_note_harm(sim, player, player->vitals.wounds - before);
    return player->vitals.wounds - before;
}
