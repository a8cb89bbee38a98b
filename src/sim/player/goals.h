// The goals that lead a survival player on.
#pragma once

#include "sim/player/player.h"

bool goal_applies(const Goal *goal, const StarSystem *system);

// The first that applies and has not been reached, or NULL.
const Goal *player_next_goal(const Player *player, const Content *content,
                             const StarSystem *system);

void player_note_goals(Player *player, const Content *content, const StarSystem *system);
