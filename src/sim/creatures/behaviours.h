// The behaviours that a species lists. Five times a second a creature asks each in turn whether it
// has something to do, and follows the first that has. Private to this module.
#pragma once

#include "sim/creatures/routes.h"
#include "sim/creatures/senses.h"

enum { THINK_PERIOD = 12 };

typedef struct Thought {
    const CreatureContext *context;
    Entity *entity;
    Creature *creature;
    Mind *mind;
    const Volume *volume;
    Vec3 soles;
    bool looks_round; // at the other creatures, which it does once a second

    // The one that is being asked.
    const Behaviour *behaviour;
    int index;
} Thought;

static inline bool thought_is_running(const Thought *thought) {
    return thought->mind->behaviour == thought->index + 1;
}

static inline double thought_range(const Thought *thought) {
    return (double)thought->behaviour->range / SIXTEENTHS;
}

static inline bool thought_minds(const Thought *thought, Stimulus stimulus) {
    return (thought->behaviour->stimuli >> stimulus & 1) != 0;
}

static inline bool thought_is_alarmed(const Thought *thought) {
    return thought->context->tick < thought->mind->alarmed_until;
}

// Makes the behaviour the one that it follows. If it was not, whatever it was doing ends.
void thought_claim(Thought *thought);

// Whether the behaviour's time has come again; and puts that off by about its `every`.
bool thought_is_due(const Thought *thought);
void thought_postpone(Thought *thought);

// The tick that is between a half and one and a half times so many from now.
int64_t thought_later(Thought *thought, int ticks);

// The nearest within the behaviour's range who passes a test.
const Player *thought_nearest_player(const Thought *thought,
                                     bool (*test)(const Thought *thought, const Player *player));

bool thought_sees_food(const Thought *thought, const Player *player);

void thought_look_at(Thought *thought, Vec3 point);

// Keeps a route to within `near` of someone up to date. True if it is that near.
bool thought_approach(Thought *thought, Vec3 soles, double near, int speed);

// Each returns whether it has claimed the thought.
bool behave_flee(Thought *thought);   // and hide
bool behave_attack(Thought *thought); // chase and shoot
bool behave_follow(Thought *thought);
bool behave_breed(Thought *thought);
bool behave_lure(Thought *thought);
bool behave_herd(Thought *thought);
bool behave_pastime(Thought *thought); // sleep, graze, habit and perch
bool behave_wander(Thought *thought);

// Between two thoughts, it stops running as soon as its quarry is in reach.
void attack_close_in(const CreatureContext *context, Entity *entity);

// A tick of the warning before a blow or a shot, or of the blow.
void attack_tick(const CreatureContext *context, Entity *entity);

// Ends whatever it was doing.
void mind_clear(Creature *creature, int64_t tick);

void mind_think(const CreatureContext *context, Entity *entity);
