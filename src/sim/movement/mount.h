// Riding. A rider and their mount move as one tall box, by the rider's commands, so that riding is
// predicted like any other move. The creature is put under them afterwards.
#pragma once

#include "sim/movement/motion.h"

// In sixteenths: the lowest and the highest seat that can be ridden, and the greatest pace.
enum { LOWEST_SEAT = 12, HIGHEST_SEAT = 40, FASTEST_PACE = 24 * 16 };

// Blocks: from a seat to the top of the rider's head, and the tallest that any player's box is.
#define RIDER_HEIGHT 1.25
#define HEIGHT_GREATEST (HIGHEST_SEAT / 16.0 + RIDER_HEIGHT)

// Of a rider and their mount together.
static inline double mount_height(const Mount *mount) { return mount->seat / 16.0 + RIDER_HEIGHT; }

Physique mount_physique(const Mount *mount);

// Seats the player on a mount that stands at `soles`. False, with no change, if there is no room.
bool mount_take(Motion *motion, const Volume *volume, Mount mount, Vec3 soles, Region region);

// Sets them down beside it if there is ground there, and else where it stands.
void mount_leave(Motion *motion, const Volume *volume);
