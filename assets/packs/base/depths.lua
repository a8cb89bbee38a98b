-- The blocks of the seas and the caverns.
local block, item = sixfold.block, sixfold.item

local function sea_plant(fields)
  fields.shape, fields.submerged_in = "plant", "water"
  block(fields)
end

sea_plant { name = "kelp", stacks = true }
sea_plant { name = "kelp_tip", stacks = true, drops = "kelp" }
sea_plant { name = "sea_grass", counts_as = "tall_grass" }
sea_plant { name = "sea_lantern", light = 12 }
for _, colour in ipairs { "red", "gold", "violet" } do
  sea_plant { name = colour .. "_fan" }
end
block { name = "gold_coral", sound = "gravel" }
block { name = "violet_coral", sound = "gravel" }
block {
  name = "clam", top = "clam_top", side = "clam_side", front = "clam_front", bottom = "clam_side",
  passable = true, submerged_in = "water", light = 6, sound = "gravel", hardness = 1.5, drops = "pearl",
  boxes = {
    { 4, 0, 4, 12, 1, 12 }, { 2, 1, 3, 14, 3, 14 }, { 2, 3, 2, 14, 10, 4 }, { 4, 10, 2, 12, 12, 4 },
    { 6, 3, 7, 10, 7, 11 },
  },
}
item { name = "pearl", note = "Found in clams on the bed of the sea." }
item { name = "dried_kelp", food = 2 }

block { name = "dripstone", counts_as = "stone" }
block {
  name = "stalagmite", texture = "dripstone", hardness = 2,
  boxes = { { 3, 0, 3, 13, 7, 13 }, { 4, 7, 4, 12, 16, 12 } },
}
block {
  name = "stalagmite_tip", texture = "dripstone", hardness = 1,
  boxes = { { 5, 0, 5, 11, 5, 11 }, { 6, 5, 6, 10, 10, 10 }, { 7, 10, 7, 9, 15, 9 } },
}
block { name = "calcite", counts_as = "marble" }
block { name = "crystal_cluster", shape = "plant", light = 12, sound = "glass", hardness = 1 }
block { name = "vine", shape = "plant", stacks = true, counts_as = "tall_grass" }
block { name = "glow_vine", shape = "plant", stacks = true, light = 13, drops = { "vine", "berries" } }
