// The creatures that are near enough to be drawn, each with its animator and its light; no OpenGL.
#pragma once

#include "render/creatures/creature_animator.h"
#include "render/effects/particles.h"
#include "render/models/model_drawer.h"

typedef struct ShownCreature {
    Sighting sighting;
    const CreatureRig *rig;
    CreatureAnimator animator;
    Lighting lighting;
    Bounds bounds;   // from the eye
    double distance; // blocks
    double pixels;   // of the picture, to a block there
    bool in_view;

    Lighting light_found;
    double light_found_at;
    bool puffed;
    uint64_t frame; // in which it was last near enough
} ShownCreature;

// All zero is none.
typedef struct ShownCreatures {
    ARRAY(ShownCreature *) order; // nearest first
    Map by_id;
    CreatureRig *rigs[MAX_SPECIES];
    uint64_t frame;
} ShownCreatures;

void shown_creatures_free(ShownCreatures *shown);

// Once for each picture, which is `early` ticks before the sightings.
void shown_creatures_update(ShownCreatures *shown, const Sightings *sightings, double early,
                            const Frame *frame);

// The particles that they have given off since the update before.
void shown_creatures_emit(ShownCreatures *shown, Particles *particles, const Volume *volume);
