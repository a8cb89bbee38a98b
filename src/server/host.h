// What the program around a server does during its long commands. Any function may be NULL.
#pragma once

#include <stdbool.h>

typedef struct ServerHost {
    void *context;
    bool (*interrupted)(void *context);            // asked during a wait, which it ends
    bool (*progress)(void *context, double share); // of a large edit, which false cancels
    bool (*saving)(void *context, double share);   // of a save that a reply waits for
} ServerHost;
