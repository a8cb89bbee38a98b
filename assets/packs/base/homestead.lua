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
