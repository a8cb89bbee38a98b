-- The blocks that are found only away from home.
local block = sixfold.block

for _, kind in ipairs {
  { "moon_dust", "sand", "sand" }, { "dark_dust", "sand", "sand" }, { "moon_rock", "stone", "stone" },
  { "ochre_rock", "stone", "stone" }, { "salt", "gravel" }, { "packed_ice", "glass" }, { "blue_ice", "glass" },
  { "basalt", "stone", "stone" }, { "sulphur", "gravel" }, { "pink_coral", "gravel" }, { "teal_coral", "gravel" },
  { "mushroom_stem", "wood", "log" }, { "red_cap", "earth" },
} do
  block { name = kind[1], sound = kind[2], counts_as = kind[3] }
end
for _, name in ipairs { "red_sand", "white_sand", "ash" } do
  block { name = name, falls = true, sound = "sand", counts_as = "sand" }
end
block { name = "lunite_ore", light = 5, hardness = 12, tier = 3 }
block { name = "pearl_ore", hardness = 20, tier = 4 }
for _, name in ipairs { "sunstone_ore", "frost_ore", "ember_ore", "amethyst_ore" } do
  block { name = name, light = 5, hardness = 20, tier = 4 }
end

block { name = "frost_crystal", light = 9, sound = "glass" }
block { name = "magma", light = 10 }
block { name = "glow_cap", light = 12, sound = "earth" }
block { name = "lush_grass", top = "lush_grass_top", side = "lush_grass_side", bottom = "dirt", sound = "grass" }
block { name = "mycelium", top = "mycelium_top", side = "mycelium_side", bottom = "dirt", sound = "earth" }
block { name = "palm_log", top = "palm_log_top", pillar = true, sound = "wood", heat = 12, counts_as = "log" }
block { name = "palm_leaves", draw = "cutout", optics = "shades", foliage = true, counts_as = "leaves" }
block { name = "spore_grass", shape = "plant" }
