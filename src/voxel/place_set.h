// A set of chunks' places. It keeps a bit for each in a cube of 4 x 4 x 4, so a large building of
// many chunks takes little time and memory. All zero is empty.
#pragma once

#include "voxel/chunk.h"

typedef struct PlaceSet {
    Map cubes;
    size_t count; // of places
} PlaceSet;

void place_set_free(PlaceSet *set);

bool place_set_has(const PlaceSet *set, Cell place);
void place_set_add(PlaceSet *set, Cell place);

// Steps through them from `*cursor` = 0, while the set does not change.
bool place_set_next(const PlaceSet *set, size_t *cursor, Cell *place);
