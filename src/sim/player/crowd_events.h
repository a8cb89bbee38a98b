// Follows the events of all the players in a crowd, as a cursor follows one player's.
#pragma once

#include "sim/player/player.h"

// A cursor for each player, by id. All zero has followed nobody, and will skip what has happened so
// far; so does one whose `count` is set to 0.
typedef ARRAY(uint64_t) CrowdCursor;

// The next event within `radius` of a place, or NULL. `*index` starts at 0 for each reading.
const Event *crowd_next_event(CrowdCursor *cursor, Crowd crowd, size_t *index, int body, Vec3 place,
                              double radius);
