// How much more memory the operating system would give this process.
#pragma once

#include <stdbool.h>

// In bytes: the least that is left under its own limits, those of its control groups and the
// machine's. `in_pieces` counts the gaps in the heap too, which serve only small allocations.
double system_memory_left(bool in_pieces);

// The C library sets 64 MiB of addresses aside for each thread that allocates. Under a limit on
// addresses this makes threads share them, so that most of the limit is left for use. A program
// calls it before it starts a thread.
void system_memory_fit_limit(void);
