// A kind of creature, as a pack defines it. Times are in ticks, and lengths and speeds in
// sixteenths of a block. Each field that a pack decides has a row in species.c.
#pragma once

#include "content/block.h"

enum { MAX_SPECIES = 256, MAX_BEHAVIOURS = 12, MAX_LIKINGS = 12, MAX_SPAWNINGS = 3 };

// Of a name that a player gives one, or of its owner's, in bytes with the zero.
enum { CREATURE_NAME_SIZE = 65 };

typedef enum Temper { TEMPER_CALM, TEMPER_WARY, TEMPER_HOSTILE, TEMPER_COUNT } Temper;

typedef enum Locomotion { WALKS, FLIES, SWIMS, CLIMBS, LOCOMOTION_COUNT } Locomotion;

extern const char *const TEMPER_NAMES[TEMPER_COUNT];
extern const char *const LOCOMOTION_NAMES[LOCOMOTION_COUNT];

// What a creature is seen to be doing. Whether it also moves is told by its speed.
typedef enum Activity {
    ACTIVITY_IDLE,
    ACTIVITY_GRAZE,
    ACTIVITY_SLEEP,
    ACTIVITY_SIT,   // a pet that was told to stay, or a flier on its perch
    ACTIVITY_HABIT, // its kind's own
    ACTIVITY_HIDE,  // curled up, where others would flee
    ACTIVITY_FLEE,
    ACTIVITY_HUNT,
    ACTIVITY_WARN,   // the wind-up before a blow or a shot
    ACTIVITY_STRIKE, // and the blow or the shot
    ACTIVITY_DIE,
    ACTIVITY_COUNT
} Activity;

extern const char *const ACTIVITY_NAMES[ACTIVITY_COUNT];

enum { STRIKE_TICKS = 18, DYING_TICKS = 42 };

// What else shows on a creature, a bit each.
typedef enum Mark {
    MARK_YOUNG, // it is drawn and hit at YOUNG_SCALE
    MARK_BARE,  // its produce, such as wool, was taken and has not grown back
    MARK_TAME,
    MARK_RIDDEN,
    MARK_COUNT
} Mark;

extern const char *const MARK_NAMES[MARK_COUNT];

#define YOUNG_SCALE 0.55

// docs/creatures.md says what each does.
typedef enum BehaviourKind {
    BEHAVIOUR_FLEE,
    BEHAVIOUR_HIDE,
    BEHAVIOUR_CHASE,
    BEHAVIOUR_SHOOT,
    BEHAVIOUR_FOLLOW,
    BEHAVIOUR_BREED,
    BEHAVIOUR_LURE,
    BEHAVIOUR_SLEEP,
    BEHAVIOUR_HERD,
    BEHAVIOUR_GRAZE,
    BEHAVIOUR_HABIT,
    BEHAVIOUR_PERCH,
    BEHAVIOUR_WANDER,
    BEHAVIOUR_KINDS
} BehaviourKind;

// Whom, or what, a creature flees or attacks, a bit each.
typedef enum Stimulus {
    STIMULUS_ATTACKERS,
    STIMULUS_PLAYERS,
    STIMULUS_HUNTERS, // hostile creatures
    STIMULUS_LIGHT,
    STIMULUS_COUNT
} Stimulus;

typedef enum Hours { HOURS_ALWAYS, HOURS_DAY, HOURS_NIGHT, HOURS_COUNT } Hours;

// A few blocks or items.
typedef struct Likings {
    int count;
    State items[MAX_LIKINGS];
} Likings;

typedef struct Behaviour {
    BehaviourKind kind;
    unsigned stimuli;
    Hours hours;
    int range;
    int every, lasts; // on average
    Likings blocks;   // at which it is done; none for anywhere
    int damage, warning;
    int leap; // the speed of a pounce, or of a habit's jump
    State missile;
} Behaviour;

typedef enum Habitat { HABITAT_LAND, HABITAT_WATER, HABITAT_CAVES, HABITAT_COUNT } Habitat;

// Where wild ones appear.
typedef struct Spawning {
    char planets[NOTE_SIZE]; // the names of types, each followed by a space; empty for all
    Habitat habitat;
    Hours hours;
    Likings ground; // none for any
    int weight;     // against the other kinds that could appear there
    int fewest, most;
} Spawning;

// What can be had of a living one, again and again.
typedef struct Produce {
    State item; // air for nothing
    int count, every;
    State tool; // with which a player takes it; air if it is dropped
} Produce;

typedef struct Species {
    char name[NAME_SIZE]; // with its namespace
    char title[NAME_SIZE];
    Temper temper;
    Locomotion moves;
    int health;
    int width, height; // of the box that moves among blocks
    int length;        // from nose to tail, for aiming at it
    int walk_speed, run_speed;
    int sight;
    bool fireproof;
    Likings food;
    bool tameable;
    bool talks; // using it is left to a mod
    int tether; // how far it wanders from where it was put; 0 for any distance
    int seat;   // the height at which a tame one bears a rider; 0 if it bears none
    Produce produce;
    int drop_count;
    Loot drops[MAX_DROPS];
    int spawning_count;
    Spawning spawnings[MAX_SPAWNINGS];
    int behaviour_count;
    Behaviour behaviours[MAX_BEHAVIOURS]; // the most urgent first
    char voice[2 * NAME_SIZE];            // what the full names of its sounds begin with
    struct CreatureModel *model;          // the content's own copy

    // Set by the registry.
    int index;
} Species;

bool likings_have(const Likings *likings, State item);

// The first of a kind, or NULL.
const Behaviour *species_behaviour(const Species *species, BehaviourKind kind);

// Whether it lives on a type of planet.
bool spawning_suits(const Spawning *spawning, const char *planet_type);
