-- A shrine on a corner. Each of its three floors has an altar of its own, and their beams meet in one frame.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local stairs, bracket = parts.stairs, parts.bracket

local WALL, PILLAR, CUT = "{wall}", "{pillar}", "{cut}"
local BACK, BEAM = -11, 7

local function column(p, x, z)
  p:box(x, 2, z, x, BEAM - 1, z, PILLAR)
  p:set(x, 2, z, WALL)
end

local function floor(p, colour, gem, arcade)
  p:box(BACK - 2, 0, BACK - 2, 0, 0, 0, WALL)
  p:box(BACK - 1, 1, BACK - 1, 1, 1, 1, WALL)
  p:box(BACK, 2, BACK, BEAM, BEAM, BEAM, "air")
  p:box(BACK + 1, 1, BACK + 1, 0, 1, 0, "marble_tiles")
  local middle = p:at(-5, 0, -5)
  middle:disc(4.3, 1, 1, colour)
  middle:disc(3.2, 1, 1, "slate_tiles")
  middle:disc(1.5, 1, 1, colour)
  middle:set(0, 2, 0, parts.chest("relics", "-z"))
  middle:stack(0, 2, 1, "tablet", gem)
  middle:corners(-1, 2, 1, 1, 2, 1, "urn")
  for _, side in ipairs { p, p:swapped() } do
    side:box(BACK - 2, 1, BACK - 1, BACK - 2, 1, 1, stairs(CUT, "+x"))
    side:box(BACK, BEAM, BACK, BACK, BEAM, BEAM, WALL)
    side:box(BACK, BEAM + 1, BACK, BACK, BEAM + 1, BEAM + 1, CUT .. "slab")
    side:box(BACK, BEAM, BEAM, BEAM, BEAM, BEAM, PILLAR)
    for z = BACK, 1, arcade do
      column(side, BACK, z)
      side:set(BACK, BEAM - 1, z + 1, bracket(CUT, "-z"))
      if z > BACK then side:set(BACK, BEAM - 1, z - 1, bracket(CUT, "+z")) end
      if z < 1 then side:set(BACK, BEAM - 1, z + arcade // 2, parts.HANGING) end
    end
    side:box(-3, BEAM, BEAM, -2, BEAM, BEAM, colour)
  end
  p:stack(BACK, BEAM + 1, BACK, PILLAR, gem, CUT .. "slab")
  -- The three floors rise to one light, on the very corner.
  p:box(0, 2, 0, 2, 2, 2, PILLAR)
  p:box(2, 3, 2, 3, 3, 3, "crystal")
  p:box(BEAM - 1, BEAM, BEAM - 1, BEAM, BEAM, BEAM, "lamp")
  p:box(BEAM, BEAM + 1, BEAM, BEAM + 1, BEAM + 1, BEAM + 1, "gold_block")
  p:set(BACK - 1, 2, -5, { marker = "entrance", facing = "-x" })
  for _, side in ipairs { p:turned(2), p:turned(2):swapped() } do
    side:set(5, 0, 2 - BACK, { joint = "way", to = "ways", facing = "+z", chance = 0.6, block = WALL })
  end
end

local pieces = {}
for _, altar in ipairs {
  { "sun", "paint[color=eb3]", "lamp" }, { "sea", "paint[color=38b]", "frost_crystal" },
  { "ember", "paint[color=b33]", "magma" },
} do
  for _, arcade in ipairs { 4, 6 } do
    pieces[#pieces + 1] = {
      name = altar[1] .. "_floor_" .. arcade, pool = altar[1], foundation = WALL,
      function(p) floor(p, altar[2], altar[3], arcade) end,
    }
  end
end
for _, length in ipairs { 6, 12 } do
  pieces[#pieces + 1] = { name = "way_" .. length, pool = "ways", ground = "follow", function(p)
    p:box(-1, 0, 0, 1, 0, length, "{paving}")
    p:set(0, 0, 0, { joint = "way", facing = "-z", block = "{paving}" })
    for _, side in p:both() do
      for z = 6, length, 6 do side:stack(2, 1, z, WALL, "lantern") end
    end
  end }
end

define {
  name = "shrine", title = "Corner shrine", anchor = "corner", bodies = { "home", "planet", "moon" }, smallest = 192,
  count = 1, distance = { 60, 420 }, spacing = 100, chance = 0.15, radius = 28, slope = 6,
  start = { "sun", "sea", "ember" }, pieces = pieces,
  styles = sixfold.include("structures/masonry.lua"), loot = loot("relics"),
}
