// The simulation as a world file keeps it: the document "play", and records. Everything that a tick
// reads is kept, so a world that is saved and opened again goes on exactly as it would have.
#pragma once

#include "storage/sim_snapshot.h"

// The caller releases it.
json_t *play_to_json(PlayState play, const Content *content);

// Sets a save's `play` and records, which borrow from the snapshot. Any thread may call this.
void sim_records_make(Save *save, const SimSnapshot *snapshot, const Content *content);
void sim_records_free(Save *save);

// Into a simulation that has its system and grids, and nothing else. What is damaged is left out,
// even a player; see store_damage_notice.
bool sim_load(Sim *sim, Store *store, Error *error);

// The two parts of that. Each is false, and changes nothing, if what it is given makes no sense.
bool sim_read_play(Sim *sim, json_t *play);
bool sim_read_record(Sim *sim, const Record *record);
