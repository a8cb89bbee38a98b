-- A deserted base on an airless world: a dome, and tubes that lead to its other buildings.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local chest = parts.chest

local HULL, FLOOR, STRIPE, GLASS = "hull", "slate_tiles", "{stripe}", "{glass}"

local function way_on(p, z, pool)
  p:box(0, 1, z, 0, 2, z, { block = "air", closed = GLASS })
  p:set(0, 0, z, { joint = "hatch", to = pool, facing = "+z", block = FLOOR })
end

local function way_in(p, z)
  p:box(0, 1, z, 0, 2, z, "air")
  p:set(0, 0, z, { joint = "hatch", facing = "-z", block = FLOOR })
end

local function dome(p, radius, skin)
  p:disc(radius, 0, 3, HULL)
  p:disc(radius, 3, 3, STRIPE)
  local rings = {}
  for y = 0, math.floor(radius) - 1 do rings[y] = math.sqrt(radius * radius - (y + 0.8) * (y + 0.8)) end
  for y = 0, #rings do
    p:disc(rings[y], 4 + y, 4 + y, skin)
    local out = math.floor(rings[y])
    p:box(-out, 4 + y, 0, out, 4 + y, 0, HULL)
    p:box(0, 4 + y, -out, 0, 4 + y, out, HULL)
  end
  for y = 0, #rings - 1 do p:disc(math.min(rings[y] - 1.1, rings[y + 1] - 0.1), 4 + y, 4 + y, "air") end
  p:disc(radius - 1.1, 1, 3, "air")
  p:disc(radius - 1.1, 0, 0, FLOOR)
  p:set(0, 4 + #rings, 0, "lamp")
  for _, side in p:around() do side:set(2, 0, 2, "lamp") end
end

local function tube(p, length)
  p:box(-2, 0, 0, 2, 3, length, HULL)
  p:box(-1, 4, 0, 1, 4, length, HULL)
  p:box(-1, 1, 0, 1, 3, length, "air")
  p:box(-1, 0, 0, 1, 0, length, FLOOR)
  for _, side in p:both() do
    side:box(2, 2, 1, 2, 2, length - 1, GLASS)
    side:box(2, 4, 0, 2, 4, length, "marble_slab")
  end
  p:box(-1, 1, length, 1, 3, length, HULL)
  p:set(0, 4, length // 2, "lamp")
  way_in(p, 0)
  way_on(p, length, "modules")
end

local function cabin(p)
  p:room(-4, 0, -4, 4, 4, 4, HULL)
  p:walls(-4, 3, -4, 4, 3, 4, STRIPE)
  p:box(-3, 0, -3, 3, 0, 3, FLOOR)
  p:box(-3, 5, -3, 3, 5, 3, "marble_slab")
  p:corners(-4, 0, -4, 4, 4, 4, FLOOR)
  p:corners(-2, 4, -2, 2, 4, 2, "lamp")
  for _, side in p:both() do side:box(4, 2, -2, 4, 2, 2, GLASS) end
  way_in(p, -4)
end

local function module(name, draw, least)
  return { name = name, pool = "modules", least = least, most = 1, foundation = FLOOR, draw }
end

local function outdoors(name, draw)
  return { name = name, pool = "outdoors", most = 1, foundation = FLOOR, function(p)
    p:box(0, 0, -8, 0, 0, 0, FLOOR)
    p:set(0, 0, -8, { joint = "hatch", facing = "-z", block = FLOOR })
    draw(p)
  end }
end

define {
  name = "outpost", planets = { "airless" }, count = 1, spacing = 260, chance = 0.4, radius = 40, slope = 5,
  most_pieces = { 10, 14 }, loot = loot("supplies", "salvage"),
  styles = {
    { stripe = "paint[color=e72]", glass = "cyan_glass" },
    { stripe = "paint[color=38c]", glass = "glass" },
  },
  pieces = {
    { name = "hub", pool = "start", foundation = FLOOR, function(p)
      dome(p, 6.4, GLASS)
      for quarter = -1, 1 do way_on(p:turned(quarter), 6, "tubes") end
      way_on(p:turned(2), 6, "outdoors")
      parts.door(p, 0, 1, -6, "+z")
      p:set(0, 1, -5, { marker = "entrance", facing = "-z" })
      p:stack(0, 1, 0, HULL, "crystal")
      for _, side in p:around() do
        side:set(0, 1, 1, "terminal[facing=+z]")
        side:set(3, 1, 4, "chair[facing=-z]")
      end
      p:set(4, 1, 3, chest("supplies", "-x"))
      p:stack(0, 11, 0, "bars", "bars", "bars", "red_glass")
      p:set(0, 10, 0, HULL)
    end },
    { name = "tube", pool = "tubes", foundation = FLOOR, function(p) tube(p, 4) end },
    { name = "long_tube", pool = "tubes", foundation = FLOOR, function(p) tube(p, 8) end },
    module("quarters", function(p)
      cabin(p)
      for _, side in p:both() do
        parts.bed(side, 3, 1, 2)
        parts.bed(side, 3, 1, -3)
        side:set(3, 1, 0, "table")
      end
      p:set(2, 1, 3, chest("supplies", "-z"))
      way_on(p, 4, "outdoors")
    end),
    module("workshop", function(p)
      cabin(p)
      p:box(-3, 1, -1, -3, 1, 1, "terminal[facing=+x]")
      p:set(-2, 1, 0, "chair[facing=-x]")
      p:set(3, 1, -1, "workbench")
      p:set(3, 1, 0, "furnace[facing=-x]")
      p:set(3, 1, 1, chest("salvage", "-x"))
      p:stack(3, 1, 3, "lunite_ore", "glass")
      way_on(p, 4, "outdoors")
    end),
    module("greenhouse", function(p)
      dome(p, 5.4, "glass")
      for i, side in p:both() do
        side:box(1, 0, -1, 3, 0, 1, "soil[wet=true]")
        side:box(1, 1, -1, 3, 1, 1, i == 1 and "potato_crop[stage=4]" or "tomato_crop[stage=4]")
      end
      p:box(0, -1, 0, 0, -1, 0, FLOOR)
      p:set(0, 0, 0, "water")
      p:set(0, 0, 3, "grass")
      p:box(-1, 3, 2, 1, 4, 3, "cherry_leaves")
      p:box(0, 1, 3, 0, 3, 3, "cherry_log")
      way_in(p, -5)
    end),
    module("junction", function(p)
      dome(p, 3.4, HULL)
      for quarter = -1, 1 do way_on(p:turned(quarter), 3, "tubes") end
      way_in(p, -3)
    end),
    outdoors("pad", function(p)
      p:disc(5.4, 0, 0, FLOOR)
      p:disc(4.3, 0, 0, "paint[color=ec3]")
      p:disc(3.3, 0, 0, FLOOR)
      p:box(-1, 0, -1, -1, 0, 1, HULL)
      p:box(1, 0, -1, 1, 0, 1, HULL)
      p:set(0, 0, 0, HULL)
      for _, side in p:around() do side:stack(4, 0, 4, FLOOR, "bars", "lamp") end
    end),
    outdoors("solar_farm", function(p)
      for z = -5, 1, 3 do
        for _, side in p:both() do
          side:corners(2, 1, z, 5, 1, z + 1, "bars")
          side:box(2, 2, z, 5, 2, z + 1, "solar_panel")
        end
      end
    end),
    outdoors("dish", function(p)
      p:box(-1, 0, -1, 1, 1, 1, HULL)
      p:box(0, 2, 0, 0, 5, 0, FLOOR)
      for ring = 1, 3 do
        p:disc(1.2 * ring + 1.1, 5 + ring, 5 + ring, HULL)
        if ring > 1 then p:disc(1.2 * ring - 0.5, 5 + ring, 5 + ring, "air") end
      end
      p:stack(0, 7, 0, "bars", "bars", "bars", "bars", "lamp")
    end),
  },
}
