-- The blocks that houses are made of.
local block = sixfold.block

local function slab_and_stairs(prefix, whole, texture)
  texture = texture or whole
  block { name = prefix .. "slab", shape = "slab", optics = "holds", texture = texture, doubled = whole }
  block { name = prefix .. "stairs", shape = "stairs", optics = "holds", texture = texture }
end

for _, wood in ipairs { "", "birch_", "spruce_", "acacia_", "cherry_" } do
  block { name = wood .. "planks" }
  slab_and_stairs(wood, wood .. "planks")
  block { name = wood .. "fence", shape = "fence", texture = wood .. "planks" }
end

for _, stone in ipairs {
  { "cobblestone", "cobblestone_" },
  { "smooth_stone", "stone_" },
  { "stone_bricks", "stone_brick_" },
  { "bricks", "brick_" },
  { "sandstone_bricks", "sandstone_" },
  { "marble_tiles", "marble_" },
  { "slate_tiles", "slate_" },
  { "roof_tiles", "roof_" },
  { "thatch", "thatch_" },
} do
  block { name = stone[1] }
  slab_and_stairs(stone[2], stone[1])
end

for _, name in ipairs {
  "mossy_cobblestone", "mossy_stone_bricks", "plaster", "iron_block", "copper_block", "gold_block",
} do
  block { name = name }
end
block { name = "timber_frame", top = "plaster" }
block { name = "bookshelf", top = "planks" }
block { name = "paint", shape = "paint" }

block { name = "glass", draw = "cutout" }
block { name = "glass_pane", shape = "pane", draw = "cutout", texture = "glass" }
for _, glass in ipairs {
  { "red", 0xe8403a }, { "orange", 0xf59a32 }, { "yellow", 0xf7e04a }, { "green", 0x4cc552 },
  { "cyan", 0x4cd5dc }, { "blue", 0x3f6fe8 }, { "purple", 0xa050dc }, { "white", 0xffffff },
} do
  block { name = glass[1] .. "_glass", draw = "translucent", texture = "stained_glass", tint = glass[2] }
end

block { name = "door", shape = "door", draw = "cutout", top = "door_upper", side = "door_lower" }
block { name = "trapdoor", shape = "trapdoor", optics = "holds" }
block { name = "ladder", shape = "ladder", draw = "cutout" }
block { name = "torch", shape = "torch", light = 14 }
block { name = "lantern", shape = "lantern", light = 15 }
block { name = "lamp", light = 15 }
