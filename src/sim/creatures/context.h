// The world as creatures have it, and what they do to it that is not theirs to carry out.
#pragma once

#include "base/hash.h"
#include "sim/blocks/grid.h"
#include "sim/entities/entities.h"
#include "sim/player/player.h"

typedef enum IncidentKind {
    INCIDENT_BLOW,  // at the player `target`, along `along`
    INCIDENT_SHOT,  // of `item`, from `from` at `along`, which is a point
    INCIDENT_HABIT, // was performed at `from`
    INCIDENT_BIRTH,
    INCIDENT_HARM, // by `target`, if by anyone
    INCIDENT_DEATH,
} IncidentKind;

typedef struct Incident {
    IncidentKind kind;
    EntityId creature;
    Target target;
    int damage;
    State item;
    Vec3 from, along;
} Incident;

typedef struct Prowler {
    EntityId id;
    int body;
    Vec3 position;
} Prowler;

// What is kept from tick to tick. All zero is ready for use.
typedef struct Population {
    // The name of each body's type; NULL where no wild ones appear. Set by whoever makes the world.
    const char *planet_types[MAX_BODIES];

    bool counted;              // `all` has those that were loaded
    bool was_peaceful;         // in the last tick
    ARRAY(EntityId) all;       // of which some may be gone
    size_t visited;            // of those, in the present round
    ARRAY(EntityId) awake;     // likewise
    ARRAY(EntityId) searchers; // who wait for a path, the first first
    struct PathSearch *search; // the first's, while it is under way
    int64_t places_searched;   // since the world was opened
    ARRAY(const Player *) online;
    ARRAY(Prowler) hunters; // those that are awake, as of the last half second
    EntityList nearby;      // for whoever needs a list for a moment
    EntityList ticking;     // those that are awake, during their tick

    ARRAY(Incident) incidents; // whoever carries them out empties it
} Population;

typedef struct CreatureContext {
    Population *population;
    Entities *entities;
    const Grid *grids; // by body
    const StarSystem *system;
    Crowd crowd;
    int64_t tick, clock;
    uint64_t seed;
    bool peaceful;
} CreatureContext;

static inline const Volume *context_volume(const CreatureContext *context, int body) {
    return context->grids[body].volume;
}

// From the creature's own stream, which follows from the world's seed.
static inline double creature_chance(Creature *creature) {
    Random random = {creature->mind.random};
    double chance = random_unit(&random);
    creature->mind.random = random.state;
    return chance;
}

// Each part is from -1 to 1.
static inline Vec3 random_way(Random *random) {
    Vec3 way;
    for (int axis = 0; axis < 3; axis++) way.axis[axis] = 2 * random_unit(random) - 1;
    return way;
}

static inline Vec3 creature_random_way(Creature *creature) {
    Random random = {creature->mind.random};
    Vec3 way = random_way(&random);
    creature->mind.random = random.state;
    return way;
}

static inline Vec3 creature_up(const Creature *creature) {
    return direction_vector(creature->motion.pose.region);
}

static inline void creature_show(Creature *creature, Activity activity, int64_t tick) {
    if (creature->activity != activity) creature->activity_since = tick;
    creature->activity = activity;
}

static inline bool creature_is_hunter(const Creature *creature) {
    return creature_is_alive(creature) && creature->species->temper == TEMPER_HOSTILE &&
           !creature_is_tame(creature);
}
