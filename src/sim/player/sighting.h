// What anyone can see of a creature: all that a client knows of one.
#pragma once

#include "base/memory.h"
#include "content/species.h"
#include "space/space.h"

typedef struct Sighting {
    uint64_t id; // the entity's
    const Species *species;
    Vec3 soles;   // the centre of the underside of its box
    Vec3 up;      // an axis on the server; a climber's is the normal of what it clings to
    Vec3 heading; // a unit vector across `up`
    Vec3 gaze;    // a unit vector toward what it has noticed, or zero
    Vec3 velocity;
    Vec3 stride; // on a client: how the soles moved in the last tick
    bool on_ground;
    Activity activity;
    int activity_ticks; // since that began
    unsigned marks;
    int health; // less than before means that it has just been hurt
    int rider;  // a player, or -1
    char name[CREATURE_NAME_SIZE];
} Sighting;

typedef ARRAY(Sighting) Sightings;

// In a list that is by id: where one is or would go; and the one, or NULL.
size_t sightings_rank(const Sightings *sightings, uint64_t id);
Sighting *sightings_find(const Sightings *sightings, uint64_t id);

static inline bool sighting_has(const Sighting *seen, Mark mark) {
    return (seen->marks >> mark & 1) != 0;
}

// In blocks: what one of its species' sixteenths comes to.
static inline double sighting_unit(const Sighting *seen) {
    return (sighting_has(seen, MARK_YOUNG) ? YOUNG_SCALE : 1) / 16;
}
