// Something that moves freely in a grid and is not a player. A new kind needs a row in
// ENTITY_TYPES, a member here for what only it has, and a function to tick it.
#pragma once

#include "sim/blocks/schedule.h"
#include "sim/entities/creature.h"
#include "sim/items/inventory.h"
#include "sim/movement/drift.h"

// It survives saves, and no other entity of the world ever has it. Later ones have greater ids, and
// 0 is none.
typedef uint64_t EntityId;

typedef enum EntityKind { ENTITY_DROP, ENTITY_CREATURE, ENTITY_MISSILE, ENTITY_KINDS } EntityKind;

typedef struct EntityType {
    const char *name;  // in the world file
    Physique physique; // a creature has its own
} EntityType;

extern const EntityType ENTITY_TYPES[ENTITY_KINDS];

#define DROP_RADIUS 0.125

// A stack that lies about. It never decays.
typedef struct Drop {
    Slot stack;
    int wait; // ticks until it can be picked up

    // Neither is saved.
    StepId step; // the last that made or moved it; such a drop joins no other, so undo can find it
    StepId holder; // the cut whose clipboard holds it, out of sight and reach; 0 if it lies free
} Drop;

// What has been shot. Its item is its entity's `drop.stack`, whose count is 0 if it cannot be
// picked up. Its position is that of its tip, and it is resting while it is stuck in a block.
typedef struct Missile {
    int damage;
    Target shooter;
    const Species *species; // of a creature that shot it, or NULL
    Vec3 heading;
    int64_t ends_at; // the tick at which it falls as a drop, or is gone
} Missile;

typedef struct Entity {
    EntityId id;
    EntityKind kind;
    int body;
    Vec3 position, velocity; // of its box's centre; of the cube at a creature's feet
    bool resting;            // it stays where it is until a block near it changes
    Drop drop;
    Missile missile;
    Creature *creature; // which the pool frees; NULL for another kind
} Entity;

static inline const Physique *entity_physique(const Entity *entity) {
    return entity->creature != NULL ? &entity->creature->physique
                                    : &ENTITY_TYPES[entity->kind].physique;
}

static inline Bounds entity_bounds(const Entity *entity) {
    return drift_bounds(entity_physique(entity), entity->position);
}

// The place of the chunk that it is in.
static inline Site entity_chunk(const Entity *entity) {
    return (Site){entity->body, chunk_place(cell_of(entity->position))};
}
