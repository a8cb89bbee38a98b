// A player's record in a world file.
#pragma once

#include "sim/player/player.h"

json_t *player_to_json(const Player *player, const Content *content);
bool player_from_json(Player *player, json_t *json, const Content *content,
                      const StarSystem *system, Error *error);
