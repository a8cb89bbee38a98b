-- A sailing ship on the seabed: a waist, with a bow and a stern that may have broken off, and what it spilled.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local chest = parts.chest

local HULL, DECK, RAIL, SPAR = "90%{hull}planks,10%{growth}", "{deck}planks", "{hull}planks", "{log}"

-- A slice of the hull from z0 to z1, whose deck is `half` to each side and whose keel is at y.
local function slice(p, z0, z1, half, keel, top)
  for y = keel, top do
    local wide = math.min(half, math.max(half - 2, 0) + y - keel)
    p:box(-wide, y, z0, wide, y, z1, y == 3 and "{log}[up=+z]" or HULL)
    if y > keel and wide > 0 then p:box(1 - wide, y, z0, wide - 1, y, z1, y == 4 and DECK or "air") end
  end
end

local function join(p, z, facing, pool)
  p:set(0, 0, z, { joint = "keel", to = pool, facing = facing, required = pool ~= nil, block = HULL })
end

local function waist(p)
  slice(p, -4, 4, 4, 0, 5)
  p:box(-1, 4, 2, 1, 4, 3, "air")
  p:box(0, 1, -1, 0, 4, -1, SPAR)
  p:set(0, 5, -1, { joint = "mast", to = "masts", facing = "+y", aligned = true, required = true, block = SPAR })
  p:box(2, 1, -4, 2, 1, -2, "barrel")
  p:corners(-4, 5, 0, 4, 5, 0, "lamp")
  p:set(-2, 1, 1, "lamp")
  p:set(-2, 1, 0, chest("cargo", "+x"))
  p:set(2, 5, 2, { marker = "entrance" })
  join(p, -4, "-z", "bows")
  join(p, 4, "+z", "sterns")
  for _, side in p:both() do
    side:corners(4, 5, -2, 4, 5, 2, "air")
    side:set(4, 0, 1, { joint = "spill", to = "spills", facing = "+x", chance = 0.7, block = "{hull}planks" })
  end
end

local function bow(p)
  for i, half in ipairs { 4, 4, 3, 3, 2, 2, 1, 0 } do
    slice(p, i - 1, i - 1, half, math.max(i - 5, 0), i > 4 and 6 or 5)
  end
  p:box(0, 6, 7, 0, 6, 9, "{log}[up=+z]")
  p:box(0, 7, 9, 0, 7, 12, "{log}[up=+z]")
  join(p, 0, "-z")
end

local function stern(p)
  slice(p, 0, 4, 4, 0, 5)
  slice(p, 5, 7, 3, 1, 5)
  p:box(-3, 2, 8, 3, 5, 8, HULL)
  p:room(-3, 4, 2, 3, 8, 8, HULL)
  p:box(-3, 8, 1, 3, 8, 8, DECK)
  p:walls(-3, 9, 2, 3, 9, 8, "70%" .. RAIL .. ",30%air")
  p:box(-2, 9, 2, 2, 9, 2, "air")
  p:box(0, 5, 2, 0, 6, 2, "air")
  p:box(-1, 6, 8, 1, 6, 8, "glass")
  p:corners(-3, 6, 4, 3, 6, 6, "air")
  p:corners(-3, 9, 8, 3, 9, 8, "lamp")
  p:set(2, 5, 7, chest("relics", "-z"))
  p:stack(-2, 5, 7, "tablet", "lamp")
  p:box(0, 0, 5, 0, 0, 9, RAIL)
  p:box(0, 1, 9, 0, 4, 9, RAIL)
  join(p, 0, "-z")
end

local function ribs(p)
  slice(p, 0, 1, 4, 0, 3)
  p:box(-1, 0, 0, 1, 0, 8, HULL)
  for _, side in p:both() do
    for z = 3, 7, 2 do
      side:box(2, 0, z, 3, 0, z, RAIL)
      side:box(3, 1, z, z < 7 and 4 or 3, 1, z, RAIL)
      if z < 7 then side:box(4, 2, z, 4, 7 - z, z, RAIL) end
    end
  end
  p:set(0, 1, 5, "barrel")
  join(p, 0, "-z")
end

local function mast(name, height, draw)
  return { name = name, pool = "masts", ground = "inside", function(p)
    p:box(0, 0, 0, 0, height, 0, SPAR)
    p:set(0, 0, 0, { joint = "mast", facing = "-y", block = SPAR })
    draw(p)
  end }
end

local function spill(name, draw)
  return { name = name, pool = "spills", ground = "follow", function(p)
    p:set(0, 0, 0, { joint = "spill", facing = "-z", block = "sand" })
    draw(p)
  end }
end

define {
  name = "wreck", title = "Shipwreck", anchor = "seabed", depth = { 7, 40 },
  planets = { "temperate", "ocean", "fungal" }, spacing = 130, chance = 0.7, radius = 22, slope = 5,
  loot = loot("cargo", "relics"),
  styles = {
    { hull = "", deck = "birch_", log = "spruce_log", growth = "moss" },
    { hull = "acacia_", deck = "" },
    { planets = { "ocean" }, hull = "spruce_", log = "palm_log", growth = "pink_coral" },
    { planets = { "ocean" }, hull = "acacia_", deck = "birch_", growth = "teal_coral" },
  },
  pieces = {
    { name = "waist", pool = "start", waist },
    { name = "holed_waist", pool = "start", function(p)
      waist(p)
      p:box(-4, 2, 2, -3, 5, 4, "air")
      p:box(-4, 2, 1, -4, 3, 1, "air")
    end },
    { name = "bow", pool = "bows", weight = 4, bow },
    { name = "stern", pool = "sterns", weight = 4, stern },
    { name = "ribs", pool = { "bows", "sterns" }, most = 1, ribs },
    mast("stump", 2, function(p) p:box(-4, 0, 1, 6, 0, 1, "{log}[up=+x]") end),
    mast("bare_mast", 12, function(p)
      p:box(-4, 6, 0, 4, 6, 0, "{log}[up=+x]")
      p:box(-1, 10, -1, 1, 10, 1, DECK)
    end),
    mast("rigged_mast", 13, function(p)
      p:box(-4, 10, 0, 4, 10, 0, "{log}[up=+x]")
      for x, length in ipairs { 2, 5, 6, 4, 5, 3, 1 } do p:box(x - 4, 11 - length, -1, x - 4, 10, -1, "plaster") end
    end),
    spill("barrels", function(p) p:box(-2, 1, 1, 2, 1, 4, "80%air,12%barrel,8%urn") end),
    spill("timbers", function(p)
      p:box(-3, 1, 2, 2, 1, 2, "{log}[up=+x]")
      p:box(1, 1, 4, 2, 1, 5, DECK)
    end),
  },
}
