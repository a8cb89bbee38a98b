// Chooses where a voyage ends: at the start on home, and elsewhere on dry, level ground by day,
// with a moon's planet in the sky. A structure that asks for it has them end near it instead.
#pragma once

#include "sim/player/player.h"
#include "terrain/universe.h"

// Where voyages go. The volumes are by body; reading them may load chunks.
typedef struct Chart {
    const Universe *universe;
    Volume *const *volumes;
    int64_t clock;
} Chart;

// `body` is not the star. With no dry ground the place is just over the sea, and in an empty world
// it is in the air.
Landing landing_find(const Chart *chart, int body);

// Where a player wants to fly: to a body or, with `has_cell`, to the surface over a cell of it.
typedef struct Destination {
    Site site;
    bool has_cell;
} Destination;

static inline Destination destination_body(int body) { return (Destination){.site.body = body}; }

// Starts a player's autopilot, or says why not.
bool voyage_start(const Chart *chart, Player *player, Destination to, Error *error);

typedef enum AirRisk { AIR_ENOUGH, AIR_NONE_ON_THE_WAY, AIR_NONE_THERE } AirRisk;

// Whether a voyage to a body, which is not the star, could suffocate the player as they are now.
AirRisk voyage_risk(const Chart *chart, const Player *player, bool peaceful, Destination to);
