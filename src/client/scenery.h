// The meshes of all that a player can see, kept up with their eye and with the client's blocks.
// A game calls scenery_stream once a frame, and so never waits for a chunk.
#pragma once

#include "base/progress.h"
#include "client/view.h"

typedef struct Scenery Scenery;

const AppearanceTable *scenery_appearances(const Scenery *scenery);

// Takes in finished work and hands out more, for about `seconds`. Returns how many views are not
// yet up to date.
int scenery_stream(Scenery *scenery, double seconds);

// Waits until the views of the chunks within `radius` blocks are up to date.
void scenery_settle(Scenery *scenery, double radius);

// Waits until all bodies are shown whole, and in full detail within `radius` blocks.
void scenery_settle_picture(Scenery *scenery, double radius);

// The same for all that is in sight, which can take long enough to want cancelling.
bool scenery_settle_all(Scenery *scenery, Progress progress, Error *error);

// Nearest first; valid until the client is next used. What is shown is chosen by scenery_stream and
// scenery_settle_picture.
View *const *scenery_views(const Scenery *scenery, size_t *count);
FarView *const *scenery_far_views(const Scenery *scenery, int body, size_t *count);

// The light within the player's reach, as the meshes have it; `otherwise` if it is not known there.
Light scenery_light_nearby(const Scenery *scenery, Cell cell, Light otherwise);

// As sky_map_height, on the body that is shown.
int scenery_shade_height(const Scenery *scenery, Column column);

// Compares each view that has been built with a rebuild from nothing.
void scenery_verify(Scenery *scenery, int *compared, int *mismatches);
