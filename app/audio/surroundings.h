// Finds the liquids, the fires and the shelter around the listener. Only chunks that are in memory
// are read.
#pragma once

#include "client/client.h"

// The open surfaces of one kind of liquid.
typedef struct LiquidSound {
    double loudness; // 1 when afloat on a sea
    Vec3 toward;     // in the body's axes: of length 1 if all lies one way, shorter if all around
} LiquidSound;

typedef struct NearbySounds {
    LiquidSound water, lava;
    LiquidSound fire; // of furnaces, each of which counts as a patch of a sea
    double exposure;  // to the wind: 0 in a cave, 1 in the open
} NearbySounds;

// Reads some thousands of cells. The exposure stays as it was where the light is not known yet.
void surroundings_scan(NearbySounds *nearby, const Client *client, Vec3 listener);

// The liquid that a point is under, or NULL.
const Block *surroundings_liquid_at(const Volume *volume, Vec3 point);
