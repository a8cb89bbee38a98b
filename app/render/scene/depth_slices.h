// No depth buffer can tell a block at arm's length from a moon. So a picture is cut into slices,
// one for each body in sight and two for the player's own. Each is drawn in its body's frame, with
// its own near and far planes and its own part of the depth buffer's range.
#pragma once

#include "render/view/frame.h"

typedef struct DepthSlice {
    Frame frame;
    bool innermost; // it has the chunks around the player
    bool outermost; // no slice of the same body is behind it
} DepthSlice;

typedef struct DepthSlices {
    int count;
    DepthSlice items[MAX_BODIES + 1]; // nearest first
} DepthSlices;

// `own` is the picture in the frame of the player's body. Each slice's frame is placed.
void depth_slices_cut(DepthSlices *slices, const Frame *own);

// A slice in front of all the others, for the player alone. `inner` is the innermost.
DepthSlice depth_slice_foreground(const DepthSlice *inner, int field_of_view);
