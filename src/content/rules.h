// The rules of survival that packs define: what a block does in the world, what an item does in the
// backpack, recipes and goals. Times are in ticks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A block in the world, or an item. An item is a block's plain state, or paint of one colour.
typedef uint16_t State;

enum { NOTE_SIZE = 192, MAX_NEEDS = 6, MAX_GOALS = 64, STACK_LIMIT = 999, FULL_HEALTH = 20 };

// Each point of armour keeps off one part in ARMOUR_PARTS of a hit.
enum { FULL_FOOD = 20, FULL_ARMOUR = 20, ARMOUR_PARTS = 25 };

typedef enum Tool { TOOL_NONE, TOOL_PICKAXE, TOOL_AXE, TOOL_SHOVEL, TOOL_HOE, TOOL_COUNT } Tool;

extern const char *const TOOL_NAMES[TOOL_COUNT];

// What using a block does. Those from USE_CHEST on hold items.
typedef enum Use {
    USE_NONE,
    USE_STATION,
    USE_BED,
    USE_CHEST,
    USE_FURNACE,
    USE_LOST_BOX,
    USE_COUNT
} Use;

// Where a piece of armour is worn.
typedef enum BodyPart { ON_HEAD, ON_CHEST, ON_LEGS, ON_FEET, BODY_PARTS } BodyPart;

extern const char *const BODY_PART_NAMES[BODY_PARTS];

// What an item does by being worn or carried.
typedef enum Gear {
    GEAR_JETPACK,
    GEAR_SUIT,
    GEAR_DRIVE,
    GEAR_SOLAR,      // flight takes no fuel
    GEAR_BOOTS,      // no harm from falls
    GEAR_SHIELD,     // nor from heat
    GEAR_REBREATHER, // air never runs out
    GEAR_AMULET,     // wounds heal
    GEAR_COUNT
} Gear;

typedef struct BlockRules {
    int hardness; // to dig it by hand
    Tool dug_with;
    int tier;  // the least of that tool that can dig it; 0 if a hand can
    int burns; // harm, twice a second
    Use use;
    int slots; // of a chest; 0 for the usual number
    int timer; // from its appearing until its script hears of it; 0 for never

    // Air for nothing.
    State tills_to; // what a hoe makes of it
    State grows_on; // the only block that it can be placed on
} BlockRules;

typedef struct ItemRules {
    Tool tool;
    int tier, speed;
    int uses;        // before it breaks; such an item does not stack
    int heals, food; // when eaten
    int damage;      // of a blow with it; 0 for that of a bare hand
    int armour;      // 0 unless it is a piece of armour
    BodyPart worn_on;
    State shoots;               // what a bow takes; air for any other item
    int draw_ticks, shot_speed; // of a bow: until it is fully drawn, and then in blocks a second
    int shot_damage;            // of what is shot, from a bow that is fully drawn
    bool for_creatures;         // using it on one is left to the scripts
    int heat;                   // in a furnace
    int thrust;                 // in a jetpack
    unsigned gear;              // a bit for each Gear
    State counts_as;            // in recipes; air for nothing else
    State places;               // the block that using it places, as seeds do; or air
    State becomes;              // what is then left of it; or air
    char note[NOTE_SIZE];
} ItemRules;

typedef struct Amount {
    State item;
    int count;
} Amount;

enum { MAX_DROPS = 6, CERTAIN = 1000000 };

// One of the things that digging a block may give.
typedef struct Loot {
    State item;
    int least, most;
    int chance; // out of CERTAIN
} Loot;

// The versions of the generator whose worlds have something, both included.
enum { MAX_GENERATOR = 1000 };
typedef struct Generators {
    int from, to;
} Generators;

static inline bool generators_include(Generators generators, int version) {
    return generators.from <= version && version <= generators.to;
}

// One whose station is a furnace needs one kind of item, and takes time.
typedef struct Recipe {
    Amount makes;
    Amount needs[MAX_NEEDS];
    int need_count;
    State station; // must be in reach; air for by hand
    int ticks;
    Generators generators; // a furnace does not ask
} Recipe;

// The kinds of world, as a goal names them.
enum { IN_SYSTEM = 1, IN_PLANET = 2, IN_FLAT = 4 };

// It is reached by carrying the item.
typedef struct Goal {
    State item;
    unsigned worlds;
    Generators generators;
    char title[NOTE_SIZE], advice[NOTE_SIZE];
} Goal;
