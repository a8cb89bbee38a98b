// The particles that a player's actions and flight give off.
#pragma once

#include "protocol/display.h"
#include "render/effects/particles.h"
#include "sim/player/events.h"

// Fragments of a dug block, a splash, bubbles, or the dust of a landing or a sprint.
void emit_for_event(Particles *particles, const Volume *volume, const Event *event);

// Those that a mod or a creature's model has asked for. `drift` is added to their velocities.
void emit_for_effect(Particles *particles, const Volume *volume, const Effect *effect, Vec3 drift);

// What a jet has blown out in the last `seconds`.
typedef struct Thrust {
    Vec3 nozzle, along; // in the body's frame; a unit vector
    Vec3 velocity;      // of the flier
    double seconds;
    bool smokes; // there is air
} Thrust;

void emit_for_thrust(Particles *particles, const Volume *volume, const Thrust *thrust);

// Smoke from its top and sparks from its front, over so many seconds, if it still burns.
void emit_for_furnace(Particles *particles, const Volume *volume, Cell cell, double seconds);
