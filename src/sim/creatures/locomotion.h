// A tick of a creature's body: it follows its route, and falls, floats, flies, swims or clings.
//
// Both gravities pull toward a border, so a creature keeps its up until its route turns it or it is
// well past the border. Its routes end only where it can stand, so it never see-saws.
#pragma once

#include "sim/creatures/context.h"

// A tick reads no cell that is farther than this from the creature.
enum { MOVE_REACH = 4 };

// Returns the speed at which it has hit the ground, or 0.
double locomotion_tick(const CreatureContext *context, Entity *entity);

// Throws it, and takes its control away for a moment.
void locomotion_throw(Entity *entity, Vec3 velocity, int ticks);

// Stands it somewhere else, at rest.
void locomotion_teleport(const CreatureContext *context, Entity *entity, int body, Vec3 soles,
                         Direction up);

// Brings the entity up to date with a motion that was changed from outside.
void locomotion_publish(const CreatureContext *context, Entity *entity);
