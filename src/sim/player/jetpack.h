// Flight as a survival player earns it. A jetpack burns fuel only below space, and with none left
// it lets its wearer down gently. Without a drive it cannot leave a planet and its moons.
#pragma once

#include "sim/player/player.h"

enum { LACKS_JETPACK = 1 << 0, LACKS_FUEL = 1 << 1, LACKS_DRIVE = 1 << 2 };

// What keeps the player from flying to `body`, or with NO_BODY from flying at all. A creative
// player lacks nothing.
unsigned flight_lacks(const Player *player, const Content *content, const StarSystem *system,
                      int body);

// Whether that is nothing; if not, the message names the first.
bool player_can_fly(const Player *player, const Content *content, const StarSystem *system,
                    int body, Error *error);

// Ticks of thrust, in the tank and in the backpack.
int64_t player_fuel(const Player *player, const Content *content);

// Before a tick of movement: burns fuel, and puts the limits on the airspace.
void jetpack_tick(Player *player, const Content *content, const StarSystem *system, Airspace *air);
