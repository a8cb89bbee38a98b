-- A ship from another world, nose down at the end of the furrow that it ploughed.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local chest = parts.chest

local HULL, BURNT, STRIPE, SCAR = "hull", "55%hull,45%basalt", "{stripe}", "50%basalt,30%ash,20%{ground}"

-- An eight-sided tube from z0 to z1, with its floor at y.
local function tube(p, z0, z1, y, skin)
  p:box(-2, y, z0, 2, y + 5, z1, skin)
  p:box(-3, y + 1, z0, 3, y + 4, z1, skin)
  p:box(-3, y + 2, z0, 3, y + 2, z1, STRIPE)
  p:box(-2, y + 1, z0, 2, y + 4, z1, "air")
  p:box(-1, y, z0, 1, y, z1, "slate_tiles")
  for _, side in p:both() do
    side:box(3, y + 4, z0, 3, y + 4, z1, parts.stairs("marble_", "-x"))
    side:box(2, y + 5, z0, 2, y + 5, z1, parts.stairs("marble_", "-x"))
    side:box(2, y + 4, z0, 2, y + 4, z1, skin)
  end
end

local function join(p, name, x, y, z, facing, pool)
  p:set(x, y, z,
    { joint = name, to = pool, facing = facing, required = pool and name ~= "wing", block = "basalt" })
end

local function hold(p)
  p:box(-3, 0, -4, 3, 0, 4, SCAR)
  tube(p, -4, 4, 0, HULL)
  for _, side in p:both() do
    side:corners(3, 3, -3, 3, 3, 3, "cyan_glass")
    join(side, "wing", 3, 0, 0, "+x", "wings")
  end
  p:set(0, 5, -2, "lamp")
  p:box(-2, 1, -4, -2, 2, -3, "iron_block")
  p:set(-2, 1, -1, chest("salvage", "+x"))
  parts.bed(p, -2, 1, 1)
  p:box(2, 1, 3, 3, 3, 4, "air")
  p:box(1, 4, 3, 3, 5, 4, "air")
  p:box(3, 1, 2, 3, 3, 2, BURNT)
  p:set(3, 1, 4, { marker = "entrance", facing = "+x" })
  join(p, "hull", 0, 0, -4, "-z", "noses")
  join(p, "hull", 0, 0, 4, "+z", "tails")
end

local function nose(p, glass)
  p:box(-4, 0, 2, 4, 0, 9, SCAR)
  p:box(-4, 1, 4, 4, 1, 8, "50%{ground},20%basalt,30%air")
  p:box(-2, 1, 7, 2, 1, 9, "{ground}")
  p:box(-1, 2, 8, 1, 2, 8, "{ground}")
  tube(p, 0, 1, 0, HULL)
  tube(p, 2, 3, -1, BURNT)
  p:box(-2, -1, 4, 2, 2, 6, BURNT)
  p:box(-1, 3, 4, 1, 4, 4, glass)
  p:corners(-2, 3, 4, 2, 3, 4, HULL)
  p:box(-1, 3, 5, 1, 3, 5, glass)
  p:box(-1, 2, 6, 1, 2, 6, glass)
  p:box(-1, 5, 2, 1, 5, 2, HULL)
  p:box(-1, 4, 2, 1, 4, 2, "air")
  p:box(-1, 5, 3, 1, 5, 3, "marble_slab")
  p:box(-1, 0, 4, 1, 2, 5, "air")
  p:box(-1, 0, 5, 1, 0, 5, "terminal[facing=-z]")
  p:corners(-1, 0, 3, 1, 0, 3, "chair[facing=+z]")
  p:box(-1, -1, 7, 1, 1, 7, STRIPE)
  join(p, "hull", 0, 0, 0, "-z")
end

local function engines(p, y)
  tube(p, 0, 3, y, HULL)
  p:box(-2, y + 1, 4, 2, y + 4, 4, HULL)
  p:set(0, y + 1, 3, chest("salvage", "-z"))
  for _, side in p:both() do
    side:box(1, y + 1, 5, 3, y + 3, 6, "slate_tiles")
    side:set(2, y + 2, 5, "magma")
    side:set(2, y + 2, 6, "air")
    side:set(2, y + 1, 3, "copper_block")
  end
  for up = 1, 4 do p:box(0, y + 5 + up, up - 1, 0, y + 5 + up, 3 + up // 2, up == 3 and STRIPE or HULL) end
  p:box(0, y + 5, 4, 0, y + 5, 4, HULL)
end

local function wing(p, span)
  p:box(-2, 0, 0, 2, 0, 2, SCAR)
  for z = 0, span do
    local half = math.max(2 - z // 3, 1)
    p:box(-half, 2 - (z + 1) // 4, z, half, 2 - (z + 2) // 8, z, z == 5 and STRIPE or z == span and BURNT or HULL)
  end
  join(p, "wing", 0, 0, 0, "-z")
end

local function furrow(p, length, half)
  p:box(-half, 0, 0, half, 0, length, SCAR)
  p:corners(0, 0, 2, 0, 0, length - 2, "50%magma,50%ash")
  for _, side in p:both() do side:box(half, 1, 0, half, 1, length, "35%{ground},50%air,9%marble_slab,6%hull") end
  join(p, "furrow", 0, 0, 0, "-z")
end

define {
  name = "crashed_ship", smallest = 192, count = 1, distance = { 160, 400 }, spacing = 400, chance = 0.4, radius = 40,
  loot = loot("salvage"),
  styles = {
    { stripe = "paint[color=e72]", ground = "dirt" },
    { stripe = "paint[color=38c]" },
    { stripe = "paint[color=c33]" },
    { on = { "sand" }, ground = "sandstone" },
    { planets = { "desert" }, stripe = "paint[color=38c]", ground = "red_sandstone" },
    { planets = { "ice" }, ground = "snow" },
    { planets = { "volcanic" }, stripe = "paint[color=ec3]", ground = "basalt" },
    { planets = { "airless" }, stripe = "paint[color=c33]", ground = "moon_rock" },
  },
  pieces = {
    { name = "hold", pool = "start", hold },
    { name = "nose", pool = "noses", function(p) nose(p, "cyan_glass") end },
    { name = "amber_nose", pool = "noses", function(p) nose(p, "orange_glass") end },
    { name = "tail", pool = "tails", function(p)
      p:box(-3, 0, 0, 3, 0, 7, SCAR)
      engines(p, 1)
      join(p, "hull", 0, 0, 0, "-z")
      join(p, "furrow", 0, 0, 7, "+z", "furrows")
    end },
    { name = "torn_tail", pool = "tails", function(p)
      p:box(-3, 0, 0, 5, 0, 12, SCAR)
      p:box(-3, 1, 1, 3, 1, 4, "80%air,10%hull,10%marble_slab")
      engines(p:at(2, 0, 5), 0)
      join(p, "hull", 0, 0, 0, "-z")
      join(p, "furrow", 1, 0, 12, "+z", "furrows")
    end },
    { name = "wing", pool = "wings", weight = 2, function(p) wing(p, 7) end },
    { name = "stub", pool = "wings", most = 1, function(p) wing(p, 2) end },
    { name = "furrow", pool = "furrows", ground = "follow", function(p) furrow(p, 18, 3) end },
    { name = "scrape", pool = "furrows", ground = "follow", function(p) furrow(p, 9, 2) end },
  },
}
