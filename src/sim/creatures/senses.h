// What creatures can tell of the world round them. None of it waits for a chunk that is on its way.
#pragma once

#include "sim/creatures/context.h"

// Hunters keep out of lamplight of this level or more, and none appears in DIM_LIGHT.
enum { BRIGHT_LIGHT = 8, DIM_LIGHT = 4 };

// Whether lamps give a cell at least that level. If so, `lamp` is one of them.
bool sense_lamplight(const Volume *volume, Cell cell, int level, Cell *lamp);

// How many opaque blocks are over a cell, in the 24 above it; -1 if that cannot be known yet.
int sense_roof(const Volume *volume, Cell cell);

bool sense_hours(const CreatureContext *context, int body, Cell cell, Hours hours);

// Whether no solid is between two points.
bool sense_line(const Volume *volume, Vec3 from, Vec3 to);

// The living creatures within a distance, by id. The list lasts until the next call.
const EntityList *sense_creatures(const CreatureContext *context, int body, Vec3 point,
                                  double distance);

// Someone as a creature finds them.
typedef struct Quarry {
    Vec3 soles, centre;
    double radius;
} Quarry;

// False if they are gone, dead or on another body.
bool sense_target(const CreatureContext *context, int body, Target target, Quarry *quarry);

// The owner of a tame one, if they are online.
const Player *sense_owner(const CreatureContext *context, const Creature *creature);

static inline Target target_player(const Player *player) { return (Target){player->id + 1, 0}; }
static inline bool target_is_someone(Target target) {
    return target.player != 0 || target.creature != 0;
}

static inline double distance_between(Vec3 a, Vec3 b) { return vec3_length(vec3_sub(a, b)); }
