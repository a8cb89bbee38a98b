// One moment of the simulation, for another thread to save. It copies only what has changed, so it
// costs nothing for the chests, timers and players that lie untouched.
#pragma once

#include "sim/tick/sim.h"
#include "store/store.h"

// The part of a simulation that is saved as the document "play".
typedef struct PlayState {
    int64_t tick, clock;
    Mode mode, first_mode;
    bool cheats, peaceful, pvp;
    EntityId last_entity;
    WeatherOverrides weather[MAX_BODIES];
} PlayState;

// What one record will be made of: a Player, a Container, some of Entity and then the saved part of
// their creatures, some of DueRun, or a cell's text. For a mod's value it is the name and then the
// text, which is empty if it is removed.
typedef struct RecordCopy {
    Site site;
    void *items;
    size_t size; // in bytes; with none, the record is removed
    size_t entity_count;
} RecordCopy;

typedef struct SimSnapshot {
    PlayState play;
    Map copies[RECORD_KINDS]; // by site, a player's id, or the hash of a name
    size_t bytes;             // of them all
    bool has_all;
} SimSnapshot;

// Of what has changed since the last of these, or since the simulation was loaded.
SimSnapshot sim_snapshot_changes(Sim *sim);

// Of everything. It leaves the changes for the function above.
SimSnapshot sim_snapshot_all(const Sim *sim);

// Brings one up to the moment of a later one of changes, which is left empty.
void sim_snapshot_merge(SimSnapshot *snapshot, SimSnapshot *later);

void sim_snapshot_free(SimSnapshot *snapshot);
