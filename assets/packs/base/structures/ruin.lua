-- A fallen abbey or keep, with what is left of its yards and walls. Its treasure is in the cellar.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local stairs, bracket, chest = parts.stairs, parts.bracket, parts.chest

local WALL, PAVING, PILLAR, CUT = "{wall}", "{paving}", "{pillar}", "{cut}"
local RUBBLE = "70%air,12%{cut}slab,10%{rubble},8%{growth}"

local function way_in(p, z) p:set(0, 0, z, { joint = "way", facing = "-z", block = PAVING }) end

local function way_on(p, z, pool)
  p:set(0, 0, z, { joint = "way", to = pool, facing = "+z", chance = 0.85, block = PAVING })
end

-- An opening three wide in a wall that runs along x.
local function arch(p, x, y0, y1, z)
  p:box(x - 1, y0, z, x + 1, y1, z, "air")
  p:set(x - 1, y1, z, bracket(CUT, "-x"))
  p:set(x + 1, y1, z, bracket(CUT, "+x"))
end

local function cellar(p)
  p:room(-3, -4, -3, 3, 0, 3, WALL)
  p:box(-3, 0, -3, 3, 0, 3, PAVING)
  p:box(0, -3, -2, 0, -1, -2, "ladder[facing=+z]")
  p:stack(0, 0, -2, "trapdoor[facing=-z]", "air", "air")
  p:set(0, -3, 2, chest("relics", "-z"))
  p:corners(-2, -3, 2, 2, -3, 2, "urn")
  p:corners(-2, -1, -2, 2, -1, 2, "60%cobweb,40%air")
  p:set(0, -2, 3, "tablet")
  p:set(2, -3, 0, parts.guard("clinger", 0.7))
end

local function abbey(p)
  p:box(-6, 0, -9, 6, 0, 9, PAVING)
  p:walls(-5, 1, -8, 5, 8, 8, WALL)
  p:box(-4, 1, -7, 4, 8, 7, "air")
  for _, side in p:both() do
    for x = 0, 4 do side:corners(x, 9, -8, x, 13 - x, 8, WALL) end
    for z = -8, 8, 4 do
      side:box(5, 1, z, 5, 9, z, PILLAR)
      side:stack(6, 1, z, WALL, WALL, WALL, WALL, stairs(CUT, "-x"))
      side:set(4, 8, z, z % 8 == 0 and z ~= 0 and WALL or bracket(CUT, "+x"))
    end
    for z = -6, 6, 4 do arch(side:swapped(), z, 3, 6, 5) end
    side:box(4, 1, -7, 4, 1, 7, RUBBLE)
    for z = -5, 1, 2 do side:box(2, 1, z, 3, 1, z, "70%" .. stairs(CUT, "-z") .. ",30%air") end
  end
  arch(p, 0, 1, 4, -8)
  arch(p, 0, 3, 9, 8)
  p:box(0, 7, -8, 0, 9, -8, "air")
  p:box(-1, 8, -8, 1, 8, -8, "air")
  cellar(p:at(0, 0, 4))
  p:box(-1, 1, 6, 1, 1, 6, PILLAR)
  p:set(0, 1, 6, "tablet")
  p:set(0, 1, -9, { marker = "entrance", facing = "-z" })
  for quarter, side in p:around() do way_on(side, quarter % 2 == 1 and 9 or 6, "ways") end
end

local function keep(p)
  p:box(-7, 0, -7, 7, 0, 7, PAVING)
  p:walls(-5, 1, -5, 5, 13, 5, WALL)
  p:box(-4, 1, -4, 4, 13, 4, "air")
  p:walls(-4, 1, -4, 4, 1, 4, RUBBLE)
  p:walls(-4, 6, -4, 4, 6, 4, CUT .. "slab[up=-y]")
  for _, side in p:around() do
    side:box(4, 1, 4, 6, 15, 6, WALL)
    side:box(4, 6, 4, 6, 6, 6, PILLAR)
    side:corners(-2, 8, 5, 2, 10, 5, "air")
    side:box(0, 3, 5, 0, 4, 5, "bars")
    way_on(side, 7, "ways")
  end
  arch(p, 0, 1, 4, -5)
  p:box(-1, 1, -4, 1, 1, -4, "air")
  cellar(p)
  p:set(0, 1, 3, "tablet")
  p:set(0, 1, -7, { marker = "entrance", facing = "-z" })
end

local function road(p, length)
  p:box(-1, 0, 0, 1, 0, length, PAVING)
  way_in(p, 0)
  way_on(p, length, "yards")
end

local function yard(name, draw, least)
  return { name = name, pool = "yards", least = least, most = 2, foundation = WALL, draw }
end

define {
  name = "ruin", planets = { "temperate", "desert", "ice", "volcanic", "ocean", "fungal" },
  smallest = 192, count = 1, distance = { 90, 260 }, spacing = 220, chance = 0.55, radius = 36, slope = 5,
  most_pieces = { 9, 15 }, decay = { 0.3, 0.55 },
  styles = sixfold.include("structures/masonry.lua"), loot = loot("relics", "arms"),
  pieces = {
    { name = "abbey", pool = "start", weight = 3, abbey },
    { name = "keep", pool = "start", weight = 2, keep },
    { name = "step", pool = "ways", ground = "follow", function(p) road(p, 2) end },
    { name = "road", pool = "ways", ground = "follow", function(p) road(p, 6) end },
    yard("colonnade", function(p)
      p:box(-3, 0, 0, 3, 0, 10, PAVING)
      for _, side in p:both() do
        for z = 1, 9, 4 do side:box(3, 1, z, 3, 5, z, PILLAR) end
        side:box(3, 6, 1, 3, 6, 9, WALL)
        side:box(3, 7, 1, 3, 7, 9, CUT .. "slab")
        for z = 3, 7, 4 do arch(side:swapped(), z, 5, 5, 3) end
        side:box(2, 1, 1, 2, 1, 9, RUBBLE)
      end
      way_in(p, 0)
      way_on(p, 10, "ways")
    end),
    yard("turret", function(p)
      p:disc(3.5, 0, 12, WALL)
      p:disc(3.5, 5, 5, PILLAR)
      p:disc(2.3, 1, 12, "air")
      for _, side in p:around() do side:box(0, 7, 3, 0, 8, 3, "air") end
      p:box(0, 1, -3, 0, 2, -3, "air")
      p:set(0, 1, 2, chest("arms", "-z"))
      p:set(-1, 1, 0, parts.guard("thornspit", 0.6))
      way_in(p, -4)
    end, 1),
    yard("house", function(p)
      p:box(-4, 0, 0, 4, 0, 6, PAVING)
      p:walls(-4, 1, 0, 4, 4, 6, WALL)
      p:walls(-3, 1, 1, 3, 1, 5, RUBBLE)
      p:box(0, 1, 0, 0, 2, 1, "air")
      p:corners(-2, 2, 0, 2, 2, 6, "air")
      p:box(4, 1, 3, 4, 7, 3, WALL)
      p:set(3, 1, 3, "furnace[facing=-x]")
      p:set(-3, 1, 5, "urn")
      way_in(p, 0)
    end),
    yard("gate", function(p)
      p:box(-7, 0, 0, 7, 0, 2, PAVING)
      p:box(-7, 1, 1, 7, 4, 1, WALL)
      p:box(-3, 1, 0, 3, 7, 2, WALL)
      for z = 0, 2 do arch(p, 0, 1, 4, z) end
      p:corners(-7, 1, 0, 7, 1, 2, RUBBLE)
      way_in(p, 0)
      way_on(p, 2, "ways")
    end),
    yard("graves", function(p)
      p:box(0, 0, 0, 0, 0, 7, PAVING)
      for _, side in p:both() do
        for z = 2, 6, 2 do
          side:box(2, 0, z, 3, 0, z, "{rubble}")
          side:set(4, 1, z, stairs(CUT, "+x"))
        end
      end
      p:stack(0, 1, 7, WALL, PILLAR, PILLAR, CUT .. "slab")
      way_in(p, 0)
    end),
  },
}
