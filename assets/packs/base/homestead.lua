-- The blocks that a survivor lives by.
local block = sixfold.block

block { name = "workbench", top = "workbench_top", side = "workbench_side", bottom = "planks", sound = "wood",
  use = "station" }
block { name = "furnace", top = "furnace_top", side = "furnace_side", use = "furnace",
  properties = { lit = { false, true } }, omit_defaults = true,
  front = function(state) return state.lit and "furnace_lit" or "furnace_front" end,
  light = function(state) return state.lit and 11 or 0 end }
block { name = "chest", top = "chest_top", side = "chest_side", front = "chest_front", sound = "wood",
  use = "chest", lid = true }
block { name = "bed", shape = "bed", optics = "holds", top = "bed_linen", side = "bed_blanket", bottom = "planks",
  sound = "wood", use = "bed", note = "Sleep in it at night. You come back here after a death." }
block { name = "lost_box", top = "lost_box_top", side = "lost_box_side", sound = "wood", light = 12,
  use = "lost_box", drops = "air" }
block { name = "beacon", light = 15, sound = "glass" }
block { name = "unknown" }
