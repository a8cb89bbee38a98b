// Draws structures into a chunk, and into a sample of the land from afar. Each cell depends on the
// structure and on its own column alone, so the order of generation does not matter.
#pragma once

#include "terrain/coarse.h"
#include "terrain/stack.h"
#include "terrain/structures/atlas.h"

// Gives the stacks over a chunk's footprint in a region, row by row. They last until the next call.
typedef struct StackSource {
    void *context;
    const Stack *(*fetch)(void *context, Column place);
} StackSource;

void structures_draw(StructureAtlas *atlas, Cell place, StackSource source,
                     State states[CHUNK_CELLS]);

// `place` is a sample's, as in coarse.h.
void structures_draw_far(StructureAtlas *atlas, int level, Cell place, State states[SAMPLE_CELLS]);
