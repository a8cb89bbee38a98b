// All of a world that moves, apart from its blocks, and the tick that moves it. The result depends
// on the commands and the blocks alone. Only the server has one.
#pragma once

#include "base/hash.h"
#include "sim/creatures/context.h"
#include "sim/player/step.h"
#include "sim/tick/history.h"
#include "sim/tick/mod_values.h"
#include "sim/tick/trails.h"

// Something that the simulation wants one player told.
typedef struct Waking {
    int player;
    BedTrouble trouble;
} Waking;

typedef ARRAY(ScriptEvent) ScriptEvents;

void script_events_free(ScriptEvents *events);

// Is asked before a player digs, places or uses, if the event's kind has a bit in `kinds`. The
// journals are empty before and after. A refusal has a message.
typedef struct Referee {
    unsigned kinds;
    bool (*allows)(void *context, const ScriptEvent *event, Error *refusal);
    void (*explain)(void *context, int player, const Error *refusal); // of a held button's
    void *context;
} Referee;

typedef struct Sim {
    // Set by whoever makes it, and not saved.
    const StarSystem *system;
    uint64_t seed;
    uint64_t deeds; // so that luck changes even within a tick
    Vec3 start;     // on home
    Referee referee;

    int64_t tick;
    int64_t clock;   // ticks, for the orbits and the time of day; it can be set forward
    Mode mode;       // of new players
    Mode first_mode; // of the first player, until they have joined or if their record is lost
    bool cheats;     // a survival player may use all of the console
    bool peaceful;   // nothing does harm
    bool pvp;        // players can hurt each other
    WeatherOverrides weather[MAX_BODIES];
    ARRAY(Player *) players; // by id
    ARRAY(Grid) grids;       // by body
    Entities entities;
    Population population;
    ModValues values;
    History history;
    Trails trails;
    ARRAY(Player) saved_players; // as they were last saved, for whoever saves them

    // Whoever passes these on empties them.
    ScriptEvents script_events;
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

// An event that happens to a player, where their feet are.
ScriptEvent sim_player_event(ScriptEventKind kind, const Player *player);

// Tells the scripts that a player has changed what a container holds.
void sim_note_sorting(Sim *sim, const Player *player, const Container *container);

static inline bool sim_can_harm(const Sim *sim, const Player *player) {
    return !sim->peaceful && player->mode == MODE_SURVIVAL;
}

// As player_hurt, unless the world is peaceful or they play in creative, and the scripts hear of
// it. Returns the wounds that it gave.
int sim_hurt(Sim *sim, Player *player, int points, Harm harm);

// Tells the scripts of wounds that a player has just got, if there are any, and wakes them.
void sim_note_harm(Sim *sim, Player *player, int wounds);
