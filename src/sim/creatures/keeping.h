// Keeping animals: feeding, taming, breeding, and what they produce.
#pragma once

#include "sim/creatures/context.h"
#include "sim/player/sighting.h"

// Ticks: in which the young grow up, for which one that was fed seeks a mate, and between two
// broods.
enum {
    CHILDHOOD = 10 * 60 * TICKS_PER_SECOND,
    LOVE = 30 * TICKS_PER_SECOND,
    BROOD_PAUSE = 3 * 60 * TICKS_PER_SECOND
};

// The meals that tame one; and how many of a kind within CROWDING_RANGE blocks are too many to
// breed.
enum { TAMING_MEALS = 3, CROWDING = 32, CROWDING_RANGE = 16 };

// What a player's use of a creature comes to.
typedef enum Handling {
    HANDLING_NONE,    // the rules have no use for it, though a mod may
    HANDLING_FEED,    // it is healed, grows, or begins to trust
    HANDLING_COURT,   // it is fed, and seeks a mate
    HANDLING_TAME,    // it is fed, and is theirs
    HANDLING_HARVEST, // its produce is taken
    HANDLING_SIT,
    HANDLING_STAND,
    HANDLING_MOUNT,
    HANDLING_COUNT
} Handling;

extern const char *const HANDLING_NAMES[HANDLING_COUNT];

// Changes nothing. False, with the reason, if what is in hand is for it but it will have none.
bool handling_plan(const CreatureContext *context, const Entity *entity, const Player *player,
                   Handling *handling, Error *error);

// Spends the food or wears the tool, in survival. Mounting is the caller's to carry out.
void handling_apply(const CreatureContext *context, Entity *entity, Player *player,
                    Handling handling);

// Says that a player may think of a wild animal as theirs, for as long as it stays about here.
void creature_pen(const CreatureContext *context, Entity *entity);

void creature_tame(const CreatureContext *context, Entity *entity, const Player *owner);

// An empty name takes the present one away.
bool creature_rename(const CreatureContext *context, Entity *entity, const char *name,
                     Error *error);

void creature_breed(const CreatureContext *context, Entity *entity, Entity *mate);

// Drops its produce, if that needs no tool and is due.
void creature_lay(const CreatureContext *context, Entity *entity);

void creature_drop(const CreatureContext *context, const Entity *entity, Amount amount);
