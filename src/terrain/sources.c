#include "terrain/sources.h"

static void add(Sources *sources, State block, SourceKind where, double depth) {
    if (block != STATE_AIR) ARRAY_PUSH(*sources, (Source){block, where, depth});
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
}
