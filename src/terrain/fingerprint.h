// Lets a client and a server check that they generate the same ground.
#pragma once

#include "terrain/universe.h"

// A hash of the bodies and of a few chunks of them, which is the same on every machine. It guards
// against mistakes, and not against a liar.
uint64_t universe_fingerprint(const Universe *universe);
