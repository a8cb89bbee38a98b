// What the renderer gives up when the GPU runs out of memory. Each time it tells the
// player, by a notice.
#pragma once

#include "client/client.h"

// All zero is none.
typedef struct MemoryFallback {
    double refused_pixels; // of the least picture that could not have the high preset; or 0
    int crowded_frames;    // in a row, in which some quads found no room
    int told_view;         // the view distance that was last brought in to
} MemoryFallback;

bool memory_fallback_allows_high(const MemoryFallback *fallback, double pixels);
void memory_fallback_refuse_high(MemoryFallback *fallback, Client *client, double pixels);

// After each frame. If quads go on finding no room, it brings the view distance in and is true.
bool memory_fallback_follow_quads(MemoryFallback *fallback, Client *client, bool crowded);

void memory_fallback_refuse_model(Client *client);
