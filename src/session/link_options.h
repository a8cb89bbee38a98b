// How a link within one process behaves. All zero passes the structs themselves, at once; the rest
// is for trying the game as it is over a network.
#pragma once

#include <stdbool.h>

typedef struct LinkOptions {
    bool encodes; // everything goes through the protocol's bytes
    int delay;    // ticks, each way
} LinkOptions;
