-- What the blocks of Minecraft and Luanti become here, and the way back to Minecraft.
-- A name is read as the first block that lists it, and a block is written as its first name.
-- Patterns, with a *, are tried in order after the whole names.

-- Returns a function that takes one of our blocks and their names for it, between spaces.
local function names_of(game, namespace)
  return function(ours, theirs)
    local entries = {}
    for name in theirs:gmatch("%S+") do
      entries[#entries + 1] = { name:find(":") and name or namespace .. name, ours }
    end
    sixfold.foreign_names(game, entries)
  end
end

local minecraft = names_of("minecraft", "minecraft:")
local luanti = names_of("luanti", "default:")

minecraft("air", "air cave_air void_air structure_void")
names_of("luanti", "")("air", "air ignore")

-- Each row is our block, Minecraft's names and Luanti's.
local function rows(list)
  for _, row in ipairs(list) do
    minecraft(row[1], row[2])
    luanti(row[1], row[3] or "")
  end
end

for colour in ("red orange yellow green cyan blue purple white"):gmatch("%S+") do
  minecraft(colour .. "_glass", colour .. "_stained_glass")
end

-- Dyes, with the colours of their concrete, wool and terracotta, and our nearest glass.
for _, dye in ipairs {
  { "white", "cdd", "eee", "ca9", "white" }, { "light_gray", "777", "888", "865", "white" },
  { "gray", "334", "444", "322", "white" }, { "black", "011", "112", "211", "purple" },
  { "brown", "642", "742", "532", "orange" }, { "red", "822", "922", "843", "red" },
  { "orange", "d60", "e71", "952", "orange" }, { "yellow", "ea1", "fc2", "b82", "yellow" },
  { "lime", "6a1", "7b2", "673", "green" }, { "green", "452", "562", "453", "green" },
  { "cyan", "178", "189", "555", "cyan" }, { "light_blue", "28c", "3ad", "768", "cyan" },
  { "blue", "338", "339", "435", "blue" }, { "purple", "629", "72a", "745", "purple" },
  { "magenta", "a39", "b4b", "956", "purple" }, { "pink", "d68", "e8a", "a55", "red" },
} do
  local function each(endings) return (endings:gsub("%S+", dye[1] .. "_%0")) end
  minecraft(("paint[color=%s]"):format(dye[2]), each("concrete concrete_powder glazed_terracotta shulker_box"))
  minecraft(("paint[color=%s]"):format(dye[3]), each("wool"))
  minecraft(("paint[color=%s]"):format(dye[4]), each("terracotta"))
  minecraft(dye[5] .. "_glass", each("stained_glass"))
end
for _, wool in ipairs {
  { "white", "eee" }, { "grey", "888" }, { "dark_grey", "444" }, { "black", "222" }, { "brown", "631" },
  { "red", "b11" }, { "orange", "d51" }, { "yellow", "ed1" }, { "green", "5d2" }, { "dark_green", "260" },
  { "cyan", "089" }, { "blue", "049" }, { "violet", "60b" }, { "magenta", "d07" }, { "pink", "f88" },
} do
  luanti(("paint[color=%s]"):format(wool[2]), "wool:" .. wool[1])
end

-- Woods: our prefix, Minecraft's kinds and Luanti's prefixes.
for _, wood in ipairs {
  { "", { "oak", "jungle" }, { "", "jungle" } },
  { "birch_", { "birch", "pale_oak", "bamboo" }, { "aspen_" } },
  { "spruce_", { "spruce", "dark_oak", "warped" }, { "pine_" } },
  { "acacia_", { "acacia", "mangrove" }, { "acacia_" } },
  { "cherry_", { "cherry", "crimson" }, {} },
} do
  for part, names in pairs {
    log = { "@_log @_wood stripped_@_log stripped_@_wood", "@tree @bush_stem" },
    planks = { "@_planks", "@wood" },
    leaves = { "@_leaves", "@leaves @needles @bush_leaves @bush_needles" },
    slab = { "@_slab @_pressure_plate", "stairs:slab_@wood" },
    stairs = { "@_stairs", "stairs:stair_@wood stairs:stair_inner_@wood stairs:stair_outer_@wood" },
    fence = { "@_fence @_fence_gate", "fence_@wood fence_rail_@wood" },
  } do
    for _, kind in ipairs(wood[2]) do minecraft(wood[1] .. part, (names[1]:gsub("@", kind))) end
    for _, kind in ipairs(wood[3]) do luanti(wood[1] .. part, (names[2]:gsub("@", kind))) end
  end
end

-- Slabs and stairs: our prefix, Minecraft's and Luanti's materials.
for _, stone in ipairs {
  { "cobblestone", "cobblestone mossy_cobblestone", "cobble mossycobble desert_cobble" },
  { "stone", "stone smooth_stone andesite polished_andesite tuff", "stone stone_block" },
  { "stone_brick", "stone_brick mossy_stone_brick", "stonebrick" },
  { "brick", "brick granite polished_granite mud_brick", "brick desert_stone desert_stonebrick" },
  { "sandstone", "sandstone smooth_sandstone cut_sandstone end_stone_brick", "sandstone sandstonebrick" },
  { "marble", "quartz smooth_quartz diorite polished_diorite", "silver_sandstone silver_sandstone_brick" },
  { "slate", "deepslate_tile deepslate_brick cobbled_deepslate polished_deepslate blackstone "
    .. "polished_blackstone polished_blackstone_brick nether_brick", "obsidian obsidianbrick" },
  { "roof", "red_nether_brick red_sandstone smooth_red_sandstone cut_red_sandstone cut_copper", "" },
  { "thatch", "bamboo_mosaic", "straw" },
} do
  minecraft(stone[1] .. "_slab", (stone[2]:gsub("%S+", "%0_slab")))
  minecraft(stone[1] .. "_stairs", (stone[2]:gsub("%S+", "%0_stairs")))
  luanti(stone[1] .. "_slab", (stone[3]:gsub("%S+", "stairs:slab_%0")))
  luanti(stone[1] .. "_stairs",
    (stone[3]:gsub("%S+", "stairs:stair_%0 stairs:stair_inner_%0 stairs:stair_outer_%0")))
end

-- Ground and rock
rows {
  { "grass", "grass_block", "dirt_with_grass dirt_with_grass_footsteps" },
  { "forest_grass", "podzol", "dirt_with_coniferous_litter dirt_with_rainforest_litter" },
  { "dirt", "dirt coarse_dirt rooted_dirt farmland dirt_path grass_path mud packed_mud soul_soil",
    "dirt dry_dirt permafrost permafrost_with_stones farming:soil farming:soil_wet" },
  { "mycelium", "mycelium *_nylium" },
  { "sand", "sand suspicious_sand", "sand" },
  { "red_sand", "red_sand", "desert_sand" },
  { "gravel", "gravel suspicious_gravel", "gravel" },
  { "clay", "clay", "clay" },
  { "moss", "moss_block", "permafrost_with_moss" },
  { "snow", "snow_block powder_snow", "snowblock" },
  { "ice", "ice frosted_ice", "ice" },
  { "packed_ice", "packed_ice", "cave_ice" },
  { "blue_ice", "blue_ice" },
  { "stone", "stone andesite infested_stone", "stone" },
  { "deep_stone", "deepslate cobbled_deepslate bedrock blackstone coal_block", "coalblock" },
  { "granite", "granite polished_granite netherrack", "desert_stone" },
  { "marble", "calcite diorite polished_diorite bone_block", "silver_sandstone" },
  { "sandstone", "sandstone smooth_sandstone end_stone", "sandstone" },
  { "red_sandstone", "red_sandstone *_red_sandstone", "desert_sandstone desert_sandstone_*" },
  { "obsidian", "obsidian crying_obsidian", "obsidian obsidian_block" },
  { "basalt", "smooth_basalt basalt polished_basalt" },
  { "moon_rock", "tuff" },
  { "ochre_rock", "terracotta dripstone_block" },
  { "dark_dust", "soul_sand" },
  { "magma", "magma_block" },
  { "crystal", "amethyst_block budding_amethyst", "mese" },
  { "coal_ore", "coal_ore deepslate_coal_ore", "stone_with_coal" },
  { "copper_ore", "copper_ore deepslate_copper_ore", "stone_with_copper" },
  { "iron_ore", "iron_ore deepslate_iron_ore", "stone_with_iron stone_with_tin" },
  { "gold_ore", "gold_ore deepslate_gold_ore nether_gold_ore", "stone_with_gold stone_with_mese" },
  { "diamond_ore", "diamond_ore deepslate_diamond_ore *emerald_ore", "stone_with_diamond" },
  { "ember_ore", "redstone_ore deepslate_redstone_ore" },
  { "frost_ore", "lapis_ore deepslate_lapis_ore" },
  { "pearl_ore", "nether_quartz_ore" },
  { "water", "water bubble_column", "water_source river_water_source" },
  { "water[level=3]", "", "water_flowing river_water_flowing" },
  { "lava", "lava", "lava_source" },
  { "lava[level=4]", "", "lava_flowing" },
}

-- Walls and fittings
rows {
  { "cobblestone", "cobblestone dispenser dropper observer piston sticky_piston",
    "cobble desert_cobble" },
  { "furnace", "furnace blast_furnace smoker", "furnace furnace_active" },
  { "workbench", "crafting_table" },
  { "chest", "barrel chest trapped_chest", "chest chest_locked" },
  { "mossy_cobblestone", "mossy_cobblestone", "mossycobble" },
  { "smooth_stone", "smooth_stone polished_andesite polished_tuff", "stone_block" },
  { "stone_bricks", "stone_bricks cracked_stone_bricks chiseled_stone_bricks tuff_bricks", "stonebrick" },
  { "mossy_stone_bricks", "mossy_stone_bricks prismarine_bricks" },
  { "bricks", "bricks mud_bricks", "brick desert_stonebrick desert_stone_block" },
  { "sandstone_bricks", "cut_sandstone chiseled_sandstone end_stone_bricks", "sandstonebrick sandstone_block" },
  { "marble_tiles", "quartz_bricks quartz_block quartz_pillar chiseled_quartz_block", "silver_sandstone_*" },
  { "plaster", "smooth_quartz" },
  { "slate_tiles", "deepslate_tiles *deepslate_tiles *deepslate_bricks *_deepslate polished_blackstone "
    .. "*blackstone_bricks *_blackstone *nether_bricks netherite_block", "obsidianbrick" },
  { "roof_tiles", "red_nether_bricks" },
  { "thatch", "hay_block bamboo_mosaic sponge wet_sponge", "farming:straw" },
  { "iron_block", "iron_block raw_iron_block *anvil *cauldron hopper", "steelblock tinblock" },
  { "copper_block", "copper_block *copper_block *_copper", "copperblock bronzeblock" },
  { "gold_block", "gold_block raw_gold_block bell", "goldblock" },
  { "bookshelf", "bookshelf chiseled_bookshelf lectern", "bookshelf vessels:shelf" },
  { "planks", "note_block jukebox composter loom beehive "
    .. "cartography_table fletching_table smithing_table" },
  { "spruce_log", "*warped_stem *warped_hyphae" },
  { "cherry_log", "*crimson_stem *crimson_hyphae" },
  { "glass", "glass tinted_glass", "glass obsidian_glass" },
  { "glass_pane", "glass_pane *_glass_pane iron_bars", "xpanes:pane* xpanes:bar* xpanes:obsidian_pane*" },
  { "lamp", "glowstone sea_lantern redstone_lamp beacon jack_o_lantern *_froglight", "meselamp" },
  { "lantern", "lantern soul_lantern", "mese_post_light*" },
  { "torch[wall=true]", "wall_torch *_wall_torch", "torch_wall" },
  { "torch", "torch *_torch end_rod candle *_candle", "torch torch_ceiling" },
  { "ladder", "ladder *_wall_sign *_wall_banner", "ladder ladder_wood ladder_steel sign_wall_*" },
  { "door", "oak_door *_door", "doors:door_*_a" },
  { "door[mirrored=true]", "", "doors:door_*_b" },
  { "door[open=true]", "", "doors:door_*_c" },
  { "door[open=true,mirrored=true]", "", "doors:door_*_d" },
  { "door[upper=true]", "", "doors:hidden" },
  { "trapdoor", "oak_trapdoor *_trapdoor", "doors:trapdoor doors:trapdoor_steel" },
  { "trapdoor[open=true]", "", "doors:trapdoor_open doors:trapdoor_steel_open" },
  { "fence", "*_fence *_wall *_sign chain", "walls:* doors:gate_*" },
  { "marble_slab", "snow", "snow" },
  { "bed[head=true]", "", "beds:*_top" },
  { "bed[head=false]", "", "beds:*_bottom" },
  { "bed", "blue_bed *_bed", "beds:*" },
  { "slab", "*campfire daylight_detector" },
  { "stone_slab", "*_slab *_pressure_plate", "stairs:slab_*" },
  { "stone_stairs", "*_stairs", "stairs:stair_*" },
  -- Colours are written as any whole name that is paint, so these keep TNT and melons as patterns.
  { "paint[color=6dd]", "diamond_block", "diamondblock" },
  { "paint[color=2c5]", "emerald_block" },
  { "paint[color=248]", "lapis_block" },
  { "paint[color=a10]", "*redstone_block *tnt *nether_wart_block", "tnt:tnt" },
  { "paint[color=a7a]", "purpur_block purpur_pillar" },
  { "paint[color=699]", "prismarine" },
  { "paint[color=354]", "dark_prismarine" },
  { "paint[color=c71]", "*pumpkin" },
  { "paint[color=792]", "*melon *slime_block" },
}

-- What grows
rows {
  { "leaves", "azalea_leaves azalea vine", "blueberry_bush_leaves*" },
  { "cherry_leaves", "flowering_azalea_leaves flowering_azalea" },
  { "maple_leaves", "", "apple" },
  { "cactus", "cactus", "cactus" },
  { "tall_grass", "short_grass grass tall_grass seagrass tall_seagrass carrots potatoes beetroots",
    "grass_* junglegrass marram_grass_* farming:cotton_*" },
  { "dry_tall_grass", "wheat", "dry_grass_* farming:wheat_*" },
  { "fern", "fern large_fern *_sapling sweet_berry_bush", "fern_* *sapling flowers:chrysanthemum_green" },
  { "poppy", "poppy rose_bush red_tulip orange_tulip", "flowers:rose flowers:tulip" },
  { "dandelion", "dandelion sunflower", "flowers:dandelion_yellow" },
  { "cornflower", "cornflower blue_orchid", "flowers:geranium" },
  { "daisy", "oxeye_daisy azure_bluet white_tulip lily_of_the_valley", "flowers:dandelion_white" },
  { "lavender", "allium lilac peony pink_tulip", "flowers:viola flowers:tulip_black" },
  { "dead_bush", "dead_bush", "dry_shrub" },
  { "mushroom", "red_mushroom brown_mushroom *_fungus", "flowers:mushroom_*" },
  { "reeds", "sugar_cane bamboo kelp kelp_plant", "papyrus" },
  { "spore_grass", "warped_roots crimson_roots nether_sprouts" },
  { "mushroom_stem", "mushroom_stem" },
  { "red_cap", "red_mushroom_block brown_mushroom_block" },
  { "glow_cap", "shroomlight" },
  { "pink_coral", "brain_coral_block bubble_coral_block fire_coral_block", "coral_orange coral_brown" },
  { "teal_coral", "tube_coral_block warped_wart_block" },
}

-- Small things, of which only the shape or the colour can be kept
rows {
  { "trapdoor", "*_carpet *rail lily_pad redstone_wire repeater comparator tripwire *_dripleaf frogspawn",
    "carts:*rail flowers:waterlily*" },
  { "ladder", "*_button lever tripwire_hook glow_lichen sculk_vein *_wall_fan" },
  { "fence", "lightning_rod pointed_dripstone scaffolding brewing_stand grindstone chorus_plant *_banner" },
  { "stone_slab", "stonecutter enchanting_table *sculk_sensor sculk_shrieker end_portal_frame" },
  { "marble_slab", "cake *_cake" },
  { "lantern", "*_head *_skull *_egg conduit heavy_core", "vessels:*" },
  { "torch", "fire soul_fire", "fire:*" },
  { "poppy", "potted_* flower_pot torchflower* pink_petals spore_blossom nether_wart cocoa" },
  { "fern", "*_vines *_vines_plant *_propagule pitcher_* *melon_stem *pumpkin_stem sea_pickle" },
  { "reeds", "big_dripleaf_stem pale_hanging_moss" },
  { "lavender", "wither_rose *_eyeblossom" },
  { "moss", "pale_moss_block" },
  { "roof_tiles", "resin_block *resin_bricks" },
  { "spore_grass", "*_coral *_coral_fan *_amethyst_bud amethyst_cluster", "coral_green coral_pink coral_cyan" },
  { "dead_bush", "cobweb hanging_roots" },
  { "moon_rock", "dead_* lodestone", "coral_skeleton" },
  { "sulphur", "horn_coral_block honey_block honeycomb_block" },
  { "cobblestone", "infested_cobblestone crafter *spawner vault" },
  { "stone_bricks", "infested_* chiseled_tuff*" },
  { "deep_stone", "ancient_debris sculk sculk_catalyst dried_kelp_block" },
  { "obsidian", "ender_chest respawn_anchor" },
  { "copper_block", "*copper_bulb *copper_grate" },
  { "log", "*mangrove_roots bee_nest *bamboo_block" },
  { "ochre_rock", "decorated_pot" },
  { "thatch", "target" },
  { "purple_glass", "nether_portal" },
  { "glass", "barrier light" },
  { "paint[color=969]", "*shulker_box *chorus_flower" },
}

-- Our blocks that Minecraft has nothing closer for than a name that is taken. Any block that has no
-- name at all is written as the nearest colour.
rows {
  { "dry_grass", "grass_block", "dirt_with_dry_grass dry_dirt_with_dry_grass" },
  { "snowy_grass", "grass_block", "dirt_with_snow" },
  { "lush_grass", "grass_block" },
  { "white_sand", "sand", "silver_sand" },
  { "timber_frame", "birch_planks" },
  { "palm_log", "jungle_log" },
  { "palm_leaves", "jungle_leaves" },
  { "maple_leaves", "azalea_leaves" },
  { "glowcap", "warped_fungus" },
  { "frost_crystal", "sea_lantern" },
  { "kelp", "kelp_plant" },
  { "kelp_tip", "kelp" },
  { "sea_grass", "seagrass" },
  { "gold_coral", "horn_coral_block" },
  { "violet_coral", "bubble_coral_block" },
  { "dripstone", "dripstone_block" },
}
