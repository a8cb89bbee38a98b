-- A stepped temple in the sand, with a shrine on top, a tomb inside, and obelisks or pools before its stairs.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local stairs, chest = parts.stairs, parts.chest

local WALL, BAND, CUT = "80%sandstone_bricks,20%sandstone", "{band}", "sandstone_"

local function temple(p)
  p:box(-13, 0, -13, 13, 0, 13, "sandstone")
  for tier = 0, 2 do
    local half, y = 10 - 3 * tier, 3 * tier
    p:box(-half, y + 1, -half, half, y + 3, half, WALL)
    p:walls(-half, y + 2, -half, half, y + 2, half, BAND)
    p:corners(-half, y + 1, -half, half, y + 4, half, "red_sandstone")
    if tier == 0 then p:corners(-half, 5, -half, half, 5, half, "lantern") end
  end
  for quarter, side in p:around() do
    side:set(0, 0, 13, { joint = "court", to = "courts", facing = "+z", chance = 0.8, block = "sandstone" })
    for y = 1, quarter % 2 == 0 and 9 or 0 do
      side:box(-2, y, 4, 2, y, 14 - y, WALL)
      side:box(-1, y, 14 - y, 1, y, 14 - y, stairs(CUT, "-z"))
    end
  end
  p:box(-5, 1, -5, 5, 5, 5, "air")
  p:corners(-3, 1, -3, 3, 5, 3, BAND)
  p:box(0, 1, -11, 0, 2, -6, "air")
  p:corners(-1, 1, -11, 1, 3, -11, "red_sandstone")
  p:box(-1, 4, -11, 1, 4, -10, CUT .. "slab")
  p:set(0, 3, -11, "tablet")
  p:set(0, 1, -12, { marker = "entrance", facing = "-z" })
  p:disc(2.3, 0, 0, BAND)
  p:box(0, 1, 0, 0, 1, 2, "marble")
  p:box(0, 2, 0, 0, 2, 2, "marble_slab")
  p:set(0, 1, 5, chest("hoard", "-z"))
  p:set(0, 3, 6, "gold_block")
  p:corners(-5, 1, -5, 5, 1, 5, "urn")
  p:corners(-2, 1, 5, 2, 1, 5, "magma")
  p:corners(-4, 1, 0, 4, 1, 0, parts.guard("gloamer"))
  p:set(0, 9, 0, { joint = "top", to = "tops", facing = "+y", required = true, block = BAND })
end

local function top(name, draw)
  return { name = name, pool = "tops", ground = "inside", function(p)
    draw(p)
    p:set(0, 0, 0, { joint = "top", facing = "-y", block = "red_sandstone" })
  end }
end

local function court(name, draw)
  return { name = name, pool = "courts", most = 2, foundation = "sandstone", function(p)
    p:box(-1, 0, 0, 1, 0, 8, WALL)
    p:set(0, 0, 0, { joint = "court", facing = "-z", block = "sandstone" })
    for _, side in p:both() do draw(side:at(4, 0, 4)) end
  end }
end

define {
  name = "ziggurat", planets = { "temperate", "desert" }, on = { "sand", "red_sand" }, altitude = { 4, 200 },
  spacing = 230, chance = 0.7, radius = 26, slope = 5, loot = loot("hoard"),
  styles = { { band = "paint[color=279]" }, { band = "red_sandstone" }, { band = "paint[color=298]" } },
  pieces = {
    { name = "temple", pool = "start", foundation = "sandstone", temple },
    top("canopy", function(p)
      p:corners(-2, 0, -2, 2, 3, 2, "red_sandstone")
      parts.hip(p, 3, 4, CUT, BAND)
      p:set(0, 1, 0, "lamp")
    end),
    top("needle", function(p)
      p:box(-1, 0, -1, 1, 2, 1, WALL)
      parts.hip(p, 1, 3, CUT, BAND)
      p:stack(0, 4, 0, BAND, WALL, WALL, WALL, "lamp", "gold_block")
    end),
    court("obelisks", function(p)
      p:box(-1, 0, -1, 1, 0, 1, WALL)
      parts.hip(p, 1, 1, CUT, WALL)
      p:stack(0, 2, 0, "red_sandstone", "red_sandstone", BAND, "red_sandstone", "red_sandstone", CUT .. "slab")
    end),
    court("gardens", function(p)
      p:box(-1, 0, -3, 1, 0, 3, "sand")
      p:walls(-1, 1, -3, 1, 1, 3, CUT .. "slab")
      p:corners(0, 1, -2, 0, 3, 2, "cactus")
      p:set(0, 1, 0, "urn")
    end),
  },
}
