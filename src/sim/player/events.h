// What a player has just done, for sounds, particles and animation. The simulation never reads
// these, and they are not saved.
#pragma once

#include "sim/movement/motion.h"

typedef enum EventKind {
    EVENT_DIG,
    EVENT_PLACE,
    EVENT_SWING,   // a door or trapdoor; `state` is as it is now
    EVENT_STEP,    // on `state`, or on the rung of a ladder
    EVENT_LAND,    // on `state`, at `speed`
    EVENT_SPLASH,  // into the liquid `state`, at `speed`
    EVENT_STROKE,  // through the liquid `state`
    EVENT_BLOW,    // at a block that is not yet dug
    EVENT_REFUSAL, // to dig `state`
    EVENT_USE,     // of the block `state`
    EVENT_STRIKE,  // at a creature, a player or the air; `state` is the item
    EVENT_HANDLE,  // of a creature; likewise
    EVENT_THROW,   // `state` is the item, here and in the next four
    EVENT_GATHER,
    EVENT_EAT,
    EVENT_BREAK,
    EVENT_GOAL,
    EVENT_HURT,
    EVENT_HIT,   // by a blow or a missile; `state` is the armour that took it, or air
    EVENT_WEAR,  // `state` has been put on
    EVENT_DRAW,  // the bow `state`
    EVENT_SHOOT, // the same, at `speed`
    EVENT_STICK, // the player's missile has stuck in a block
    EVENT_DEATH, // at the place of coming back
    EVENT_KINDS
} EventKind;

typedef struct Event {
    EventKind kind;
    int body;
    Vec3 position; // in that body's frame: the centre of a block, or else the soles
    State state;
    double speed; // blocks a second
} Event;

enum { EVENTS_KEPT = 32 };

// The latest events, which any number of readers follow. All zero is empty.
typedef struct Events {
    Event ring[EVENTS_KEPT];
    uint64_t count;
    double paced; // blocks since the last step or stroke
} Events;

void events_add(Events *events, Event event);

// The next event after `*cursor`, or NULL. A reader starts its cursor at `count`, and one that
// falls behind misses the oldest.
const Event *events_next(const Events *events, uint64_t *cursor);

// Adds what a tick of movement amounts to.
void events_follow_motion(Events *events, const Motion *before, const Motion *after,
                          const Volume *volume);
