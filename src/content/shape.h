// The shapes that blocks come in: which states each has, and the boxes that it is made of.
// The same boxes are drawn, collided with and picked; only a gate is met as one whole box.
#pragma once

#include "content/block.h"

typedef enum Freedom {
    FREEDOM_NONE,   // always natural
    FREEDOM_UP,     // natural, or one of six ups
    FREEDOM_FACING, // one of the 24 orientations
} Freedom;

enum { SHAPE_MAX_FLAGS = 3 };

typedef struct ShapeInfo {
    const char *name;
    Freedom freedom;
    int variants;
    const char *flags[SHAPE_MAX_FLAGS]; // the names of the variant's bits, if it is made of flags
    bool solid;
    bool links; // reaches out to its neighbours
} ShapeInfo;

const ShapeInfo *shape_info(Shape shape);

// Whether a block has states that face some way, beside those that do not.
bool block_may_face(const Block *block);

// As those of its shape, but for that.
int block_variants(const Block *block);
Freedom block_freedom(const Block *block, int variant);

// Doors and long beds take two cells. The second half is the upper one, or the head.
bool state_is_half(const StateInfo *info);
bool half_is_second(const StateInfo *half);
Direction half_other_side(const StateInfo *half);
int half_other_variant(const StateInfo *half);

// Returns how many parts there are.
int shape_parts(Shape shape, int variant, const Guise *guise, Part parts[SHAPE_MAX_PARTS]);

// Whether a fence or pane reaches out to this neighbour.
bool state_takes_links(const StateInfo *info);

// A state's boxes within the unit cell, in the body's axes. `links` has a bit for each direction
// whose neighbour takes links. Returns how many there are.
int state_bounds(const StateInfo *info, Region owner, unsigned links,
                 Bounds bounds[SHAPE_MAX_PARTS]);

// Whether the state hangs on or stands on a neighbour, and on which side that is.
bool state_support(const StateInfo *info, Region owner, Direction *side);

// Whether that neighbour is of a kind to hold it.
static inline bool state_bears(const StateInfo *support, const StateInfo *info) {
    return support->solid || (support->block->stacks && info->block->stacks);
}
