// Kinds of structure, as docs/structures.md describes them. They are read from a world's terrain
// tables, and never change afterwards. A piece is modelled with its up along +Y.
#pragma once

#include "content/content.h"

enum {
    MAX_STRUCTURE_KINDS = 128,
    MAX_KIND_PIECES = 64,
    MAX_PLACED_PIECES = 160,
    MAX_JOINTS = 32, // of a piece
    MAX_VARIANT_LISTS = 8,
    PIECE_MAX_SIDE = 128,
    PIECE_MAX_CELLS = 1 << 19,
    SYMBOL_COUNT = 128, // they are ASCII
    BLANK_SYMBOL = ' ',
    NO_POOL = -1,
};

typedef struct IntRange {
    int least, most;
} IntRange;

enum { MIX_MAX_STATES = 8 };

// Weighted states; none if `count` is 0.
typedef struct BlockMix {
    int count;
    State states[MIX_MAX_STATES];
    int totals[MIX_MAX_STATES]; // of the weights so far
} BlockMix;

typedef struct LootTable {
    int count;
    Loot entries[];
} LootTable;

// What a character of a piece stands for. Each pointer may be NULL.
typedef struct Symbol {
    BlockMix blocks, closed;
    const char *marker, *creature, *joint;
    const LootTable *loot;
    int pool;   // that its joint draws from, or NO_POOL
    int facing; // a Direction, or -1
    double chance;
    bool required, aligned, dry;
} Symbol;

typedef struct Legend {
    const Symbol *symbols[SYMBOL_COUNT]; // NULL for those that it lacks
} Legend;

// A cell of a piece that is more than a block.
typedef struct PieceMark {
    Cell cell;
    Direction facing;
    const Symbol *symbol;
} PieceMark;

// How a piece meets the land.
typedef enum Footing {
    FOOTING_LEVEL,
    FOOTING_FOLLOW,
    FOOTING_PIERS,
    FOOTING_BURIED,
    FOOTING_NONE,
    FOOTING_INSIDE,
    FOOTING_UNSAID
} Footing;

typedef struct PieceKind {
    const char *name;
    uint64_t pools; // a bit for each
    int weight, least, most, after;
    Cell size, origin; // the origin is in the floor
    IntRange stretch;  // `most` is -1 if it has none
    Footing footing;
    char foundation; // a symbol, perhaps the blank
    bool lasts;
    char *cells; // by piece_index
    Legend legend;
    ARRAY(PieceMark) joints;
    ARRAY(PieceMark) marks; // markers, creatures and loot
} PieceKind;

static inline int piece_index(const PieceKind *piece, Cell cell) {
    return (cell.y * piece->size.z + cell.z) * piece->size.x + cell.x;
}

static inline bool piece_stretches(const PieceKind *piece) { return piece->stretch.most >= 0; }

typedef enum AnchorKind {
    ANCHOR_SURFACE,
    ANCHOR_UNDERGROUND,
    ANCHOR_SEABED,
    ANCHOR_EDGE,
    ANCHOR_CORNER,
    ANCHOR_CORE,
    ANCHOR_KINDS
} AnchorKind;

typedef enum BodyClass {
    BODY_IS_HOME,
    BODY_IS_FLAT,
    BODY_IS_PLANET,
    BODY_IS_MOON,
    BODY_CLASSES
} BodyClass;

// Where a kind or a variant of it belongs.
typedef struct Preference {
    json_t *planets; // a list of names, or NULL for all
    BlockMix tops;   // of the ground; none for any
} Preference;

typedef struct Variant {
    Preference preference;
    Legend legend;
} Variant;

typedef struct VariantList {
    int count;
    Variant *items;
} VariantList;

typedef struct StructureKind {
    int index;
    const char *name, *title; // the name has its namespace
    uint64_t seed;
    AnchorKind anchor;
    Preference preference;
    unsigned bodies; // a bit for each
    IntRange sizes, distance, depth, altitude, most_pieces;
    int spacing, count; // either may be 0
    int radius, slope, height;
    double chance, least_decay, most_decay;
    bool landing;
    int start_pools[DIRECTION_COUNT];
    Legend legend;
    int variant_count;
    VariantList variants[MAX_VARIANT_LISTS];
    int piece_count;
    PieceKind *pieces;
    int stature; // the most that a piece rises over its floor
} StructureKind;

typedef struct StructureKinds {
    int count;
    StructureKind *items;
    json_t *json;         // which holds the names
    ARRAY(void *) memory; // all else that they point to
} StructureKinds;

// The list of kinds in terrain tables, or NULL.
json_t *structure_list(json_t *tables);

// `list` may be NULL, for none. The kinds of a renamed mod get its new namespace, in the list too.
// They must be freed even if it fails.
bool structure_kinds_read(StructureKinds *kinds, json_t *list, const Content *content,
                          Error *error);
void structure_kinds_free(StructureKinds *kinds);

// By its full name, or without its namespace.
const StructureKind *structure_kind_find(const StructureKinds *kinds, const char *name,
                                         Error *error);

// Turns a kind as a pack writes it into the form that is read: each piece's `layers` and `fills`
// become its `size` and packed `cells`.
bool structure_kind_pack(json_t *kind, Error *error);

// Whether a packed kind can be read. Unlike a world's, it may name no property that a block lacks.
bool structure_kind_check(json_t *kind, const Content *content, Error *error);
