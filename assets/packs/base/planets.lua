-- The types of the other planets and of the moons.
local make = sixfold.include("make.lua")
local tree, plant, biome, ore = make.tree, make.plant, make.biome, make.ore
local BOTTOM, habitats = make.BOTTOM, sixfold.include("habitats.lua")

-- What a type does not name is its rock, or else nothing.
local function materials(named)
  for _, name in ipairs { "deep_rock", "ice", "snow", "beach", "seabed", "scree", "cave_floor" } do
    named[name] = named[name] or named.rock
  end
  for _, name in ipairs { "water", "reeds", "cave_plant", "cave_glow" } do
    named[name] = named[name] or "air"
  end
  named.lava = named.lava or "lava"
  named.core = "core"
  return named
end

local function ores(own)
  return {
    ore(own, 0.5, 2.1, -BOTTOM, BOTTOM),
    ore("iron_ore", 0.4, 1.9, 4, BOTTOM),
    ore("gold_ore", 0.25, 1.7, 30, BOTTOM),
    ore("crystal", 0.2, 1.8, 20, BOTTOM),
  }
end

local function ground(temperature, humidity, top, subsoil, fields)
  fields.temperature, fields.humidity = temperature, humidity
  fields.top, fields.soil, fields.subsoil = top, fields.soil or top, subsoil
  return biome(fields)
end

local function boulder(block)
  return tree("boulder", block, block, 1, 3)
end

local function spire(block, tallest)
  return tree("column", block, block, 2, tallest)
end

sixfold.planet_type {
  name = "airless", roles = { "first_moon", "moon", "rare_planet" }, gravity = 0.5, warmth = 3, air = 0,
  land = { flood = -0.06, mountains = -0.22, craters = 1 },
  materials = materials { rock = "moon_rock", beach = "dark_dust", seabed = "dark_dust", lava = "blue_ice" },
  biomes = { ground(0, 0, "moon_dust", "moon_rock", { trees = { boulder("moon_rock")(0.006) } }) },
  ores = ores("lunite_ore"),
  generator_2 = { caverns = { habitats.crystal_cavern } },
}

-- Not every system has a fungal planet.
sixfold.ore {
  planet = "airless", block = "amethyst_ore", chance = 0.08, radius = 1.8, shallowest = 30, deepest = BOTTOM,
  from_generator = 2,
}

sixfold.planet_type {
  name = "desert", roles = { "planet" }, gravity = 0.8, warmth = 1,
  air = 0.8, sky_color = 0x8f8fb8, haze_color = 0xf0cfa0,
  land = { flood = -0.2, mountains = 0.04, dunes = 1, rivers = 0.8 },
  materials = materials {
    rock = "ochre_rock", deep_rock = "granite", beach = "salt", seabed = "salt", scree = "red_sandstone",
    cave_floor = "red_sand", cave_plant = "dead_bush",
  },
  biomes = {
    ground(0, 0.2, "red_sand", "red_sandstone", {
      trees = { spire("cactus", 5)(0.02), boulder("ochre_rock")(0.006) }, plants = { plant("dead_bush", 0.01) },
    }),
    ground(0.3, -0.4, "sand", "sandstone", {}),
    ground(-0.6, -0.1, "ochre_rock", "ochre_rock", { trees = { spire("red_sandstone", 9)(0.015) } }),
  },
  ores = ores("sunstone_ore"),
  generator_2 = { land = { ravines = 1 }, caverns = { habitats.dripstone_cavern, habitats.crystal_cavern } },
}

sixfold.planet_type {
  name = "ice", roles = { "planet", "moon" }, gravity = 0.7, warmth = -2,
  air = 0.6, clouds = 0.5, sky_color = 0x5a9fd8, haze_color = 0xdcecf7,
  land = { flood = 0.02, mountains = 0.1, rivers = 1, craters = 0.25, snow_line = 0.3, icing = 2 },
  materials = materials {
    rock = "packed_ice", deep_rock = "deep_stone", water = "water", lava = "blue_ice", ice = "blue_ice",
    snow = "snow", beach = "gravel", seabed = "gravel", cave_floor = "blue_ice", cave_glow = "frost_crystal",
  },
  biomes = {
    ground(0.1, 0, "snow", "packed_ice", { frozen = true, trees = { boulder("packed_ice")(0.005) } }),
    ground(-0.4, 0.5, "snow", "blue_ice", {
      frozen = true, trees = { tree("cone", "blue_ice", "ice", 5, 12)(0.04), spire("frost_crystal", 4)(0.02) },
    }),
    ground(0.2, -0.6, "ice", "blue_ice", { frozen = true }),
  },
  ores = ores("frost_ore"),
  generator_2 = {
    land = { ravines = 1 }, seabeds = { habitats.kelp_forest },
    caverns = { habitats.frost_cavern, habitats.crystal_cavern },
  },
}

sixfold.planet_type {
  name = "volcanic", roles = { "planet" }, gravity = 1.1, warmth = 2,
  air = 1, sky_color = 0x6a4448, haze_color = 0xd08a5a,
  land = { flood = -0.1, mountains = -0.1, rivers = 1, volcanoes = 1, snow_line = 0.62 },
  materials = materials {
    rock = "basalt", water = "lava", snow = "magma", beach = "obsidian", scree = "ash", cave_floor = "magma",
  },
  biomes = {
    ground(0, 0, "basalt", "basalt", { trees = { spire("basalt", 7)(0.02), boulder("magma")(0.006) } }),
    ground(0.1, 0.45, "ash", "basalt", { plants = { plant("dead_bush", 0.006) } }),
    ground(0.9, -0.7, "sulphur", "basalt", { trees = { spire("sulphur", 4)(0.02) } }),
  },
  ores = ores("ember_ore"),
  generator_2 = { land = { ravines = 0.8 }, caverns = { habitats.magma_cavern } },
}

local palm = tree("flat", "palm_log", "palm_leaves", 5, 9)

sixfold.planet_type {
  name = "ocean", roles = { "planet" }, gravity = 0.95, warmth = -0.5,
  clouds = 1, sky_color = 0x2f9fe8, haze_color = 0xbfeaf2,
  land = { flood = 0.3, mountains = 0.1 },
  materials = materials {
    rock = "stone", deep_rock = "deep_stone", water = "water", beach = "white_sand", seabed = "teal_coral",
    reeds = "reeds", cave_floor = "pink_coral", cave_glow = "glowcap",
  },
  biomes = {
    ground(0, 0.2, "lush_grass", "stone", {
      soil = "dirt", trees = { palm(0.08) }, plants = { plant("tall_grass", 0.2), plant("fern", 0.08) },
    }),
    ground(0.3, -0.6, "white_sand", "stone", { trees = { palm(0.03), boulder("pink_coral")(0.012) } }),
  },
  ores = ores("pearl_ore"),
  generator_2 = {
    materials = { seabed = "white_sand" },
    seabeds = { habitats.reef, habitats.kelp_forest, habitats.reef, habitats.sea_meadow },
    caverns = { habitats.lush_cavern, habitats.dripstone_cavern },
  },
}

sixfold.planet_type {
  name = "fungal", roles = { "rare_planet" }, gravity = 0.6, warmth = -1,
  clouds = 0.6, sky_color = 0x6f58c8, haze_color = 0xdcb4e4,
  land = { flood = 0.02, rivers = 1, snow_line = 0.7 },
  materials = materials {
    rock = "deep_stone", water = "water", snow = "marble", beach = "clay", seabed = "clay",
    cave_floor = "mycelium", cave_plant = "spore_grass", cave_glow = "glowcap",
  },
  biomes = {
    ground(0, 0.2, "mycelium", "deep_stone", {
      soil = "dirt", trees = { tree("flat", "mushroom_stem", "glow_cap", 4, 9)(0.035) },
      plants = { plant("spore_grass", 0.2), plant("glowcap", 0.004) },
    }),
    ground(0.2, -0.3, "mycelium", "deep_stone", {
      soil = "dirt", trees = { tree("round", "mushroom_stem", "red_cap", 4, 8)(0.04) },
      plants = { plant("spore_grass", 0.1), plant("mushroom", 0.03) },
    }),
  },
  ores = ores("amethyst_ore"),
  generator_2 = {
    seabeds = { habitats.sea_meadow, habitats.kelp_forest },
    caverns = { habitats.mushroom_cavern, habitats.crystal_cavern },
  },
}
