-- The blocks that are found only away from home.
local block = sixfold.block

for _, kind in ipairs {
  { "moon_dust", "sand" }, { "dark_dust", "sand" }, { "moon_rock", "stone" }, { "ochre_rock", "stone" },
  { "salt", "gravel" }, { "packed_ice", "glass" }, { "blue_ice", "glass" }, { "basalt", "stone" },
  { "sulphur", "gravel" }, { "pink_coral", "gravel" }, { "teal_coral", "gravel" }, { "pearl_ore", "stone" },
  { "mushroom_stem", "wood" }, { "red_cap", "earth" },
} do
  block { name = kind[1], sound = kind[2] }
end
for _, name in ipairs { "red_sand", "white_sand", "ash" } do
  block { name = name, falls = true, sound = "sand" }
end
for _, name in ipairs { "lunite_ore", "sunstone_ore", "frost_ore", "ember_ore", "amethyst_ore" } do
  block { name = name, light = 5 }
end

block { name = "frost_crystal", light = 9, sound = "glass" }
block { name = "magma", light = 10 }
block { name = "glow_cap", light = 12, sound = "earth" }
block { name = "lush_grass", top = "lush_grass_top", side = "lush_grass_side", bottom = "dirt", sound = "grass" }
block { name = "mycelium", top = "mycelium_top", side = "mycelium_side", bottom = "dirt", sound = "earth" }
block { name = "palm_log", top = "palm_log_top", pillar = true, sound = "wood" }
block { name = "palm_leaves", draw = "cutout", optics = "shades", foliage = true }
block { name = "spore_grass", shape = "plant" }
