// The one way in which anything moves among blocks: as a box, first along its up and then across.
// movement.h sets the velocity from commands, and drift.h from gravity alone.
#pragma once

#include "sim/movement/border.h"

// Moves it by a tick of its velocity, and takes from that velocity whatever blocks or borders stop.
// Sets `on_ground` and `against`. What is `sneaking` does not walk off an edge.
void box_move(Motion *motion, const Volume *volume, Borders borders, bool sneaking);
