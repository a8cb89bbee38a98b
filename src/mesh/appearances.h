// An appearance is a block state stood up in a region: all that the mesher needs to know of a cell,
// in 16 bits that answer the common questions without a table.
//
//   1... .... .... ....   an opaque cube
//   01tb bbbb bbbb buuu   a cube that is seen through: t translucent, b which block, u its up
//   001b bbbb 0uuu llll   a liquid: b which, u its up, l its level
//   001b bbbb 1sss ssss   a source of that liquid with the shape s submerged in it
//   000. .... .... ....   any other shape; 0 is air
#pragma once

#include "content/content.h"
#include "content/face.h"

typedef uint16_t Appearance;

enum {
    APPEARANCE_AIR = 0,
    APPEARANCE_SUBMERGED = 0x80,
    APPEARANCE_LIQUID = 0x2000,
    APPEARANCE_CUTOUT = 0x4000,
    APPEARANCE_TRANSLUCENT = 0x6000,
    APPEARANCE_OPAQUE = 0x8000
};

// The bits that tell appearances apart: at all, by kind, as see-through blocks, and as liquids.
enum {
    APPEARANCE_WHOLE = 0xffff,
    APPEARANCE_KIND = 0xe000,
    APPEARANCE_WHICH_CUBE = 0xfff8,
    APPEARANCE_WHICH_LIQUID = 0xff00
};

static inline bool appearance_is_opaque(Appearance appearance) {
    return appearance >= APPEARANCE_OPAQUE;
}
static inline bool appearance_is_cube(Appearance appearance) {
    return appearance >= APPEARANCE_CUTOUT;
}
static inline bool appearance_is_liquid(Appearance appearance) {
    return (appearance & APPEARANCE_KIND) == APPEARANCE_LIQUID;
}
static inline bool appearances_same_liquid(Appearance liquid, Appearance other) {
    return ((liquid ^ other) & APPEARANCE_WHICH_LIQUID) == 0;
}
static inline int appearance_liquid_level(Appearance liquid) {
    return (liquid & APPEARANCE_SUBMERGED) != 0 ? LIQUID_SOURCE : liquid & 15;
}

// A cube's face is hidden by an opaque neighbour, and by more of the same block.
static inline bool cube_face_shows(Appearance cube, Appearance neighbour) {
    return !appearance_is_opaque(neighbour) && ((cube ^ neighbour) & APPEARANCE_WHICH_CUBE) != 0;
}

typedef struct AppearanceInfo {
    uint32_t first_face;
    uint8_t face_count;
    uint8_t pass;
    bool takes_links;
    Appearance submerged; // the shape that is in a liquid, or air
} AppearanceInfo;

// Built once from the content; any thread may read it.
typedef struct AppearanceTable {
    Appearance *of_state[DIRECTION_COUNT]; // by the region that owns the cell
    AppearanceInfo infos[1 << 16];
    ARRAY(Face) faces;
    // From the opaque cells among the nine before a face (bit 3 dv + du) to its four occlusions.
    uint8_t occlusions[1 << 9];
} AppearanceTable;

// One entry of `occlusions`.
uint8_t occlusions_of(unsigned opaque);

AppearanceTable *appearance_table_create(const Content *content, Error *error);
void appearance_table_destroy(AppearanceTable *table);
