// Finding the addresses of a name, on a thread of its own, since the system may take long and
// cannot be interrupted.
#pragma once

#include "net/system_socket.h"

typedef struct Lookup Lookup;

// Numbers are known at once.
Lookup *lookup_start(const HostPort *place);

// NULL until it has finished; then the addresses, which may be none.
const Addresses *lookup_result(Lookup *lookup);

// It never waits: one that is under way is left to end by itself. Takes NULL.
void lookup_free(Lookup *lookup);
