-- The type of the home planet and of the flat world. A world keeps the tables that it was made with.
local make = sixfold.include("make.lua")
local tree, plant, flowers, biome, ore = make.tree, make.plant, make.flowers, make.biome, make.ore
local BOTTOM, habitats = make.BOTTOM, sixfold.include("habitats.lua")

local oak = tree("round", "log", "leaves", 4, 7)
local great_oak = tree("broad", "log", "leaves", 6, 9)
local birch = tree("slim", "birch_log", "birch_leaves", 6, 8)
local spruce = tree("cone", "spruce_log", "spruce_leaves", 6, 13)
local maple = tree("round", "spruce_log", "maple_leaves", 5, 7)
local cherry = tree("broad", "cherry_log", "cherry_leaves", 4, 6)
local acacia = tree("flat", "acacia_log", "acacia_leaves", 3, 5)
local cactus = tree("column", "cactus", "cactus", 2, 4)
local palm = tree("flat", "palm_log", "palm_leaves", 5, 9)
local bush = tree("boulder", "log", "leaves", 1, 1)
local boulder = tree("boulder", "cobblestone", "mossy_cobblestone", 1, 2)

sixfold.planet_type {
  name = "temperate", clouds = 1,
  land = { rivers = 1, snow_line = 0.42, icing = 0.22 },
  materials = {
    rock = "stone", deep_rock = "deep_stone", core = "core", water = "water", lava = "lava", ice = "ice",
    snow = "snow", beach = "sand", seabed = "gravel", scree = "gravel", reeds = "reeds",
    cave_floor = "moss", cave_plant = "fern", cave_glow = "glowcap",
  },
  biomes = {
    biome {
      name = "plains", temperature = 0.1, humidity = -0.2,
      generator_2 = { start = true },
      trees = { oak(0.022), great_oak(0.006), birch(0.006), bush(0.012) },
      plants = {
        plant("tall_grass", 0.26), flowers("poppy", 0.1), flowers("dandelion", 0.1), flowers("daisy", 0.1),
        flowers("cornflower", 0.08),
      },
    },
    biome {
      name = "forest", temperature = 0.08, humidity = 0.2,
      generator_2 = { start = true },
      trees = { oak(0.24), great_oak(0.04), birch(0.1), bush(0.03) },
      plants = { plant("tall_grass", 0.16), plant("fern", 0.04), plant("mushroom", 0.006), flowers("daisy", 0.04) },
    },
    biome {
      name = "blossom grove", temperature = 0.42, humidity = 0.55,
      generator_2 = { start = true },
      trees = { cherry(0.11), birch(0.02) },
      plants = { plant("tall_grass", 0.22), flowers("lavender", 0.25), flowers("daisy", 0.08) },
    },
    biome {
      name = "autumn wood", temperature = -0.2, humidity = 0.65,
      generator_2 = { start = true },
      trees = { maple(0.22), birch(0.12), boulder(0.01) },
      plants = { plant("dry_tall_grass", 0.1), plant("fern", 0.05), plant("mushroom", 0.02) },
    },
    biome {
      name = "taiga", temperature = -0.45, humidity = 0, top = "forest_grass",
      generator_2 = { start = true },
      trees = { spruce(0.3), boulder(0.012) },
      plants = { plant("fern", 0.12), plant("mushroom", 0.006) },
    },
    biome {
      name = "snowfield", temperature = -0.95, humidity = 0, top = "snowy_grass", frozen = true,
      trees = { spruce(0.08) },
    },
    biome {
      name = "savanna", temperature = 0.58, humidity = 0, top = "dry_grass", subsoil = "red_sandstone",
      generator_2 = { start = true },
      trees = { acacia(0.035) },
      plants = { plant("dry_tall_grass", 0.3) },
    },
    biome {
      name = "desert", temperature = 0.7, humidity = -0.35, top = "sand", soil = "sand", subsoil = "sandstone",
      trees = { cactus(0.05), make.new(palm(0.02)) },
      plants = { plant("dead_bush", 0.012) },
    },
  },
  ores = {
    ore("coal_ore", 0.9, 2.4, -BOTTOM, 90),
    ore("copper_ore", 0.6, 2.1, -30, 70),
    ore("iron_ore", 0.7, 1.9, 4, BOTTOM),
    ore("gold_ore", 0.35, 1.7, 40, BOTTOM),
    ore("diamond_ore", 0.16, 1.5, 75, BOTTOM),
    ore("crystal", 0.14, 1.8, 30, BOTTOM),
    ore("granite", 0.1, 6, -BOTTOM, 60),
    ore("marble", 0.06, 6, 15, BOTTOM),
    ore("obsidian", 0.1, 3, 80, BOTTOM),
    make.new(ore("clay", 0.08, 3, -BOTTOM, 30)),
  },
  generator_2 = {
    land = { ravines = 1 },
    seabeds = { habitats.kelp_forest, habitats.sea_meadow, habitats.reef, habitats.clay_flat },
    caverns = { habitats.crystal_cavern, habitats.dripstone_cavern, habitats.lush_cavern, habitats.mushroom_cavern },
  },
}
