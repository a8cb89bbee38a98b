// Where those near a player have been in the last second, so that a click can be judged against
// what its player saw. It is not saved. All zero is empty.
#pragma once

#include "base/map.h"
#include "sim/player/aiming.h"

// Ticks. A player whose picture is older than this must lead their target.
enum { TRAIL_TICKS = TICKS_PER_SECOND };

typedef struct Trails {
    Map by_target;
} Trails;

void trails_free(Trails *trails);

// Notes where a creature or a player is at `who.moment`, which has come in the world's `tick`.
void trails_note(Trails *trails, Aimed who, int body, const HitBox *box, int64_t tick);

// Where they were at that moment or just before; NULL if that is not known, or too long ago.
const HitBox *trails_find(const Trails *trails, Aimed who, int body, int64_t tick);

// Forgets those of whom nothing has been noted of late.
void trails_prune(Trails *trails, int64_t tick);
