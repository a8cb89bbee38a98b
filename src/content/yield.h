// The items that a block gives when it is dug or broken.
#pragma once

#include "content/content.h"

// In place of luck, for whoever only predicts: the least that is certain.
enum { NO_LUCK = 0 };

// The same luck and cell give the same stacks, none of which is empty. Returns how many.
int state_yield(const Content *content, State state, uint64_t luck, Cell cell,
                Amount stacks[MAX_DROPS]);

// The same, of a list of drops.
int loot_yield(const Content *content, const Loot *drops, int drop_count, uint64_t luck, Cell cell,
               Amount stacks[MAX_DROPS]);

// Each item that it can give. Returns how many.
int state_possible_yield(const Content *content, State state, State items[MAX_DROPS]);
