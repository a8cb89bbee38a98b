// All that a save would keep of a simulation, as one JSON value: `[play, record...]`, where a
// record is `[kind, name, site, contents]`.
#pragma once

#include "sim/tick/sim.h"

json_t *sim_to_json(const Sim *sim, const Content *content);

// Into a simulation that has its system and grids. False unless all of it makes sense.
bool sim_from_json(Sim *sim, json_t *json);
