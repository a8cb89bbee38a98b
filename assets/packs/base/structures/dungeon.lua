-- A tomb on the surface, a winding stair, and dark halls that lead to a guarded hoard.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local stairs, bracket, chest, guard = parts.stairs, parts.bracket, parts.chest, parts.guard

local WALL, PILLAR, CUT = "{wall}", "{pillar}", "{cut}"
local FLOOR, WEBS = "75%slate_tiles,25%deep_stone", "40%cobweb,60%air"
local DOORWAY = { block = "air", closed = WALL }

-- In a wall at z, over a floor at y. It is walled up if nothing is joined there.
local function way_on(p, y, z, pool, chance)
  p:box(-1, y + 1, z, 1, y + 3, z, DOORWAY)
  p:set(0, y, z, { joint = "door", to = pool, facing = "+z", chance = chance, block = FLOOR })
end

local function way_in(p, z)
  p:box(-1, 1, z, 1, 3, z, "air")
  p:set(0, 0, z, { joint = "door", facing = "-z", block = FLOOR })
end

local function hall(p, half, long, height)
  p:room(-half, 0, -long, half, height, long, WALL)
  p:box(-half, 0, -long, half, 0, long, FLOOR)
  for _, side in p:both() do
    side:box(half - 1, height - 1, 1 - long, half - 1, height - 1, long - 1, bracket(CUT, "+x"))
  end
  way_in(p, -long)
end

local function corridor(p, long)
  hall(p, 2, long, 5)
  for z = 2 - long, long - 2, 4 do p:corners(-2, 1, z, 2, 3, z, PILLAR) end
  p:corners(-1, 3, 1 - long, 1, 3, long - 1, WEBS)
  way_on(p, 0, long, "rooms", 1)
end

local STEPS = { { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 }, { -1, 0 }, { -1, 1 }, { 0, 1 } }

local function tomb(p)
  p:box(-2, -9, -2, 2, -1, 2, WALL)
  p:box(-2, -9, 2, 2, -5, 6, WALL)
  p:box(-5, 0, -5, 5, 0, 5, "{paving}")
  p:walls(-4, 1, -4, 4, 5, 4, WALL)
  p:box(-3, 1, -3, 3, 4, 3, "air")
  p:box(-1, -8, -1, 1, 0, 1, "air")
  p:box(0, -8, 0, 0, 1, 0, PILLAR)
  for step = 0, 17 do
    local at = STEPS[step % 8 + 1]
    p:set(at[1], step // 2 - 8, at[2], CUT .. (step % 2 == 0 and "slab" or "slab[up=-y]"))
  end
  p:set(1, 0, -1, WALL)
  p:set(0, -2, 0, "lamp")
  p:set(0, -6, 0, "lamp")
  p:set(0, 2, 0, "lantern")
  p:box(0, -8, 2, 0, -7, 2, "air")
  p:box(-1, -8, 3, 1, -6, 5, "air")
  way_on(p, -9, 6, "hubs", 1)
  p:box(-4, 5, -4, 4, 5, 4, PILLAR)
  parts.hip(p, 5, 6, "slate_", "slate_tiles")
  for _, side in p:around() do
    side:box(4, 1, 4, 4, 4, 4, PILLAR)
    side:box(-4, 5, 5, 4, 5, 5, bracket(CUT, "-z"))
    side:corners(-2, 1, 5, 2, 4, 5, PILLAR)
    side:box(0, 2, 4, 0, 3, 4, "bars")
    side:set(3, 1, 3, "urn")
  end
  local front = p:turned(-1)
  front:box(-1, 1, -4, 1, 3, -4, "air")
  front:set(-1, 3, -4, bracket(CUT, "-x"))
  front:set(1, 3, -4, bracket(CUT, "+x"))
  front:corners(-2, 3, -6, 2, 3, -6, parts.torch("-z"))
  front:set(3, 2, -4, "tablet")
  front:set(0, 1, -5, { marker = "entrance", facing = "-z" })
end

local function hub(p, half)
  hall(p, half, half, 7)
  p:corners(2 - half, 1, 2 - half, half - 2, 6, half - 2, PILLAR)
  for quarter = -1, 1 do way_on(p:turned(quarter), 0, half, "corridors", 0.9) end
end

local function room(name, weight, most, draw, least)
  return { name = name, pool = "rooms", weight = weight, least = least, most = most, draw }
end

define {
  name = "dungeon", anchor = "underground", depth = { 22, 32 }, smallest = 192, count = 1, distance = { 140, 380 },
  spacing = 280, chance = 0.5, radius = 56, most_pieces = { 16, 26 },
  styles = sixfold.include("structures/masonry.lua"), loot = loot("hoard", "relics", "arms"),
  pieces = {
    { name = "tomb", pool = "start", stretch = { -4, -1 }, tomb },
    { name = "passage", pool = "corridors", weight = 3, function(p) corridor(p, 2) end },
    { name = "corridor", pool = "corridors", weight = 3, least = 3, function(p) corridor(p, 4) end },
    { name = "descent", pool = "corridors", weight = 2, function(p)
      p:box(-2, -4, 0, 2, 4, 6, WALL)
      for z = 1, 4 do
        p:box(-1, 1 - z, z, 1, 4 - z + (z > 1 and 1 or 0), z, "air")
        p:box(-1, 1 - z, z, 1, 1 - z, z, stairs(CUT, "-z"))
      end
      p:box(-1, -3, 5, 1, 0, 5, "air")
      way_in(p, 0)
      way_on(p, -4, 6, "rooms", 1)
    end },
    { name = "fountain", pool = { "hubs", "rooms" }, weight = 2, most = 2, function(p)
      hub(p, 5)
      p:walls(-1, 1, -1, 1, 1, 1, CUT .. "slab")
      p:stack(0, 1, 0, PILLAR, "crystal")
    end },
    { name = "crossing", pool = "rooms", weight = 2, least = 1, after = 2, function(p)
      hub(p, 4)
      p:stack(0, 4, 0, parts.HANGING, "bars", "bars")
    end },
    room("crypt", 3, 2, function(p)
      hall(p, 5, 6, 6)
      for _, side in p:both() do
        for z = -4, 4, 4 do
          side:box(3, 1, z, 4, 1, z, PILLAR)
          side:box(3, 2, z, 4, 2, z, CUT .. "slab")
        end
        side:corners(4, 1, -2, 4, 1, 2, "urn")
        side:corners(4, 4, -5, 4, 4, 5, WEBS)
      end
      p:set(4, 1, 2, chest("relics", "-x"))
      p:set(-4, 1, -2, "glowcap")
      p:set(0, 1, 2, guard("gloamer"))
      way_on(p, 0, 6, "corridors", 0.8)
    end, 1),
    room("library", 2, 1, function(p)
      hall(p, 5, 4, 6)
      for _, side in p:both() do
        for z = -3, 3, 3 do side:box(3, 1, z, 4, 4, z, "85%bookshelf,15%spruce_planks") end
      end
      p:box(-2, 1, 3, 2, 4, 3, "bookshelf")
      p:set(0, 2, 3, "tablet")
      p:stack(0, 1, 0, "table", "lantern")
      p:set(1, 1, 0, "chair[facing=-x]")
      p:set(-4, 1, 1, chest("relics", "+x"))
    end),
    room("cells", 2, 1, function(p)
      hall(p, 6, 4, 5)
      for _, side in p:both() do
        side:box(2, 1, -3, 2, 4, 3, "bars")
        side:box(2, 1, 0, 5, 4, 0, WALL)
        side:box(2, 1, 2, 2, 2, 2, "air")
        side:corners(5, 1, -3, 5, 1, 3, "thatch_slab")
        side:set(4, 1, -2, guard("clinger", 0.7))
      end
      p:set(5, 1, 1, chest("arms", "-x"))
      p:set(-3, 1, 3, "glowcap")
      way_on(p, 0, 4, "corridors", 0.8)
    end),
    room("pit", 2, 1, function(p)
      p:box(-4, -3, -5, 4, 0, 5, WALL)
      hall(p, 4, 5, 6)
      p:box(-3, -1, -3, 3, 0, 3, "air")
      p:box(-3, -2, -3, 3, -2, 3, "lava")
      p:box(0, 0, -3, 0, 0, 3, CUT .. "slab[up=-y]")
      p:set(2, 1, 4, guard("thornspit"))
      way_on(p, 0, 5, "corridors", 1)
    end),
    { name = "treasury", pool = "rooms", least = 1, most = 1, after = 5, function(p)
      hall(p, 6, 7, 8)
      for z = -4, 4, 4 do p:corners(-4, 1, z, 4, 7, z, PILLAR) end
      p:box(-1, 0, -6, 1, 0, 3, "paint[color=823]")
      p:box(-2, 1, 3, 2, 1, 3, stairs(CUT, "+z"))
      p:box(-3, 1, 4, 3, 1, 6, WALL)
      p:stack(0, 2, 6, stairs("marble_", "+z"))
      p:box(0, 3, 7, 0, 5, 7, "gold_block")
      p:set(-2, 2, 5, chest("hoard", "-z"))
      p:set(2, 2, 5, chest("arms", "-z"))
      p:corners(-5, 1, 6, 5, 1, 6, "crystal")
      p:corners(-5, 1, -6, 5, 1, -2, "urn")
      p:corners(-2, 1, -1, 2, 1, -1, guard("gloamer"))
    end },
  },
}
