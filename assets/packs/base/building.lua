-- The blocks that houses are made of.
local block = sixfold.block

local function slab_and_stairs(prefix, whole, sound)
  block { name = prefix .. "slab", shape = "slab", optics = "holds", texture = whole, doubled = whole }
  block { name = prefix .. "stairs", shape = "stairs", optics = "holds", texture = whole, sound = sound }
end

for _, wood in ipairs { "", "birch_", "spruce_", "acacia_", "cherry_" } do
  block { name = wood .. "planks", sound = "wood", heat = 8, counts_as = wood ~= "" and "planks" or nil }
  slab_and_stairs(wood, wood .. "planks", "wood")
  block { name = wood .. "fence", shape = "fence", texture = wood .. "planks", sound = "wood" }
  block { name = wood .. "gate", shape = "gate", texture = wood .. "planks", sound = "wood" }
end

for _, stone in ipairs {
  { "cobblestone", "cobblestone_", counts_as = "stone" },
  { "smooth_stone", "stone_" },
  { "stone_bricks", "stone_brick_" },
  { "bricks", "brick_" },
  { "sandstone_bricks", "sandstone_" },
  { "marble_tiles", "marble_" },
  { "slate_tiles", "slate_" },
  { "roof_tiles", "roof_" },
  { "thatch", "thatch_", sound = "grass" },
} do
  block { name = stone[1], sound = stone.sound, counts_as = stone.counts_as }
  slab_and_stairs(stone[2], stone[1], stone.sound)
end

for _, name in ipairs { "mossy_cobblestone", "mossy_stone_bricks", "plaster" } do
  block { name = name }
end
for _, name in ipairs { "iron_block", "copper_block", "gold_block" } do
  block { name = name, sound = "metal" }
end
block { name = "timber_frame", top = "plaster", sound = "wood" }
block { name = "bookshelf", top = "planks", sound = "wood" }
block { name = "paint", shape = "paint" }

block { name = "glass", draw = "cutout", sound = "glass" }
block { name = "glass_pane", shape = "pane", draw = "cutout", texture = "glass", sound = "glass" }
for _, glass in ipairs {
  { "red", 0xe8403a }, { "orange", 0xf59a32 }, { "yellow", 0xf7e04a }, { "green", 0x4cc552 },
  { "cyan", 0x4cd5dc }, { "blue", 0x3f6fe8 }, { "purple", 0xa050dc }, { "white", 0xffffff },
} do
  block {
    name = glass[1] .. "_glass", draw = "translucent", texture = "stained_glass", tint = glass[2],
    sound = "glass",
  }
end

block { name = "door", shape = "door", draw = "cutout", top = "door_upper", side = "door_lower", sound = "wood" }
block { name = "trapdoor", shape = "trapdoor", optics = "holds", sound = "wood" }
block { name = "ladder", shape = "ladder", draw = "cutout", sound = "wood" }
block { name = "torch", shape = "torch", light = 14, sound = "wood" }
block { name = "lantern", shape = "lantern", light = 15, sound = "metal" }
block { name = "lamp", light = 15, sound = "glass" }
