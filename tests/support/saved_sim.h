// A world file and the simulation that it holds, with no server round them. Blocks are all air.
#pragma once

#include "storage/sim_records.h"

typedef struct SavedSim {
    Store *store;
    StarSystem system;
    Volume *volume;
    Sim sim;
} SavedSim;

// A flat world in survival, with no records.
void saved_sim_create(const char *path);

// Of a world with one body. NULL if it is refused.
SavedSim *saved_sim_open(const char *path, bool read_only);
void saved_sim_close(SavedSim *saved);

// Saves what has changed, and returns how many records that was.
size_t saved_sim_save(SavedSim *saved);

// All that a file holds of the simulation, as sim_to_json gives it. Nothing may be damaged.
json_t *saved_sim_read(const char *path);
