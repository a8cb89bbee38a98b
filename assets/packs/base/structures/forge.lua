-- A foundry of the volcanic planets, whose furnaces still burn, with chimneys, vats and heaps of slag round it.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")

local WALL, FLOOR = "{wall}", "slate_tiles"

local function hall(p)
  p:box(-6, 0, -8, 6, 0, 8, FLOOR)
  p:walls(-5, 1, -7, 5, 6, 7, WALL)
  p:box(-4, 1, -6, 4, 6, 6, "air")
  parts.gable(p, 5, 6, -7, 7, "slate_", "stone_brick_", WALL)
  for _, side in p:both() do
    for z = -7, 5, 4 do side:box(5, 1, z, 5, 6, z, "smooth_stone") end
    side:box(5, 1, 7, 5, 6, 7, "smooth_stone")
    for z = -5, 3, 4 do side:box(5, 3, z, 5, 4, z, "orange_glass") end
    side:box(3, -1, -4, 3, -1, 4, FLOOR)
    side:box(3, 0, -4, 3, 0, 4, "lava")
    side:box(2, 1, -4, 2, 1, 4, "bars")
    side:box(2, 1, 6, 4, 2, 6, "furnace[facing=-z]")
    side:set(2, 3, -8, parts.torch("-z"))
    side:set(6, 0, -3, { joint = "yard", to = "yards", facing = "+x", block = FLOOR })
    side:set(6, 0, 5, { joint = "yard", to = "yards", facing = "+x", chance = 0.6, block = FLOOR })
  end
  p:box(-1, 1, -7, 1, 4, -7, "air")
  p:box(-1, 4, -7, 1, 4, -7, "bars")
  p:box(0, 7, -7, 0, 8, -7, "orange_glass")
  p:box(-1, 1, 5, 1, 17, 7, WALL)
  p:box(-1, 15, 5, 1, 15, 7, "smooth_stone")
  p:set(0, 17, 6, "magma")
  p:set(0, 2, 5, "tablet")
  p:set(0, 1, 4, parts.chest("hoard", "-z"))
  p:set(-4, 1, -6, parts.chest("tools", "+x"))
  p:set(4, 1, -6, "workbench")
  p:set(0, 1, 0, parts.guard("cindermaw"))
  p:set(0, 1, -8, { marker = "entrance", facing = "-z" })
end

local function yard(name, draw, least)
  return { name = name, pool = "yards", least = least, most = 2, foundation = "basalt", function(p)
    p:box(0, 0, -5, 0, 0, 0, FLOOR)
    p:set(0, 0, -5, { joint = "yard", facing = "-z", block = FLOOR })
    draw(p)
  end }
end

define {
  name = "forge", planets = { "volcanic" }, count = 1, spacing = 200, chance = 0.5, radius = 22, slope = 5,
  loot = loot("hoard", "tools"), styles = { { wall = "85%bricks,15%granite" }, { wall = "80%stone_bricks,20%basalt" } },
  pieces = {
    { name = "hall", pool = "start", foundation = "basalt", hall },
    yard("kiln", function(p)
      p:disc(2.5, 0, 3, WALL)
      p:disc(1.5, 4, 7, WALL)
      p:disc(1, 8, 12, WALL)
      p:set(0, 12, 0, "magma")
      p:set(0, 1, -1, "magma")
      p:set(0, 1, -2, "bars")
    end, 1),
    yard("vat", function(p)
      p:disc(2.9, 0, 2, FLOOR)
      p:disc(1.5, 2, 2, "lava")
      p:corners(-2, 3, 0, 2, 6, 0, "bars")
      p:box(-2, 7, 0, 2, 7, 0, "smooth_stone")
      p:stack(0, 5, 0, "copper_block", "bars")
    end),
    yard("slag", function(p)
      for y, radius in ipairs { 3.2, 2.1, 1 } do p:disc(radius, y, y, "60%basalt,15%obsidian,15%iron_ore,10%magma") end
    end),
  },
}
