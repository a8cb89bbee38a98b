-- A headframe over a shaft, and timbered tunnels that the miners left in a hurry.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local chest, guard, HANGING = parts.chest, parts.guard, parts.HANGING

local PLANKS, FENCE, LOG, ROCK = "{wood}planks", "{wood}fence", "{log}", "{rock}"
local FLOOR, WEBS = "50%{rock},25%cobblestone,25%{wood}planks", "25%cobweb,75%air"

local function way_in(p) p:set(0, 0, 0, { joint = "tunnel", facing = "-z", block = PLANKS }) end

local function way_on(p, y, z, chance)
  p:set(0, y, z, { joint = "tunnel", to = "tunnels", facing = "+z", chance = chance, block = PLANKS })
end

local function support(p, y, z)
  p:corners(-1, y + 1, z, 1, y + 2, z, FENCE)
  p:box(-1, y + 3, z, 1, y + 3, z, PLANKS)
end

local function tunnel(p, length)
  p:box(-1, 0, 0, 1, 0, length, FLOOR)
  p:box(-1, 1, 0, 1, 3, length, "air")
  p:box(0, 1, 0, 0, 1, length, "80%rail[facing=+z],20%air")
  for z = 1, length - 1, 4 do
    support(p, 0, z)
    p:corners(-1, 3, z + 1, 1, 3, z + 1, WEBS)
  end
  way_in(p)
end

local function chamber(p, half, depth, rock)
  p:room(-half - 1, 0, 0, half + 1, 5, depth + 1, rock)
  p:box(-half, 0, 0, half, 0, depth, FLOOR)
  p:box(-1, 1, 0, 1, 3, 0, "air")
  support(p, 0, 0)
  p:corners(-half, 1, 1, half, 4, depth, LOG)
  for _, z in ipairs { 1, depth } do p:box(1 - half, 4, z, half - 1, 4, z, "{log}[up=+x]") end
  way_in(p)
end

local function shaft(p)
  p:box(-2, -9, -2, 2, 0, 2, ROCK)
  p:box(-4, -9, -4, 4, -9, 4, PLANKS)
  p:box(-4, -8, -4, 4, -6, 4, "air")
  p:box(-1, -8, -1, 1, 0, 1, "air")
  p:walls(-2, -4, -2, 2, -4, 2, PLANKS)
  p:walls(-2, 0, -2, 2, 0, 2, PLANKS)
  p:corners(-2, -8, -2, 2, 8, 2, LOG)
  p:box(0, -8, -2, 0, 0, -2, PLANKS)
  p:box(0, -8, -1, 0, 0, -1, "ladder[facing=+z]")
  p:set(0, -4, 1, parts.torch("-z"))
  p:corners(-4, -8, -4, 4, -8, 4, "barrel")
  p:set(3, -8, 4, "lantern")
  for quarter, side in p:around() do
    way_on(side, -9, 4, 1)
    side:box(-1, 4, 2, 1, 4, 2, "{log}[up=+x]")
    side:box(-1, 8, 2, 1, 8, 2, PLANKS)
    side:corners(-1, 7, 2, 1, 7, 2, FENCE)
    side:corners(-2, 1, 3, 2, 1, 3, parts.stairs("cobblestone_", "-z"))
    side:box(-3, 0, 3, 4, 0, 4, "60%{spoil},40%cobblestone")
    if quarter ~= 3 then
      side:box(-1, 1, 2, 1, 1, 2, FENCE)
      side:set(0, 0, 4, { joint = "yard", to = "yards", facing = "+z", block = "{spoil}" })
    end
  end
  parts.gable(p, 2, 8, -2, 2, "{wood}", "{wood}", PLANKS)
  p:box(-1, 8, 0, 1, 8, 0, "{log}[up=+x]")
  p:box(0, 3, 0, 0, 7, 0, "bars")
  p:set(0, 2, 0, "barrel")
  p:corners(-1, 3, -2, 1, 3, -2, HANGING)
  p:set(3, 1, -4, "tablet")
  p:set(0, 1, -3, { marker = "entrance", facing = "-z" })
end

local function yard(name, draw)
  return { name = name, pool = "yards", most = 1, ground = "level", function(p)
    draw(p)
    p:set(0, 0, 0, { joint = "yard", facing = "-z", block = "{spoil}" })
  end }
end

local function below(name, weight, draw, fields)
  fields = fields or {}
  fields[1], fields.name, fields.pool, fields.weight = draw, name, "tunnels", weight
  return fields
end

define {
  name = "mine", anchor = "underground", depth = { 24, 36 }, smallest = 192, count = 1, distance = { 80, 280 },
  planets = { "temperate", "desert", "ice", "volcanic", "ocean", "fungal" },
  spacing = 240, chance = 0.5, radius = 52, most_pieces = { 26, 44 }, loot = loot("tools", "ores"),
  styles = {
    { wood = "", log = "log", rock = "stone", spoil = "gravel", ore = "iron_ore", prize = "gold_ore" },
    { wood = "spruce_", log = "spruce_log", ore = "copper_ore", prize = "diamond_ore" },
    { planets = { "desert" }, wood = "acacia_", log = "acacia_log", rock = "ochre_rock", prize = "sunstone_ore" },
    { planets = { "ice" }, wood = "spruce_", log = "spruce_log", rock = "packed_ice", prize = "frost_ore" },
    { planets = { "volcanic" }, log = "obsidian", rock = "basalt", spoil = "ash", prize = "ember_ore" },
    { planets = { "ocean" }, log = "palm_log", prize = "pearl_ore" },
    { planets = { "fungal" }, wood = "cherry_", log = "mushroom_stem", rock = "deep_stone", prize = "amethyst_ore" },
  },
  pieces = {
    { name = "shaft", pool = "start", stretch = { -4, -1 }, shaft },
    yard("tent", function(p)
      parts.tent(p:at(0, 0, 3), "birch_")
      p:set(1, 1, 5, chest("tools", "-x"))
    end),
    yard("heap", function(p)
      for y, radius in ipairs { 3.2, 2.1, 1 } do
        p:at(0, 0, 5):disc(radius, y, y, "70%{spoil},20%{rock},10%coal_ore")
      end
      p:box(0, 1, 0, 0, 1, 1, "rail[facing=+z]")
    end),
    yard("siding", function(p)
      p:box(-1, 0, 0, 1, 0, 7, "{spoil}")
      p:box(0, 1, 0, 0, 1, 6, "rail[facing=+z]")
      p:stack(0, 1, 7, "{log}[up=+x]", "lantern")
      p:box(2, 1, 2, 3, 1, 4, "{log}[up=+z]")
      p:box(-2, 1, 4, -2, 1, 5, "barrel")
    end),
    below("drift", 8, function(p)
      tunnel(p, 11)
      p:set(0, 3, 4, "50%" .. parts.torch("-z") .. ",50%air")
      way_on(p, 0, 11, 1)
    end),
    below("fall", 2, function(p)
      tunnel(p, 7)
      p:box(-1, 1, 3, -1, 3, 4, "cobblestone")
      p:box(0, 3, 3, 0, 3, 4, "cobblestone")
      p:corners(-1, 1, 2, 1, 1, 2, "cobblestone_slab")
      p:set(1, 1, 7, guard("clinger", 0.5))
      way_on(p, 0, 7, 1)
    end),
    below("crossing", 6, function(p)
      local middle = p:at(0, 0, 2)
      middle:box(-2, 0, -2, 2, 0, 2, PLANKS)
      middle:box(-2, 1, -2, 2, 3, 2, "air")
      middle:corners(-2, 1, -2, 2, 3, 2, LOG)
      middle:box(-2, 4, -2, 2, 4, 2, PLANKS)
      middle:set(0, 3, 0, HANGING)
      for quarter = -1, 1 do way_on(middle:turned(quarter), 0, 2, 0.8) end
      way_in(p)
    end, { after = 2, least = 3 }),
    below("incline", 3, function(p)
      p:box(-1, 0, 0, 1, 0, 0, PLANKS)
      p:box(-1, 1, 0, 1, 3, 0, "air")
      for z = 1, 5 do
        p:box(-1, 1 - z, z, 1, 4 - z + (z > 1 and 1 or 0), z, "air")
        p:box(-1, 1 - z, z, 1, 1 - z, z, parts.stairs("{wood}", "-z"))
      end
      p:box(-1, -5, 5, 1, -5, 6, PLANKS)
      p:box(-1, -4, 6, 1, -1, 6, "air")
      way_in(p)
      way_on(p, -5, 6, 1)
    end),
    below("store", 3, function(p)
      chamber(p, 3, 5, ROCK)
      p:set(0, 1, 5, chest("tools", "-z"))
      p:box(-3, 1, 2, -3, 1, 4, "barrel")
      p:set(1, 1, 5, "furnace[facing=-z]")
      p:set(-1, 1, 5, "workbench")
      p:stack(3, 1, 3, "table", "lantern")
      p:set(2, 1, 3, "chair[facing=+x]")
    end, { after = 3, least = 1, most = 2 }),
    below("seam", 2, function(p)
      chamber(p, 3, 6, "82%{rock},10%{ore},5%coal_ore,3%{prize}")
      p:box(0, 1, 0, 0, 1, 4, "rail[facing=+z]")
      p:set(0, 1, 5, chest("ores", "-z"))
      p:set(2, 1, 6, "lantern")
    end, { after = 4, least = 1, most = 3 }),
    below("nest", 2, function(p)
      chamber(p, 3, 7, ROCK)
      p:box(-2, 1, 2, 2, 4, 6, WEBS)
      p:corners(-2, 1, 4, 2, 1, 4, guard("clinger"))
      p:set(0, 1, 7, chest("ores", "-z"))
    end, { after = 3, most = 2 }),
  },
}
