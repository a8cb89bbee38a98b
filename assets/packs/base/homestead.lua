-- The blocks that a survivor lives by.
local block = sixfold.block

block { name = "workbench", top = "workbench_top", side = "workbench_side", bottom = "planks", sound = "wood",
  use = "station" }
block { name = "furnace", top = "furnace_top", side = "furnace_side", light = 6, use = "furnace" }
block { name = "chest", top = "chest_top", side = "chest_side", sound = "wood", use = "chest" }
block { name = "bed", shape = "slab", optics = "holds", top = "bed_top", side = "bed_side", bottom = "planks",
  sound = "wood", use = "bed", note = "Use it to come back here after a death." }
block { name = "lost_box", top = "lost_box_top", side = "lost_box_side", sound = "wood", light = 12,
  use = "lost_box", drops = "air" }
block { name = "beacon", light = 15, sound = "glass" }
block { name = "unknown" }

local SOILS = {}
for _, name in ipairs {
  "dirt", "grass", "dry_grass", "forest_grass", "snowy_grass", "lush_grass", "moss", "mycelium",
} do
  SOILS["base:" .. name] = true
end

for _, kind in ipairs {
  { "", "round", 4, 7 }, { "birch_", "slim", 6, 8 }, { "spruce_", "cone", 6, 13 }, { "acacia_", "flat", 3, 5 },
  { "cherry_", "broad", 4, 6 },
} do
  local wood = kind[1]
  local tree = {
    form = kind[2], trunk = wood .. "log", leaves = wood .. "leaves", shortest = kind[3], tallest = kind[4],
  }
  block { name = wood .. "sapling", shape = "plant", timer = 120, note = "Grows on grass or dirt in two minutes." }
  sixfold.on("timer", wood .. "sapling", function(at)
    local x, y, z = sixfold.up(at.x, at.y, at.z)
    if SOILS[sixfold.get(at.x - x, at.y - y, at.z - z)] then
      sixfold.grow(at.x, at.y, at.z, tree)
    end
  end)
end
