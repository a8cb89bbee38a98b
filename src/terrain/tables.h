// The tables that drive generation: a list of planet types, each with its materials, biomes, trees
// and ores. The first is home's. Packs write them, and each world file keeps the JSON copy that it
// was made with, so changing a pack changes no ground.
#pragma once

#include "content/content.h"

typedef enum Material {
    MATERIAL_ROCK,
    MATERIAL_DEEP_ROCK,
    MATERIAL_CORE,
    MATERIAL_WATER,
    MATERIAL_LAVA,
    MATERIAL_ICE,
    MATERIAL_SNOW,
    MATERIAL_BEACH,
    MATERIAL_SEABED,
    MATERIAL_SCREE,
    MATERIAL_REEDS,
    MATERIAL_CAVE_FLOOR,
    MATERIAL_CAVE_PLANT,
    MATERIAL_CAVE_GLOW,
    MATERIAL_COUNT
} Material;

typedef enum TreeForm {
    TREE_ROUND,
    TREE_SLIM,
    TREE_BROAD,
    TREE_CONE,
    TREE_FLAT,
    TREE_COLUMN,
    TREE_BOULDER,
    TREE_FORMS
} TreeForm;

enum { MAX_BIOMES = 32, MAX_ORES = 32, MAX_GROWTHS = 8, TREE_MAX_TRUNK = 14, ORE_MAX_RADIUS = 7 };

typedef struct TreeKind {
    TreeForm form;
    State trunk, leaves;
    int shortest, tallest; // of the trunk
    double chance;         // for each square of 4 by 4 columns
} TreeKind;

typedef struct PlantKind {
    State block;
    double chance; // for each column
    bool patches;  // grows in drifts, as flowers do
} PlantKind;

// A column has the biome whose temperature and humidity, both about -1..1, are nearest to its own.
typedef struct Biome {
    double temperature, humidity;
    State top, soil, subsoil;
    bool frozen;
    bool start; // a player may begin in it
    int tree_count, plant_count;
    TreeKind trees[MAX_GROWTHS];
    PlantKind plants[MAX_GROWTHS];
} Biome;

typedef struct Ore {
    State block;
    double chance;              // of a vein in each cube of 16
    double radius;              // blocks
    double shallowest, deepest; // blocks below sea level; small planets scale them down
} Ore;

enum {
    MAX_SEABEDS = 8,
    MAX_CAVERNS = 8,
    MAX_REEF_BLOCKS = 6,
    GROWTH_MAX_HEIGHT = 16,
    GROWTH_MAX_SPREAD = 3
};

// A line of cells that stands on a floor or hangs from a roof.
typedef struct Growth {
    State stem[DIRECTION_COUNT], tip[DIRECTION_COUNT]; // by region; the tip is its last cell
    int shortest, tallest;
    int spread; // in a cavern, the radius of a cap that the tip makes
    bool submerged;
    double chance; // for each column
} Growth;

typedef struct Growths {
    int count;
    Growth kinds[MAX_GROWTHS];
} Growths;

// NULL for none. `luck` is from 0 to 1.
static inline const Growth *growth_pick(const Growths *growths, double luck) {
    for (int i = 0; i < growths->count; i++) {
        luck -= growths->kinds[i].chance;
        if (luck < 0) return &growths->kinds[i];
    }
    return NULL;
}

// By the low bits of a hash. `room` is at least its shortest.
static inline int growth_height(const Growth *growth, uint64_t hash, int room) {
    int choices = min_int(growth->tallest, room) - growth->shortest + 1;
    return growth->shortest + (int)(hash & 1023) % choices;
}

// A kind of patch on the bed of the sea.
typedef struct Seabed {
    double shallowest, deepest; // blocks of water over it
    State ground;               // air to leave that as it is
    int reef_count;
    State reef[MAX_REEF_BLOCKS];
    Growths plants;
} Seabed;

typedef struct CavernKind {
    State floor, lining, flecks; // the last is in patches of the lining
    State lake;
    double lake_chance;
    double pillars; // from none to 1
    Growths standing, hanging;
} CavernKind;

enum { MAX_PLANET_TYPES = 32 };

// Which bodies may be of a type. A system has every ROLE_PLANET before it has a rare one.
enum { ROLE_PLANET = 1, ROLE_RARE_PLANET = 2, ROLE_MOON = 4, ROLE_FIRST_MOON = 8 };

// What a type is like apart from its ground.
typedef struct Traits {
    char name[NAME_SIZE];
    unsigned roles;
    double gravity;                   // home's is 1
    double warmth;                    // orders the planets, the warmest nearest to the star
    double air, clouds;               // from none to 1, as at home
    uint32_t sky_colour, haze_colour; // 0xRRGGBB by day: overhead, and at the horizon
} Traits;

// How much there is of each kind of land.
typedef struct Landform {
    double flood;     // drowns the continents; below 0 it drains the seas
    double mountains; // widens their ranges
    double rivers, craters, dunes, volcanoes, ravines;
    double snow_line; // a share of the highest mountain's height
    double icing;     // a frozen sea has ice where it is shallower than this share of the deepest
} Landform;

typedef struct TerrainTables {
    Traits traits;
    Landform form;
    State materials[MATERIAL_COUNT];
    int biome_count, ore_count;
    Biome biomes[MAX_BIOMES];
    Ore ores[MAX_ORES];
    int seabed_count, cavern_count;
    Seabed seabeds[MAX_SEABEDS];
    CavernKind caverns[MAX_CAVERNS];
} TerrainTables;

// One entry of a biome's `trees`.
bool terrain_tree_read(TreeKind *tree, json_t *json, const Content *content, Error *error);

int terrain_type_count(json_t *json);
bool terrain_tables_read(TerrainTables *tables, json_t *json, int type, const Content *content,
                         Error *error);
