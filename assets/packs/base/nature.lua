-- The blocks that terrain is made of.
local block = sixfold.block

block { name = "grass", top = "grass_top", side = "grass_side", bottom = "dirt", sound = "grass" }
block { name = "dry_grass", top = "dry_grass_top", side = "dry_grass_side", bottom = "dirt", sound = "grass" }
block { name = "forest_grass", top = "forest_grass_top", side = "forest_grass_side", bottom = "dirt", sound = "grass" }
block { name = "snowy_grass", top = "snow", side = "snowy_grass_side", bottom = "dirt", sound = "snow" }
block { name = "sand", falls = true, sound = "sand" }
block { name = "gravel", falls = true, sound = "gravel" }
block { name = "sandstone", top = "sandstone_top", side = "sandstone_side" }
block { name = "cactus", top = "cactus_top", side = "cactus_side", sound = "plant" }
block { name = "dirt", sound = "earth" }
block { name = "clay", sound = "earth" }
block { name = "moss", sound = "grass" }
block { name = "snow", sound = "snow" }
block { name = "ice", sound = "glass" }

block { name = "stone" }
block { name = "deep_stone", hardness = 6, counts_as = "stone" }
block { name = "red_sandstone", counts_as = "sandstone" }
block { name = "granite", counts_as = "stone" }
block { name = "marble" }
block { name = "obsidian", hardness = 30, tier = 4 }
block { name = "coal_ore", hardness = 5, tier = 1, drops = "coal" }
block { name = "copper_ore", hardness = 7, tier = 2 }
block { name = "iron_ore", hardness = 7, tier = 2 }
block { name = "gold_ore", hardness = 9, tier = 3 }
block { name = "diamond_ore", hardness = 12, tier = 3, drops = "diamond" }

block { name = "crystal", light = 11, sound = "glass", hardness = 6, tier = 3 }
block { name = "glowcap", shape = "plant", light = 10 }
block { name = "core", light = 9, unbreakable = true }

block {
  name = "water", shape = "liquid", draw = "translucent", optics = "shades",
  delay = 8, renews = true, fog_color = 0x1f6394, fog_distance = 72,
}
block {
  name = "lava", shape = "liquid", optics = "shades", light = 15, sound = "lava", burns = 3,
  delay = 45, thinning = 2, hardens_to = "stone", fog_color = 0xe85a10, fog_distance = 2,
}

-- Oak is the plain wood, so its blocks have no prefix.
for _, wood in ipairs { "", "birch_", "spruce_", "acacia_", "cherry_" } do
  block { name = wood .. "log", top = wood .. "log_top", pillar = true, sound = "wood", heat = 12,
    counts_as = wood ~= "" and "log" or nil }
end
for _, wood in ipairs { "", "birch_", "spruce_", "acacia_", "cherry_", "maple_" } do
  block { name = wood .. "leaves", draw = "cutout", optics = "shades", foliage = true,
    counts_as = wood ~= "" and "leaves" or nil }
end

local FIBRES = { dry_tall_grass = true, fern = true, reeds = true }
for _, name in ipairs {
  "tall_grass", "dry_tall_grass", "fern", "poppy", "dandelion", "cornflower", "daisy", "lavender",
  "dead_bush", "mushroom", "reeds",
} do
  block { name = name, shape = "plant", counts_as = FIBRES[name] and "tall_grass" or nil }
end
