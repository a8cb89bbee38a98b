#include "terrain/sources.h"

static void add(Sources *sources, State block, Habitat habitat, double depth) {
    if (block != STATE_AIR) ARRAY_PUSH(*sources, (Source){block, habitat, depth});
}

void terrain_sources(const TerrainTables *tables, Sources *sources) {
    static const Habitat habitats[MATERIAL_COUNT] = {
        [MATERIAL_DEEP_ROCK] = HABITAT_CAVES,  [MATERIAL_CORE] = HABITAT_CAVES,
        [MATERIAL_LAVA] = HABITAT_CAVES,       [MATERIAL_BEACH] = HABITAT_SHORES,
        [MATERIAL_SEABED] = HABITAT_SHORES,    [MATERIAL_REEDS] = HABITAT_SHORES,
        [MATERIAL_CAVE_FLOOR] = HABITAT_CAVES, [MATERIAL_CAVE_PLANT] = HABITAT_CAVES,
        [MATERIAL_CAVE_GLOW] = HABITAT_CAVES};
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        if (habitats[i] != HABITAT_CAVES) add(sources, tables->materials[i], habitats[i], 0);
    }
    for (const Biome *biome = tables->biomes; biome < tables->biomes + tables->biome_count;
         biome++) {
        add(sources, biome->top, HABITAT_GROUND, 0);
        add(sources, biome->soil, HABITAT_GROUND, 0);
        add(sources, biome->subsoil, HABITAT_GROUND, 0);
        for (int i = 0; i < biome->plant_count; i++)
            add(sources, biome->plants[i].block, HABITAT_GROUND, 0);
        for (const TreeKind *tree = biome->trees; tree < biome->trees + biome->tree_count; tree++) {
            Habitat habitat = tree->form >= TREE_COLUMN ? HABITAT_GROUND : HABITAT_TREES;
            add(sources, tree->trunk, habitat, 0);
            if (tree->form != TREE_COLUMN) add(sources, tree->leaves, habitat, 0);
        }
    }
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        if (habitats[i] == HABITAT_CAVES) add(sources, tables->materials[i], HABITAT_CAVES, 0);
    }
    for (const Ore *ore = tables->ores; ore < tables->ores + tables->ore_count; ore++) {
        if (ore->chance > 0) add(sources, ore->block, HABITAT_VEINS, ore->shallowest);
    }
}
