// A look is a block state stood up in a region: all that the mesher needs to know of a cell, in 16
// bits that answer the common questions without a table.
//
//   1... .... .... ....   an opaque cube
//   01tb bbbb bbbb buuu   a cube that is seen through: t translucent, b which block, u its up
//   001b bbbb buuu llll   a liquid: b which, u its up, l its level
//   000. .... .... ....   any other shape; 0 is air
#pragma once

#include "content/content.h"
#include "mesh/face.h"

typedef uint16_t Look;

enum {
    LOOK_AIR = 0,
    LOOK_LIQUID = 0x2000,
    LOOK_CUTOUT = 0x4000,
    LOOK_TRANSLUCENT = 0x6000,
    LOOK_OPAQUE = 0x8000
};

// The bits that tell looks apart: at all, by kind, as see-through blocks, and as liquids.
enum {
    LOOK_WHOLE = 0xffff,
    LOOK_KIND = 0xe000,
    LOOK_WHICH_CUBE = 0xfff8,
    LOOK_WHICH_LIQUID = 0xff80
};

static inline bool look_is_opaque(Look look) { return look >= LOOK_OPAQUE; }
static inline bool look_is_cube(Look look) { return look >= LOOK_CUTOUT; }
static inline bool look_is_liquid(Look look) { return (look & LOOK_KIND) == LOOK_LIQUID; }
static inline bool looks_same_liquid(Look liquid, Look other) {
    return ((liquid ^ other) & LOOK_WHICH_LIQUID) == 0;
}
static inline int look_liquid_level(Look liquid) { return liquid & 15; }

// A cube's face is hidden by an opaque neighbour, and by more of the same block.
static inline bool cube_face_shows(Look cube, Look neighbour) {
    return !look_is_opaque(neighbour) && ((cube ^ neighbour) & LOOK_WHICH_CUBE) != 0;
}

typedef struct LookInfo {
    uint32_t first_face;
    uint8_t face_count;
    uint8_t pass;
    bool takes_links;
} LookInfo;

// Built once from the content; any thread may read it.
typedef struct LookTable {
    Look *of_state[DIRECTION_COUNT]; // by the region that owns the cell
    LookInfo infos[1 << 16];
    ARRAY(Face) faces;
    // From the opaque cells among the nine before a face (bit 3 dv + du) to its four occlusions.
    uint8_t occlusions[1 << 9];
} LookTable;

// One entry of `occlusions`.
uint8_t occlusions_of(unsigned opaque);

LookTable *look_table_create(const Content *content, Error *error);
void look_table_destroy(LookTable *table);
