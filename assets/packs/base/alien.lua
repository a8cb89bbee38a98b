-- The blocks that are found only away from home.
local block = sixfold.block

for _, name in ipairs {
  "moon_dust", "dark_dust", "moon_rock", "ochre_rock", "salt", "packed_ice", "blue_ice", "basalt", "sulphur",
  "pink_coral", "teal_coral", "pearl_ore", "mushroom_stem", "red_cap",
} do
  block { name = name }
end
for _, name in ipairs { "red_sand", "white_sand", "ash" } do
  block { name = name, falls = true }
end
for _, name in ipairs { "lunite_ore", "sunstone_ore", "frost_ore", "ember_ore", "amethyst_ore" } do
  block { name = name, light = 5 }
end

block { name = "frost_crystal", light = 9 }
block { name = "magma", light = 10 }
block { name = "glow_cap", light = 12 }
block { name = "lush_grass", top = "lush_grass_top", side = "lush_grass_side", bottom = "dirt" }
block { name = "mycelium", top = "mycelium_top", side = "mycelium_side", bottom = "dirt" }
block { name = "palm_log", top = "palm_log_top", pillar = true }
block { name = "palm_leaves", draw = "cutout", optics = "shades", foliage = true }
block { name = "spore_grass", shape = "plant" }
