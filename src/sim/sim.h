// All of a world that moves, apart from its blocks, and the tick that moves it. The result depends
// on the commands and the blocks alone.
#pragma once

#include "sim/history.h"
#include "sim/player.h"
#include "sim/updates.h"

enum { MAX_PLAYERS = 16 };

typedef struct Sim {
    int64_t tick;
    int64_t clock; // ticks, for the orbits and the time of day; it can be set forward
    bool cheats;   // a survival player may use all of the console
    bool peaceful; // nothing does harm
    Vec3 start;    // of home; it is not saved
    size_t player_count;
    Player players[MAX_PLAYERS];
    Things things;
    History history;
    Schedule updates[MAX_BODIES], timers[MAX_BODIES];
} Sim;

void sim_free(Sim *sim);

// A copy of what is saved, for another thread to write. Release it with sim_free and free().
Sim *sim_snapshot(const Sim *sim);

// `commands` has one for each player, and `volumes` one for each body. The blocks that it changes
// are committed, and left in the volumes' change logs.
void sim_tick(Sim *sim, const Command *commands, const StarSystem *system, Volume *const *volumes);

// Takes the next timer that has run out, and starts it again. After each tick call it until it is
// false, however many there are, and let the scripts hear of each.
bool sim_take_timer(Sim *sim, const StarSystem *system, Volume *const *volumes,
                    Happening *happening);

// The form in which a world file keeps it.
json_t *sim_to_json(const Sim *sim, const Content *content);
bool sim_from_json(Sim *sim, json_t *json, const Content *content, const StarSystem *system,
                   Error *error);

json_t *vec3_to_json(Vec3 vector);
json_t *cell_to_json(Cell cell);
