// The state of one creature. sim/creatures has its rules.
#pragma once

#include "content/species.h"
#include "sim/movement/motion.h"

// Where a creature can stand: a cell, and which way is up there.
typedef struct Place {
    Cell cell;
    uint8_t up;   // a Direction
    uint8_t lift; // of its soles above the cell's floor, in sixteenths
} Place;

typedef struct RouteStep {
    Place place;
    Cell turn;  // the cell in which it takes up that place's up, if its own differs
    bool jumps; // to get there
} RouteStep;

enum { PATH_LENGTH = 24 };

// A walker and a climber follow waypoints. A flier and a swimmer make straight for `goal`.
typedef struct Route {
    int count, next; // it has arrived when they are equal
    int patience;    // ticks until it gives up reaching the next
    double speed;
    Vec3 goal;
    double near;   // enough to the goal
    bool queued;   // for a search
    int failures;  // searches in a row that found no way
    int64_t retry; // the tick before which it starts no search
    RouteStep steps[PATH_LENGTH];
} Route;

// A player or a creature. All zero is nobody.
typedef struct Target {
    int player; // their id plus one
    uint64_t creature;
} Target;

// What it has in mind. None of this is saved.
typedef struct Mind {
    uint64_t random;
    int behaviour; // the one that it is following, plus one
    int phase;
    int64_t until; // when that phase ends
    Target target; // of that behaviour
    Target foe;    // who hurt it or its herd
    Vec3 danger;   // where that, or what it flees, was
    int64_t alarmed_until;
    uint64_t hunter; // the nearest, when it last looked round
    Vec3 home;       // that a tame one stays near
    Cell spot;       // where it sleeps, grazes, perches or performs its habit
    Vec3 gaze;
    bool faces;   // it turns its whole body to its gaze
    bool landed;  // a flier that is not flying
    bool hit;     // its blow has landed
    int stunned;  // ticks for which it is only thrown
    int exposure; // thoughts for which it has been out of its water, or in the sun
    Route route;
    int64_t ready[MAX_BEHAVIOURS]; // when each behaviour may start again
} Mind;

// Times are ticks of the world, so they pass while it is far from everyone. What each tick reads
// of one that rests comes first, to share a line of the cache.
typedef struct Creature {
    const Species *species; // NULL while its mod is away: it then does nothing, and is not seen
    int health;

    // These are not saved.
    int rider; // a player, or -1
    Activity activity;
    int64_t activity_since;
    int64_t awake_until; // 0 while it sleeps for want of players nearby
    int64_t slept_at;    // when it last began to
    uint64_t footing;    // the volume's revision when it last made sure of that, plus one; or 0

    char kind[NAME_SIZE];
    char name[CREATURE_NAME_SIZE];
    char owner[CREATURE_NAME_SIZE]; // a player's name, if it is tame
    int trust;                      // how often it was fed while wild
    bool kept;                      // someone has had to do with it, so it is never forgotten
    bool penned; // it was lured to `pen`, or met a fence there, and is kept until it strays
    Vec3 pen;
    bool tethered; // to `post`, where it was put
    Vec3 post;
    bool sitting; // it was told to stay
    int64_t grown_at, produce_at, breeds_at, loves_until;
    Motion
        motion; // `pose.region` is its up, which for a climber may be any. Only the pose is saved

    bool has_clearance;
    Box clearance; // the cells that its box is in, if none is solid or liquid and it is borne there
    Physique physique;
    Mind mind;
} Creature;

// The bytes at its start that hold all that is saved.
#define CREATURE_SAVED_SIZE offsetof(Creature, motion.velocity)

// A wild adult at rest, with its soles at a place. The caller frees it, or gives it to an entity.
Creature *creature_create(const Species *species, Vec3 soles, Direction up, Vec3 heading);

// With thousands awake, a tick's time goes to waiting for memory. This starts to fetch what is read
// of one that moves, or is looked at.
static inline void creature_prefetch(const Creature *creature) {
    enum { CACHE_LINE = 64 };
    __builtin_prefetch(creature);
    for (size_t at = offsetof(Creature, name); at < offsetof(Creature, mind.route.steps[4]);
         at += CACHE_LINE)
        __builtin_prefetch((const char *)creature + at);
}

static inline bool creature_is_tame(const Creature *creature) { return creature->owner[0] != '\0'; }

static inline bool creature_is_kept(const Creature *creature) {
    return creature->kept || creature->penned;
}

// Whether it is in the world for others to meet.
static inline bool creature_is_alive(const Creature *creature) {
    return creature != NULL && creature->species != NULL && creature->health > 0;
}
