// Sky light and block light. Both lose a level with each step, so the light in a box depends only
// on the blocks within LIGHT_REACH of it and on the sky map. It is flooded from those alone, 64
// cells to a word, and so cannot depend on the order in which chunks were loaded or edited.
#pragma once

#include "light/sky_map.h"

// Sky light in the low four bits, block light in the high four. It is exposure, not brightness:
// the time of day is applied when drawing. Opaque cells hold 0.
typedef uint8_t Light;

static inline int light_sky(Light light) { return light & 15; }
static inline int light_block(Light light) { return light >> 4; }

// All that a flood reads; a snapshot, which any thread may use.
typedef struct LightInput {
    Box cells; // to be lit, within the padded box of the chunk in the middle
    Neighbourhood around;
    SkyWindow sky;
} LightInput;

// Loads what is missing. Release `input->around` afterwards.
void light_input_take(LightInput *input, Volume *volume, SkyMap *sky, Cell place, Box cells);

// Whether a change can alter any light.
bool light_follows(const Content *content, const Change *change);

// Working memory for one thread.
typedef struct Flood Flood;

Flood *flood_create(const Content *content);
void flood_destroy(Flood *flood);

// Rewrites the input's cells in a padded array and leaves the rest alone.
// True if all of those that are not opaque have full sky light and no block light.
bool flood_light(Flood *flood, const LightInput *input, Light light[PADDED_CELLS]);
