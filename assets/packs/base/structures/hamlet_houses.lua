-- The buildings of a hamlet, and the furniture of its homes. Each joins a street by the path at its front.
local parts = sixfold.include("structures/parts.lua")
local stairs, bracket, chest, HANGING = parts.stairs, parts.bracket, parts.chest, parts.HANGING

local PLANKS, FENCE, POST, FLOWERS = "{wood}planks", "{wood}fence", "{log}", "{flowers}"

local function path(p, from, to)
  p:box(0, 0, from, 0, 0, to, "{path}")
  p:set(0, 0, from, { joint = "lot", facing = "-z", block = "{path}" })
end

local function person(trade, chance) return { creature = "wickling_" .. trade, chance = chance } end

-- Three blocks of wall over a floor at y, between posts and under beams.
local function storey(p, half, long, y, low)
  p:box(-half, y, -long, half, y, long, PLANKS)
  p:box(-half, y + 1, -long, half, y + 4, long, "{wall}")
  p:walls(-half, y, -long, half, y + 1, long, low)
  p:box(1 - half, y + 1, 1 - long, half - 1, y + 4, long - 1, "air")
  for _, side in p:both() do side:box(half, y + 4, -long, half, y + 4, long, "{log}[up=+z]") end
  for _, z in ipairs { -long, 0, long } do p:box(-half, y + 4, z, half, y + 4, z, "{log}[up=+x]") end
  p:corners(-half, y, -long, half, y + 4, long, POST)
  p:set(0, y + 3, 0, HANGING)
end

local function window(p, x0, x1, y, z)
  p:box(x0, y, z, x1, y, z, "glass_pane")
  for _, x in ipairs { x0 - 1, x1 + 1 } do p:set(x, y, z - 1, "trapdoor[facing=+z,open=true]") end
end

local function doorway(p, z)
  p:set(0, 0, z, PLANKS)
  parts.door(p, 0, 1, z, "+z")
  p:box(-1, 3, z - 1, 1, 3, z - 1, "{wood}slab[up=-y]")
  p:set(1, 2, z - 1, HANGING)
end

local function flower_bed(p, x0, x1, z)
  p:box(x0, 0, z, x1, 0, z, "{earth}")
  p:box(x0, 1, z, x1, 1, z, FLOWERS)
end

local function chimney(p, x, z, top)
  p:box(x, 0, z, x, top, z, "{chimney}")
  p:set(x, top + 1, z, "stone_slab")
end

local function furnished(p, y)
  p:set(0, y, 0, { joint = "room", to = "rooms", facing = "+y", aligned = true, required = true, block = PLANKS })
end

local function cottage(p, across)
  storey(p, 3, 3, 0, "{base}")
  parts.gable(across and p:turned(1) or p, 3, 4, -3, 3, "{roof}", "{trim}", "{gable}")
  for quarter = 1, 3 do window(p:turned(quarter), quarter == 2 and 0 or -1, quarter == 2 and 0 or 1, 2, -3) end
  for _, side in p:both() do
    side:set(2, 2, -3, "glass_pane")
    flower_bed(side, 2, 3, -4)
  end
  for _, z in ipairs { -3, 3 } do (across and p:turned(1) or p):set(0, 5, z, "glass_pane") end
  doorway(p, -3)
  chimney(p, 2, 3, 8)
  furnished(p, 0)
  path(p, -6, -4)
end

local function tall_house(p)
  storey(p, 3, 3, 0, "{base}")
  p:box(-2, 2, -3, 2, 3, -3, "{base}")
  storey(p, 3, 4, 4, "{gable}")
  p:walls(-3, 4, -4, 3, 4, 4, PLANKS)
  parts.gable(p, 3, 8, -4, 4, "{roof}", "{trim}", "{gable}")
  for quarter = 1, 3, 2 do
    window(p:turned(quarter), 0, 0, 2, -3)
    p:turned(quarter):corners(-2, 6, -3, 2, 6, -3, "glass_pane")
  end
  for quarter = 0, 2, 2 do
    local face = p:turned(quarter)
    face:box(-1, 6, -4, 1, 7, -4, "glass_pane")
    face:corners(-3, 3, -4, 3, 3, -4, bracket("{wood}", "+z"))
  end
  p:set(0, 0, -3, PLANKS)
  parts.door(p, 0, 1, -3, "+z")
  p:set(2, 3, -4, HANGING)
  p:set(-2, 2, -3, "glass_pane")
  flower_bed(p, -3, -2, -4)
  p:box(-2, 1, -2, -2, 4, -2, "ladder[facing=+x]")
  parts.bed(p, 2, 5, 2)
  parts.bed(p, -2, 5, 2)
  p:set(0, 5, 3, chest("pantry", "-z"))
  p:box(2, 5, -3, 2, 6, -3, "bookshelf")
  chimney(p, 2, 4, 12)
  furnished(p, 0)
  path(p, -6, -4)
end

local function inn(p)
  local hall = p:turned(1)
  storey(hall, 3, 5, 0, "{base}")
  parts.gable(hall, 3, 4, -5, 5, "{roof}", "{trim}", "{gable}")
  -- The porch is a small gable that runs into the roof.
  parts.gable(p, 1, 4, -5, -4, "{roof}", "{trim}", "{gable}")
  p:box(-1, 4, -5, 1, 4, -5, "{log}[up=+x]")
  p:corners(-1, 1, -5, 1, 3, -5, FENCE)
  p:box(-1, 0, -5, 1, 0, -3, PLANKS)
  p:set(0, 3, -5, HANGING)
  parts.door(p, 0, 1, -3, "+z")
  for _, side in p:both() do
    side:box(3, 2, -3, 4, 2, -3, "glass_pane")
    side:box(2, 2, 3, 3, 2, 3, "glass_pane")
    side:box(5, 2, 0, 5, 2, 0, "glass_pane")
    side:set(5, 5, 0, "glass_pane")
    flower_bed(side, 3, 5, -4)
  end
  p:set(-3, 1, -1, "table")
  p:set(-4, 1, -1, "chair[facing=+x]")
  p:set(-2, 1, -1, "chair[facing=-x]")
  p:box(-4, 1, 2, -3, 1, 2, "barrel")
  p:set(-4, 2, 2, "barrel")
  p:set(-1, 1, 2, chest("pantry", "-z"))
  chimney(p, 0, 3, 8)
  p:stack(0, 1, 2, "furnace[facing=-z]", "{chimney}", "{chimney}")
  parts.bed(p, 2, 1, 1)
  parts.bed(p, 4, 1, 1)
  p:stack(3, 1, 2, "table", "lantern")
  p:set(4, 1, -2, "workbench")
  p:set(2, 1, -6, person("weaver", 0.6))
  path(p, -7, -6)
end

local function smithy(p)
  p:box(-3, 0, -3, 3, 0, 3, "{base}")
  p:box(-3, 1, -3, 3, 3, 3, "air")
  p:box(-3, 1, 3, 3, 3, 3, "{base}")
  p:box(3, 1, 0, 3, 3, 3, "{base}")
  p:box(-3, 1, -2, -3, 1, 2, FENCE)
  p:corners(-3, 1, -3, 3, 3, 3, POST)
  p:walls(-3, 4, -3, 3, 4, 3, PLANKS)
  parts.gable(p, 3, 4, -3, 3, "slate_", "{trim}", PLANKS)
  p:corners(-2, 3, -3, 2, 3, -3, HANGING)
  p:box(0, 1, 2, 2, 4, 3, "bricks")
  p:stack(1, 1, 2, "magma", "bars")
  p:box(1, 5, 2, 1, 10, 3, "bricks")
  p:box(1, 11, 2, 1, 11, 3, "brick_slab")
  p:box(-2, 1, 2, -1, 1, 2, "furnace[facing=-z]")
  p:set(-2, 1, 0, "workbench")
  p:set(2, 1, 0, chest("tools", "-x"))
  p:set(2, 1, -1, "barrel")
  p:set(4, 1, 1, "coal_ore")
  p:box(4, 1, 2, 4, 2, 2, "barrel")
  p:set(0, 1, -1, person("smith"))
  path(p, -5, -4)
end

local function stall(p)
  p:box(-2, 0, -2, 2, 0, 2, PLANKS)
  p:corners(-2, 1, -2, 2, 3, 2, FENCE)
  for x = -2, 2 do
    local cloth = x % 2 == 0 and "{awning}" or "plaster"
    p:box(x, 4, -2, x, 4, 2, cloth)
    p:box(x, 5, -1, x, 5, 1, x % 2 == 0 and "roof_slab" or "marble_slab")
  end
  p:box(-1, 1, -2, 0, 1, -2, "table")
  p:set(-1, 2, -2, "urn")
  p:set(1, 3, -2, HANGING)
  p:stack(-1, 1, 2, "paint[color=c45]", "paint[color=ec6]")
  p:set(0, 1, 2, "paint[color=58c]")
  p:set(1, 1, 2, "barrel")
  p:set(0, 1, 0, person("weaver"))
  path(p, -4, -3)
end

local function round_tower(p, top)
  p:disc(3.3, 0, top, "{wall}")
  p:disc(3.3, 0, 2, "{base}")
  p:disc(2.3, 1, top, "air")
  p:disc(2.3, 0, 0, PLANKS)
  p:disc(3.3, 5, 5, PLANKS)
  for _, side in p:around() do side:box(0, 7, -3, 0, 8, -3, "glass_pane") end
  p:box(0, 1, 3, 0, top, 3, POST)
  p:set(0, 4, 0, HANGING)
  doorway(p, -3)
  path(p, -6, -4)
end

local function observatory(p)
  round_tower(p, 9)
  p:disc(4.5, 11, 11, FENCE)
  p:disc(3.2, 11, 11, "air")
  p:disc(4.5, 10, 10, PLANKS)
  for _, side in p:around() do
    side:corners(-1, 9, -4, 1, 9, -4, bracket("{wood}", "+z"))
    side:set(3, 12, 3, "lantern")
  end
  p:box(0, 1, 2, 0, 10, 2, "ladder[facing=-z]")
  for step = 0, 2 do p:box(0, 12 + step, -step, 0, 13 + step, -step, "copper_block") end
  p:box(0, 11, 0, 0, 12, 0, FENCE)
  p:set(0, 15, -3, "cyan_glass")
  p:box(-2, 1, -1, -2, 3, 1, "bookshelf")
  p:set(2, 1, 0, "table")
  p:set(2, 1, 1, "chair[facing=-z]")
  parts.bed(p, -2, 6, 0)
  p:stack(2, 6, 0, "table", "lantern")
  p:set(2, 6, 1, chest("pantry", "-x"))
  p:set(2, 1, -5, person("stargazer"))
end

local function windmill(p)
  round_tower(p, 11)
  p:disc(3.3, 11, 11, PLANKS)
  parts.hip(p, 4, 12, "{roof}", PLANKS)
  p:box(0, 1, 2, 0, 5, 2, "ladder[facing=-z]")
  p:box(0, 10, -5, 0, 10, 2, "{log}[up=+z]")
  p:box(-6, 10, -5, 6, 10, -5, FENCE)
  p:box(0, 4, -5, 0, 16, -5, FENCE)
  p:set(0, 10, -5, "{log}[up=+z]")
  for _, sail in ipairs { { 2, 11, 6, 12 }, { -6, 8, -2, 9 }, { -2, 12, -1, 16 }, { 1, 4, 2, 8 } } do
    p:box(sail[1], sail[2], -5, sail[3], sail[4], -5, "plaster")
  end
  p:box(-2, 1, 0, -2, 2, 1, "thatch")
  p:box(2, 1, -1, 2, 1, 1, "barrel")
  p:set(2, 6, 0, chest("pantry", "-x"))
  p:set(-2, 6, 0, "lantern")
  p:set(-2, 1, -5, person("farmer"))
end

-- Five blocks square, with the door at the middle of -z, and the corner at -x -z free for a ladder.
local function room(name, furnish)
  return {
    name = name, pool = "rooms", ground = "inside",
    function(p)
      p:set(0, 0, 0, { joint = "room", facing = "-y" })
      furnish(p)
    end,
  }
end

local function building(name, weight, most, draw, least)
  return { name = name, pool = "lots", weight = weight, least = least, most = most, foundation = "{base}", draw }
end

return {
  building("cottage", 12, 3, function(p) cottage(p, false) end, 1),
  building("croft", 12, 3, function(p) cottage(p, true) end),
  building("tall_house", 12, 3, tall_house, 1),
  building("inn", 10, 1, inn),
  building("smithy", 10, 1, smithy, 1),
  building("stall", 8, 1, stall),
  building("observatory", 12, 1, observatory),
  building("windmill", 14, 1, windmill),
  room("bedroom", function(p)
    parts.bed(p, -2, 0, 1)
    p:stack(-1, 0, 2, "table", "urn")
    p:set(2, 0, 2, "furnace[facing=-z]")
    p:set(2, 0, 1, chest("pantry", "-x"))
    p:set(2, 0, -1, "chair[facing=-x]")
  end),
  room("kitchen", function(p)
    p:set(2, 0, 2, "furnace[facing=-z]")
    p:set(1, 0, 2, "workbench")
    p:stack(-2, 0, 2, "barrel", "barrel")
    p:set(-1, 0, 2, "pumpkin")
    p:set(2, 0, -1, "table")
    p:set(2, 0, 0, "chair[facing=-z]")
    p:set(2, 0, -2, "chair[facing=+z]")
    p:set(-2, 0, 0, stairs("", "-x"))
  end),
  room("study", function(p)
    p:box(-2, 0, 2, -1, 2, 2, "bookshelf")
    p:stack(-2, 0, 0, "table", "lantern")
    p:set(-1, 0, 0, "chair[facing=-x]")
    parts.bed(p, 2, 0, 1)
    p:set(2, 0, -2, "urn")
  end),
}
