// Which names of other players and of creatures a picture shows. They fade with distance. Through
// blocks a player's shows faintly, and only from nearby.
#pragma once

#include "render/players/remote_players.h"

void picture_names_list(const RemotePlayers *players, const Frame *frame, double early,
                        NameTags *tags);
