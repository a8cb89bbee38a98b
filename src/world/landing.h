// Chooses where a voyage ends: at the start on home, and elsewhere on dry, level ground by day,
// with a moon's planet in the sky.
#pragma once

#include "world/world.h"

// `body` is not the star. It may load chunks, and changes nothing. With no dry ground the place is
// just over the sea, and in an empty world it is in the air.
Landing landing_find(World *world, int body);

// Starts the player's autopilot, or says why not.
bool world_travel(World *world, int body, Error *error);

typedef enum AirRisk { AIR_ENOUGH, AIR_NONE_ON_THE_WAY, AIR_NONE_THERE } AirRisk;

// Whether a voyage to a body, which is not the star, could suffocate the player as they are now.
AirRisk world_travel_risk(World *world, int body);
