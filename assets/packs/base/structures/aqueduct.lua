-- A channel on arches that runs to an edge, bends round it, and runs on along the next face.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local bracket = parts.bracket

local WALL, PILLAR, CUT, FLOW = "{wall}", "{pillar}", "{cut}", "{flow}"
local DECK = 8

-- From z0 to z1. At the edge each layer is a block longer than the one below, so `bend` is 1 there.
local function channel(p, z0, z1, bend)
  p:box(-2, DECK - 1, z0, 2, DECK - 1, z1 - bend, WALL)
  p:box(-2, DECK, z0, 2, DECK, z1, WALL)
  p:box(0, DECK, z0, 0, DECK, z1, FLOW)
  p:box(-2, DECK + 1, z0, 2, DECK + 3, z1 + 3 * bend, "air")
  for _, side in p:both() do
    side:box(3, DECK, z0, 3, DECK, z1, PILLAR)
    side:box(3, DECK + 1, z0, 3, DECK + 1, z1 + bend, "80%{cut}slab,12%{growth},8%air")
  end
end

local function onward(p, z)
  p:set(0, DECK, z, { joint = "channel", to = "spans", facing = "-z", block = FLOW, closed = PILLAR })
end

local function pier(p, z0, z1)
  p:box(-2, 0, z0, 2, DECK - 2, z1, WALL)
  for _, side in p:both() do
    side:box(3, 0, z0, 3, 2, z1, WALL)
    side:box(3, 3, z0, 3, 3, z1, parts.stairs(CUT, "-x"))
    side:box(3, DECK - 1, z0, 3, DECK - 1, z1, bracket(CUT, "-x"))
  end
end

-- Half of an arch, that springs toward -z from a pier whose face is at z.
local function haunch(p, z)
  p:box(-2, DECK - 2, z - 1, 2, DECK - 2, z - 1, WALL)
  p:box(-2, DECK - 3, z - 1, 2, DECK - 3, z - 1, bracket(CUT, "+z"))
  p:box(-2, DECK - 2, z - 2, 2, DECK - 2, z - 2, bracket(CUT, "+z"))
end

local function arch(p, length)
  channel(p, -length, 0, 0)
  haunch(p, 1)
  haunch(p:turned(2), length - 1)
  pier(p, -length, 1 - length)
  p:set(0, DECK, 0, { joint = "channel", facing = "+z", block = FLOW })
end

local function span(length, lit)
  return function(p)
    arch(p, length)
    if lit then
      for _, side in p:both() do side:stack(3, DECK + 1, -length, PILLAR, "lantern") end
    end
    onward(p, -length)
  end
end

local function bend(p)
  channel(p, -4, DECK, 1)
  pier(p, -4, -3)
  for _, side in p:both() do
    side:box(2, DECK - 2, -2, 2, DECK - 2, DECK - 2, WALL)
    side:set(2, DECK - 3, -2, bracket(CUT, "-z"))
    for y = 0, DECK - 2 do side:box(2, y, y - 1, 2, y, y, PILLAR) end
    side:box(3, DECK + 1, 2, 3, DECK + 4, 2, PILLAR)
    side:set(2, DECK + 4, 2, bracket(CUT, "+x"))
  end
  p:box(-3, DECK + 5, 2, 3, DECK + 5, 2, WALL)
  p:box(-2, DECK + 6, 2, 2, DECK + 6, 2, CUT .. "slab")
  p:set(0, DECK + 4, 2, parts.HANGING)
  p:box(3, 0, -3, 3, DECK, -3, WALL)
  p:box(4, 1, -3, 4, DECK, -3, "ladder[facing=+x]")
  p:set(3, DECK + 1, -3, "air")
  p:set(3, 2, -4, "tablet")
  p:set(4, 1, -4, { marker = "entrance", facing = "+x" })
  onward(p, -4)
end

local function cistern(p)
  arch(p, 7)
  local tower = p:at(0, 0, -10)
  tower:box(-3, 0, -3, 3, DECK, 3, WALL)
  tower:corners(-3, 0, -3, 3, DECK + 4, 3, PILLAR)
  tower:box(-2, DECK + 1, -2, 2, DECK + 4, 2, "air")
  tower:box(-1, DECK, -1, 1, DECK, 1, FLOW)
  tower:box(0, DECK, 2, 0, DECK, 3, FLOW)
  for _, side in tower:around() do
    side:set(-2, DECK + 4, 3, bracket(CUT, "-x"))
    side:set(2, DECK + 4, 3, bracket(CUT, "+x"))
  end
  parts.hip(tower, 4, DECK + 5, CUT, WALL)
  tower:set(0, DECK + 4, 0, parts.HANGING)
  tower:set(0, DECK + 1, -3, parts.chest("relics", "+z"))
  tower:corners(-2, DECK + 1, -3, 2, DECK + 1, -3, "urn")
  tower:box(4, 1, 0, 4, DECK, 0, "ladder[facing=+x]")
end

define {
  name = "aqueduct", anchor = "edge", planets = { "temperate", "desert", "ice", "volcanic", "ocean", "fungal" },
  bodies = { "home", "planet" }, smallest = 256, count = 1, distance = { 60, 320 }, spacing = 200, chance = 0.3,
  radius = 64, slope = 6, most_pieces = { 10, 15 },
  styles = sixfold.include("structures/masonry.lua"), loot = loot("relics"),
  pieces = {
    { name = "bend", pool = "start", ground = "piers", foundation = WALL, bend },
    { name = "span", pool = "spans", weight = 3, foundation = WALL, span(7, false) },
    { name = "wide_span", pool = "spans", weight = 2, foundation = WALL, span(9, true) },
    { name = "cistern", pool = "spans", weight = 3, after = 3, least = 1, most = 2, foundation = WALL, cistern },
  },
}
