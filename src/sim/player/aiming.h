// Which creature or player is under a player's crosshair, and what a click on it would do.
#pragma once

#include "sim/player/plan.h"
#include "sim/player/sighting.h"

// Blocks, within which a creature and a player can be struck.
#define CREATURE_REACH 4.0
#define FOE_REACH 3.0

// The box at which one aims. A creature's turns with it.
typedef struct HitBox {
    Vec3 centre, up, heading;
    Vec3 half; // of its width, height and length
} HitBox;

HitBox hit_box_of_creature(const Sighting *seen);
HitBox hit_box_of_player(const Pose *pose);

// The view of someone who is about to make a move.
typedef struct LineOfSight {
    Vec3 eye, along;
    double clear; // blocks to the first solid, or else the player's reach
} LineOfSight;

LineOfSight line_of_sight(const Player *player, const Command *command, const Volume *volume);

// How far along it a box is met that has been grown by `margin`; INFINITY if it is not, or is
// behind a solid.
double line_of_sight_meets(const LineOfSight *line, const HitBox *box, double margin);

// Whether clicks can be for it at all: one's own mount and the dying are looked through.
bool creature_is_target(const Sighting *seen, const Player *player);

// The nearest along a line, with no moment. `foes` are the players who may be struck.
Aimed aiming_pick(const LineOfSight *line, const Player *player, const Content *content,
                  const Sightings *creatures, Crowd foes);

// Whether a player's plan would place a solid block inside a creature.
bool plan_buries(const Plan *plan, const Player *player, const Content *content,
                 const Sighting *seen);
