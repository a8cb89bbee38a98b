// Items that work on blocks without being blocks: a hoe, seeds, and buckets. What they do is
// planned as a placing or a dig, so it is predicted, refused and undone as those are.
#pragma once

#include "sim/player/plan.h"

bool item_works_on_blocks(const Content *content, State item);

// For such an item in hand. It sets the plan's kind, face and writes.
bool item_use_plan(const Player *player, const Volume *volume, Plan *plan, Error *error);

// Whether the plan fills or empties a bucket, which a held button must not do by turns.
bool item_use_is_of_bucket(const Plan *plan, const Player *player, const Content *content);

// Changes what the player carries for such a plan. Returns what they have no room for.
Slot item_use_exchange(const Plan *plan, Player *player, const Content *content);
