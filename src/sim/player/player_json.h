// A player as a world file keeps them. Their name is their row's.
#pragma once

#include "sim/player/player.h"

json_t *player_to_json(const Player *player, const Content *content);
bool player_from_json(Player *player, const char *name, json_t *json, const Content *content,
                      const StarSystem *system);
