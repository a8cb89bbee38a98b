#include "terrain/sources.h"

static void add(Sources *sources, State block, SourceKind where, double depth) {
    if (block != STATE_AIR) ARRAY_PUSH(*sources, (Source){block, where, depth});
}

static void add_growths(Sources *sources, const Growths *growths, SourceKind where) {
    for (int i = 0; i < growths->count; i++) {
        add(sources, growths->kinds[i].stem[PLUS_Y], where, 0);
        add(sources, growths->kinds[i].tip[PLUS_Y], where, 0);
    }
}

static void add_seas_and_caverns(Sources *sources, const TerrainTables *tables) {
    for (const Seabed *bed = tables->seabeds; bed < tables->seabeds + tables->seabed_count; bed++) {
        add(sources, bed->ground, FOUND_SHORES, 0);
        for (int i = 0; i < bed->reef_count; i++) add(sources, bed->reef[i], FOUND_SHORES, 0);
        add_growths(sources, &bed->plants, FOUND_SHORES);
    }
    for (const CavernKind *kind = tables->caverns; kind < tables->caverns + tables->cavern_count;
         kind++) {
        add(sources, kind->floor, FOUND_CAVES, 0);
        add(sources, kind->lining, FOUND_CAVES, 0);
        add(sources, kind->flecks, FOUND_CAVES, 0);
        add_growths(sources, &kind->standing, FOUND_CAVES);
        add_growths(sources, &kind->hanging, FOUND_CAVES);
    }
}

void terrain_sources(const TerrainTables *tables, Sources *sources) {
    static const SourceKind habitats[MATERIAL_COUNT] = {
        [MATERIAL_DEEP_ROCK] = FOUND_CAVES,  [MATERIAL_CORE] = FOUND_CAVES,
        [MATERIAL_LAVA] = FOUND_CAVES,       [MATERIAL_BEACH] = FOUND_SHORES,
        [MATERIAL_SEABED] = FOUND_SHORES,    [MATERIAL_REEDS] = FOUND_SHORES,
        [MATERIAL_CAVE_FLOOR] = FOUND_CAVES, [MATERIAL_CAVE_PLANT] = FOUND_CAVES,
        [MATERIAL_CAVE_GLOW] = FOUND_CAVES};
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        if (habitats[i] != FOUND_CAVES) add(sources, tables->materials[i], habitats[i], 0);
    }
    for (const Biome *biome = tables->biomes; biome < tables->biomes + tables->biome_count;
         biome++) {
        add(sources, biome->top, FOUND_GROUND, 0);
        add(sources, biome->soil, FOUND_GROUND, 0);
        add(sources, biome->subsoil, FOUND_GROUND, 0);
        for (int i = 0; i < biome->plant_count; i++)
            add(sources, biome->plants[i].block, FOUND_GROUND, 0);
        for (const TreeKind *tree = biome->trees; tree < biome->trees + biome->tree_count; tree++) {
            SourceKind where = tree->form >= TREE_COLUMN ? FOUND_GROUND : FOUND_TREES;
            add(sources, tree->trunk, where, 0);
            if (tree->form != TREE_COLUMN) add(sources, tree->leaves, where, 0);
        }
    }
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        if (habitats[i] == FOUND_CAVES) add(sources, tables->materials[i], FOUND_CAVES, 0);
    }
    for (const Ore *ore = tables->ores; ore < tables->ores + tables->ore_count; ore++) {
        if (ore->chance > 0) add(sources, ore->block, FOUND_VEINS, ore->shallowest);
    }
    add_seas_and_caverns(sources, tables);
}
