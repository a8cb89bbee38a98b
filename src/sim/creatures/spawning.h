// Where and when wild creatures appear: round each player, up to a number for each niche, and
// mostly out of their sight. Private to this module.
#pragma once

#include "sim/creatures/context.h"

// Called twice a second for each player, with the creatures that are awake round them.
void spawning_try(const CreatureContext *context, const Player *player, const EntityList *near);

// Whether it appears in the open only at night.
bool spawning_is_nocturnal(const Species *species);
