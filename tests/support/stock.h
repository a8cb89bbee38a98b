// Three kinds of item that players handle at random, and a count of them wherever they are.
#pragma once

#include "base/hash.h"
#include "client/client.h"
#include "sim/tick/sim.h"

enum { STOCK_ITEMS = 3 };

extern const char *const STOCK_NAMES[STOCK_ITEMS];

typedef struct Stock {
    int64_t counts[STOCK_ITEMS];
} Stock;

// In backpacks, in containers, lying about, and as blocks in some rooms at home. Any other item
// fails the test.
Stock stock_count(const Sim *sim, const Box *rooms, int room_count);

bool stock_equal(Stock a, Stock b);

// Now and then sorts, throws, picks what to place, or changes the command that the player is to
// move by. True if it sorted in a container.
bool stock_handle(Client *client, Random *random, Command *command);
