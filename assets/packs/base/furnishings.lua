-- What places are furnished and built with, and the money that is found there.
local block = sixfold.block

sixfold.item { name = "coin", note = "The people of hamlets take it in trade." }

block {
  name = "table", texture = "spruce_planks", sound = "wood",
  boxes = { { 0, 13, 0, 16, 16, 16 }, { 6, 2, 6, 10, 13, 10 }, { 3, 0, 3, 13, 2, 13 } },
}
block {
  name = "chair", texture = "planks", sound = "wood",
  boxes = {
    { 3, 0, 3, 5, 16, 5 }, { 11, 0, 3, 13, 16, 5 }, { 3, 0, 11, 5, 6, 13 }, { 11, 0, 11, 13, 6, 13 },
    { 3, 6, 5, 13, 8, 13 }, { 5, 11, 3, 11, 15, 5 },
  },
}
block {
  name = "barrel", top = "barrel_top", side = "barrel_side", sound = "wood", slots = 9,
  boxes = { { 2, 0, 2, 14, 16, 14 }, { 1, 3, 1, 15, 13, 15 } },
}
block {
  name = "urn", sound = "glass", hardness = 0.3,
  boxes = { { 5, 0, 5, 11, 2, 11 }, { 3, 2, 3, 13, 10, 13 }, { 6, 10, 6, 10, 12, 10 }, { 5, 12, 5, 11, 14, 11 } },
}
block {
  name = "rail", draw = "cutout", sound = "metal", passable = true,
  boxes = { { 0, 0, 0, 16, 1, 16 } },
}
block { name = "bars", title = "Iron bars", shape = "pane", draw = "cutout", sound = "metal" }
block { name = "cobweb", shape = "plant", drops = { "string", chance = 0.5 } }
block { name = "hull", title = "Hull plating", sound = "metal" }
block {
  name = "solar_panel", top = "solar_panel", side = "hull", bottom = "hull", sound = "glass",
  boxes = { { 0, 0, 0, 16, 3, 16 } },
}
block { name = "terminal", texture = "hull", front = "terminal", sound = "metal", light = 7 }
block { name = "tablet", title = "Carved stone", top = "smooth_stone", side = "tablet" }

for _, made in ipairs {
  { "table", 1, { planks = 3, stick = 2 } }, { "chair", 1, { planks = 1, stick = 4 } },
  { "barrel", 1, { planks = 4 } }, { "urn", 1, { bricks = 2 } }, { "rail", 16, { iron_ingot = 1, stick = 4 } },
  { "bars", 8, { iron_ingot = 1 } }, { "cobweb", 1, { string = 2 } }, { "hull", 8, { iron_ingot = 1, stone = 8 } },
  { "solar_panel", 4, { glass = 2, copper_ingot = 1 } }, { "terminal", 1, { hull = 1, circuit = 1 } },
  { "tablet", 1, { smooth_stone = 1 } },
} do
  sixfold.recipe { makes = made[1], count = made[2], needs = made[3], at = "workbench" }
end
