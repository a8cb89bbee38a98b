-- The kinds of seabed and of cavern that the planet types choose from.
local function growth(block, chance, shortest, tallest, tip, spread)
  return { block = block, chance = chance, shortest = shortest, tallest = tallest, tip = tip, spread = spread }
end

local function spikes(chance, tallest)
  return growth("stalagmite", chance, 1, tallest, "stalagmite_tip")
end

local function toadstool(cap, chance)
  return growth("mushroom_stem", chance, 3, 7, cap, 3)
end

return {
  kelp_forest = {
    shallowest = 3,
    plants = { growth("kelp", 0.13, 2, 11, "kelp_tip"), growth("sea_grass", 0.2), growth("sea_lantern", 0.012) },
  },
  sea_meadow = {
    shallowest = 1,
    plants = { growth("sea_grass", 0.42), growth("sea_lantern", 0.006), growth("clam", 0.003) },
  },
  reef = {
    shallowest = 3, ground = "white_sand", reef = { "pink_coral", "gold_coral", "teal_coral", "violet_coral" },
    plants = {
      growth("red_fan", 0.07), growth("gold_fan", 0.06), growth("violet_fan", 0.06), growth("sea_grass", 0.06),
      growth("sea_lantern", 0.025), growth("clam", 0.008),
    },
  },
  clay_flat = { deepest = 4, ground = "clay", plants = { growth("sea_grass", 0.05) } },

  crystal_cavern = {
    lining = "calcite", pillars = 0.5,
    standing = { growth("crystal", 0.012, 1, 4, "crystal_cluster"), growth("crystal_cluster", 0.04) },
    hanging = { growth("crystal", 0.015, 2, 5, "crystal_cluster"), growth("crystal_cluster", 0.04) },
  },
  dripstone_cavern = {
    lining = "dripstone", pillars = 1, lake = "water", lake_chance = 0.5,
    standing = { spikes(0.09, 4), growth("glowcap", 0.035), growth("sea_lantern", 0.04) },
    hanging = { spikes(0.17, 5), growth("glow_vine", 0.012) },
  },
  lush_cavern = {
    lining = "stone", flecks = "moss", floor = "moss", pillars = 0.6, lake = "water", lake_chance = 0.8,
    standing = {
      growth("fern", 0.14), growth("tall_grass", 0.16), growth("cornflower", 0.03), growth("glowcap", 0.015),
      growth("sea_grass", 0.2), growth("sea_lantern", 0.04), growth("clam", 0.008),
    },
    hanging = { growth("vine", 0.05, 2, 8, "glow_vine"), growth("vine", 0.06, 1, 4) },
  },
  mushroom_cavern = {
    lining = "deep_stone", floor = "mycelium",
    standing = {
      toadstool("glow_cap", 0.011), toadstool("red_cap", 0.006), growth("spore_grass", 0.16),
      growth("mushroom", 0.04), growth("glowcap", 0.03),
    },
    hanging = { growth("glowcap", 0.025) },
  },
  frost_cavern = {
    lining = "blue_ice", floor = "snow", pillars = 1, lake = "water", lake_chance = 0.4,
    standing = { growth("frost_crystal", 0.03, 1, 4), growth("sea_lantern", 0.03) },
    hanging = { growth("ice", 0.07, 1, 4), growth("frost_crystal", 0.02, 1, 5) },
  },
  magma_cavern = {
    lining = "basalt", flecks = "magma", pillars = 1, lake = "lava",
    standing = { growth("sulphur", 0.03, 1, 3) }, hanging = { growth("basalt", 0.06, 1, 4, "magma") },
  },
}
