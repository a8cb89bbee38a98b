// What a block and a block state are. A state is 16 bits: a block, an orientation, a variant
// (a liquid's level, a paint's colour, a door's flags) and a combination of its own properties.
#pragma once

#include "content/properties.h"
#include "content/rules.h"
#include "space/orientation.h"
#include "space/space.h"

enum {
    STATE_AIR,
    STATE_UNREADABLE, // stands in for a stored chunk that cannot be read: solid and unbreakable
};

typedef enum Shape {
    SHAPE_NONE,
    SHAPE_CUBE,
    SHAPE_PAINT,
    SHAPE_LIQUID,
    SHAPE_PLANT,
    SHAPE_SLAB,
    SHAPE_STAIRS,
    SHAPE_FENCE,
    SHAPE_GATE,
    SHAPE_PANE,
    SHAPE_DOOR,
    SHAPE_TRAPDOOR,
    SHAPE_LADDER,
    SHAPE_TORCH,
    SHAPE_LANTERN,
    SHAPE_BED,
    SHAPE_BOXES, // is made of its own
    SHAPE_ITEM,  // is carried, and never in a cell
    SHAPE_COUNT
} Shape;

// How a block is drawn, in drawing order. Plants are cut-outs that are left out far away.
typedef enum Pass { PASS_OPAQUE, PASS_CUTOUT, PASS_PLANTS, PASS_TRANSLUCENT, PASS_COUNT } Pass;

// What a block does to light. Each kind also does what those before it do.
typedef enum Optics {
    OPTICS_CLEAR,
    OPTICS_SHADES, // hides the sky from the cells below
    OPTICS_HOLDS,  // is lit, but passes no light on
    OPTICS_OPAQUE, // is not lit
} Optics;

// What a block sounds like when it is dug, placed, walked on or swum in.
typedef enum Sound {
    SOUND_STONE,
    SOUND_WOOD,
    SOUND_EARTH,
    SOUND_GRASS,
    SOUND_GRAVEL,
    SOUND_SAND,
    SOUND_SNOW,
    SOUND_PLANT,
    SOUND_GLASS,
    SOUND_METAL,
    SOUND_WATER,
    SOUND_LAVA,
    SOUND_COUNT
} Sound;

extern const char *const SOUND_NAMES[SOUND_COUNT];

typedef enum TextureSlot {
    TEXTURE_TOP,
    TEXTURE_SIDE,
    TEXTURE_BOTTOM,
    TEXTURE_FRONT, // of SHAPE_BOXES, and of a cube that is `fronted`
    TEXTURE_SLOTS,
    TEXTURE_IN_USE = TEXTURE_TOP // of an item: the plates of armour, or a bow without its string
} TextureSlot;

// Variants. A liquid's is 0 at a source and grows as it thins; paint's is 0xRGB.
enum { LIQUID_SOURCE = 0, LIQUID_THINNEST = 7, LIQUID_FALLING = 8 };
enum { VARIANT_OPEN = 1, VARIANT_UPPER = 2, VARIANT_MIRRORED = 4 }; // doors, trapdoors and gates
enum { VARIANT_WALL = 1 };                                          // torches
// A cube with a front, and a bed, need not face any way, and are then 0. Such a cube has its front
// on all four sides, and such a bed is one block long.
enum { VARIANT_FACED = 1, VARIANT_HEAD = 2 }; // the second is the other half of a bed
enum { PAINT_WHITE = 0xfff };

enum { NAME_SIZE = 64, LIGHT_MAX = 15 };

typedef struct Liquid {
    int delay;           // ticks between steps of its flow
    int thinning;        // levels lost with each cell that it spreads
    bool renews;         // two sources make a third between them
    State hardens_to;    // what it becomes against another liquid; air if it stays
    uint32_t fog_colour; // 0xRRGGBB, seen from inside
    int fog_distance;    // blocks
} Liquid;

enum { SHAPE_MAX_PARTS = 9, PART_ALWAYS = DIRECTION_COUNT, SIXTEENTHS = 16 };

// A box of a shape in the model's axes, in sixteenths of a block.
typedef struct Part {
    uint8_t low[3], high[3];
    uint8_t link; // the side that must be linked for it to be there, or PART_ALWAYS
} Part;

// What may differ with a block's own properties.
typedef struct Guise {
    int textures[TEXTURE_SLOTS]; // for a door: upper half, lower half, edge
    int light;                   // the level that it gives off
    int box_count;               // 0 to have those of its shape
    Part boxes[SHAPE_MAX_PARTS];
    bool drops_other; // than itself
    int drop_count;
    Loot drops[MAX_DROPS];
} Guise;

// Each field that a pack decides has a row in schema.c.
typedef struct Block {
    char name[NAME_SIZE]; // with its namespace: "base:stone"
    char title[NAME_SIZE];
    Shape shape;
    Pass pass;
    Optics optics;
    OwnProperties properties;
    Guise *guises;   // one for each combination; the first is how it looks as an item
    uint32_t tint;   // 0xRRGGBB, multiplies the textures
    int frame_ticks; // for each frame of those that are animated; 0 for the usual time
    Sound sound;
    bool unbreakable;
    bool passable;      // whatever its shape
    bool falls;         // when there is nothing under it
    bool pillar;        // placed along the normal of the face that was clicked
    bool foliage;       // a cut-out that may be drawn solid far away
    bool fronted;       // a cube with a front
    bool lid;           // a chest whose top is shown lifted while it is open
    bool omit_defaults; // own properties are written only when they have another value
    State doubled;      // what two slabs in one cell become; air if they cannot share one
    bool stacks;        // a plant that may stand on another such, and joins it
    State submerged_in; // the liquid that shares its cell; air for none
    Liquid liquid;
    BlockRules rules;
    ItemRules item;
    char own_sound[2 *
                   NAME_SIZE]; // what the full names of its clips begin with; empty to use `sound`
    bool scripted;             // a script answers its use
    bool missing;              // it stands in for one whose mod is away

    // Set by the registry.
    int index;
    State first_state;
    int state_count;
    bool plain_cube; // alike on all sides, and so with no use for a stance
    bool station;    // some recipe is made at it

    unsigned watched; // on the server: a bit for each ScriptEventKind for which a script names it
} Block;

// The stance of a state that stands upright in whatever region it is in.
enum { STANCE_NATURAL = 0xff };

typedef struct StateInfo {
    const Block *block;
    const Guise *guise;
    uint16_t variant;
    uint8_t combination;
    uint8_t stance; // an Orientation, or STANCE_NATURAL
    uint8_t optics;
    uint8_t light;
    bool solid;       // stops a player
    bool replaceable; // placing and liquids take its cell
} StateInfo;

// How a state stands in a cell that `owner` orients.
static inline Orientation state_orientation(const StateInfo *info, Region owner) {
    return info->stance == STANCE_NATURAL ? orientation_upright(owner) : info->stance;
}
