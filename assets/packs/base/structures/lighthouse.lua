-- A banded tower on a shore, of two to four storeys, perhaps with its keeper's hut.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")

local LADDER = "ladder[facing=-z]"

local function above(p, y, pool)
  p:set(0, y, 0,
    { joint = "storey", to = pool, facing = "+y", aligned = true, required = true, block = "lantern[up=-y]" })
end

local function below(p) p:set(0, 0, 0, { joint = "storey", facing = "-y", block = "spruce_planks" }) end

local function storey(name, furnish)
  return { name = name, pool = { "storeys", "second" }, most = 1, function(p)
    p:disc(3.3, 0, 2, "plaster")
    p:disc(3.3, 3, 5, "{band}")
    p:disc(2.3, 1, 5, "air")
    p:disc(2.3, 0, 0, "spruce_planks")
    for quarter = -1, 1 do p:turned(quarter):box(0, 2, -3, 0, 3, -3, "glass_pane") end
    p:box(0, 0, 2, 0, 5, 2, LADDER)
    furnish(p)
    below(p)
    above(p, 5, "storeys")
  end }
end

define {
  name = "lighthouse", planets = { "temperate", "ocean" }, on = { "sand", "white_sand" }, altitude = { 0, 2 },
  spacing = 170, chance = 0.8, radius = 16, slope = 2, loot = loot("cargo", "pantry"),
  styles = {
    { band = "paint[color=c33]", roof = "roof_", tiles = "roof_tiles" },
    { band = "slate_tiles", roof = "slate_", tiles = "slate_tiles" },
    { band = "paint[color=37b]" },
  },
  pieces = {
    { name = "foot", pool = "start", ground = "piers", foundation = "cobblestone", function(p)
      p:disc(4.4, 0, 1, "cobblestone")
      p:disc(3.7, 2, 6, "75%stone_bricks,25%mossy_stone_bricks")
      p:disc(2.3, 2, 6, "air")
      p:box(-1, 2, -4, 1, 4, -4, "stone_bricks")
      p:box(-1, 5, -4, 1, 5, -4, "{roof}slab")
      p:box(0, 2, -4, 0, 3, -4, "air")
      parts.door(p, 0, 2, -3, "+z")
      p:box(-1, 1, -5, 1, 1, -5, parts.stairs("cobblestone_", "+z"))
      p:box(-1, 0, -5, 1, 0, -5, "cobblestone")
      p:set(0, 4, -5, parts.torch("-z"))
      p:set(0, 2, -4, { marker = "entrance", facing = "-z" })
      p:box(0, 2, 2, 0, 6, 2, LADDER)
      p:box(-2, 2, 0, -2, 2, 1, "barrel")
      p:set(2, 2, 0, "tablet")
      above(p, 6, "second")
      for _, side in p:both() do
        side:set(4, 0, 0, { joint = "hut", to = "huts", facing = "+x", block = "cobblestone" })
      end
    end },
    storey("bedroom", function(p) parts.bed(p, -2, 1, 0) end),
    storey("store", function(p) p:box(2, 1, -1, 2, 1, 1, "barrel") end),
    storey("office", function(p)
      p:set(-2, 1, 0, "table")
      p:set(-1, 1, 0, "chair[facing=-x]")
      p:box(2, 1, 1, 2, 2, 1, "bookshelf")
    end),
    { name = "light", pool = "storeys", after = 3, weight = 2, function(p)
      p:disc(3.3, 0, 0, "stone_bricks")
      for _, side in p:around() do side:box(-1, 0, 4, 1, 0, 4, parts.bracket("stone_brick_", "-z")) end
      p:disc(4.5, 1, 1, "stone_bricks")
      p:disc(4.5, 2, 2, "bars")
      p:disc(3.2, 2, 2, "air")
      p:box(-1, 2, -1, 1, 2, 1, "copper_block")
      p:box(-1, 3, -1, 1, 5, 1, "yellow_glass")
      p:box(-1, 4, -1, 1, 4, 1, "lamp")
      p:corners(-2, 2, -2, 2, 5, 2, "spruce_fence")
      parts.hip(p, 3, 6, "{roof}", "{tiles}")
      p:box(0, 0, 2, 0, 1, 2, LADDER)
      p:set(0, 2, -2, parts.chest("cargo", "-z"))
      below(p)
    end },
    { name = "hut", pool = "huts", most = 1, ground = "level", foundation = "cobblestone", function(p)
      p:box(-2, 0, 0, 2, 0, 6, "cobblestone")
      p:walls(-2, 1, 2, 2, 3, 6, "plaster")
      p:box(-1, 1, 3, 1, 3, 5, "air")
      p:corners(-2, 1, 2, 2, 3, 6, "spruce_log")
      parts.gable(p, 2, 3, 2, 6, "{roof}", "spruce_", "plaster")
      parts.door(p, 0, 1, 2, "+z")
      p:corners(-2, 2, 4, 2, 2, 4, "glass_pane")
      p:set(0, 2, 6, "glass_pane")
      parts.bed(p, -1, 1, 4)
      p:set(1, 1, 5, parts.chest("pantry", "-z"))
      p:set(0, 4, 4, parts.HANGING)
      p:set(0, 0, 0, { joint = "hut", facing = "-z", block = "cobblestone" })
    end },
  },
}
