// Sets a creature on its way, whichever way it moves. Speeds are in sixteenths of a block a second.
#pragma once

#include "sim/creatures/context.h"

// The places that all searches together may look at in a tick.
enum { SEARCH_BUDGET = 384 };

static inline bool route_is_under_way(const Route *route) {
    return route->next < route->count || route->queued;
}

void route_stop(Route *route);

// To within `near` of some soles. It keeps its present way until the search has had its turn, and
// after a search that found none it waits, longer each time.
void route_to(const CreatureContext *context, Entity *entity, Vec3 goal, double near, int speed);

// Some blocks in a rough direction, with no search. False if it has no way to go.
bool route_along(const CreatureContext *context, Entity *entity, Vec3 along, int blocks, int speed);

// Whether a flier or a swimmer could go straight to where its soles would be.
bool route_is_clear(const Volume *volume, const Creature *creature, Vec3 goal);

// Spends a tick's budget on those who wait.
void routes_search(const CreatureContext *context);
