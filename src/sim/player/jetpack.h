// Flight as a survival player earns it. A jetpack burns fuel only below space, and with none left
// it lets its wearer down gently. Without a drive it cannot leave a planet and its moons.
#pragma once

#include "sim/player/player.h"

// Whether the player may fly to `body`, or with NO_BODY just fly. A creative player always may.
bool player_can_fly(const Player *player, const Content *content, const StarSystem *system,
                    int body, Error *error);

// Ticks of thrust, in the tank and in the backpack.
int64_t player_fuel(const Player *player, const Content *content);

// Before a tick of movement: burns fuel, and puts the limits on the airspace.
void jetpack_tick(Player *player, const Content *content, const StarSystem *system, Airspace *air);
