// All of a world that moves, apart from its blocks, and the tick that moves it. The result depends
// on the commands and the blocks alone.
#pragma once

#include "sim/player.h"
#include "sim/updates.h"

enum { MAX_PLAYERS = 16 };

typedef struct Sim {
    int64_t tick;
    int64_t clock; // ticks into the day, for sun.h
    size_t player_count;
    Player players[MAX_PLAYERS];
    Updates updates;
} Sim;

void sim_free(Sim *sim);

// `commands` has one for each player. The blocks that it changes are left in the volume's log.
void sim_tick(Sim *sim, const Command *commands, Volume *volume);

// To be called for each change in the volume's log, whoever made it.
void sim_notice(Sim *sim, Volume *volume, const Change *change);

// The form in which a world file keeps it.
json_t *sim_to_json(const Sim *sim, const Content *content);
bool sim_from_json(Sim *sim, json_t *json, const Content *content, const Space *space,
                   Error *error);

json_t *vec3_to_json(Vec3 vector);
json_t *cell_to_json(Cell cell);
