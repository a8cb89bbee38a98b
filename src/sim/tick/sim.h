// All of a world that moves, apart from its blocks, and the tick that moves it. The result depends
// on the commands and the blocks alone. Only the server has one.
#pragma once

#include "base/hash.h"
#include "sim/player/step.h"
#include "sim/tick/history.h"

// Something that the simulation wants one player told.
typedef struct Waking {
    int player;
    BedTrouble trouble;
} Waking;

typedef struct Sim {
    // Set by whoever makes it, and not saved.
    const StarSystem *system;
    uint64_t seed;
    uint64_t deeds; // so that luck changes even within a tick
    Vec3 start;     // on home

    int64_t tick;
    int64_t clock;   // ticks, for the orbits and the time of day; it can be set forward
    Mode mode;       // of new players
    Mode first_mode; // of the first player, until they have joined or if their record is lost
    bool cheats;     // a survival player may use all of the console
    bool peaceful;   // nothing does harm
    bool pvp;        // players can hurt each other
    ARRAY(Player *) players; // by id
    ARRAY(Grid) grids;       // by body
    Entities entities;
    History history;
    ARRAY(Player) saved_players; // as they were last saved, for whoever saves them

    // Whoever passes these on empties them.
    ARRAY(ScriptEvent) script_events;
    ARRAY(Waking) wakings;
} Sim;

void sim_free(Sim *sim);

// Call it for each body in turn. The volume must outlast the simulation.
void sim_add_grid(Sim *sim, Volume *volume);

// Copies one in, and gives them their id.
Player *sim_add_player(Sim *sim, const Player *player);

// In any letter case; NULL if there is none.
Player *sim_find_player(const Sim *sim, const char *name);

static inline Crowd sim_crowd(const Sim *sim) {
    return (Crowd){(const Player *const *)sim->players.items, sim->players.count};
}
static inline Grid *sim_grid(const Sim *sim, int body) { return &sim->grids.items[body]; }
static inline Volume *sim_volume(const Sim *sim, const Player *player) {
    return sim_grid(sim, player->motion.body)->volume;
}

// For what blocks give on a body just now. It is never NO_LUCK.
static inline uint64_t sim_luck(const Sim *sim, int body) {
    return hash_combine(hash_combine(sim->seed + sim->deeds, (uint64_t)sim->tick), (uint64_t)body) |
           1;
}

// The container that a player has open and is still near, as containers_edit gives it; or NULL.
Container *sim_opened(Sim *sim, Player *player);

// The same, only to be read.
const Container *sim_view_opened(Sim *sim, Player *player);
