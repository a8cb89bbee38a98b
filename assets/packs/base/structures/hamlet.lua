-- A square, the streets that leave it, and the houses and fields beside those.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")
local stairs, HANGING = parts.stairs, parts.HANGING

local PATH, FENCE = "{path}", "{wood}fence"

local function lamp_post(p, x, z) p:stack(x, 1, z, "{base}", FENCE, FENCE, "lantern") end

local function square(p)
  p:disc(6.4, 0, 0, PATH)
  p:disc(3.6, 0, 0, "{base}")
  for _, side in p:around() do
    side:box(-1, 0, -6, 1, 0, -6, PATH)
    side:set(0, 0, -6, { joint = "street", to = "streets", facing = "-z", block = PATH })
    lamp_post(side, 5, 5)
  end
  p:box(3, 1, -5, 4, 1, -5, stairs("{wood}", "-z"))
  p:box(-5, 1, 3, -5, 1, 4, stairs("{wood}", "-x"))
  p:set(3, 1, 1, { creature = "wickling_farmer" })
  p:set(0, 1, -5, { marker = "entrance", facing = "-z" })
end

local function well(p)
  square(p)
  p:box(-1, -2, -1, 1, 1, 1, "{base}")
  p:box(0, -1, 0, 0, 1, 0, "{water}")
  p:corners(-1, 2, -1, 1, 3, 1, FENCE)
  parts.hip(p, 2, 4, "{roof}", "{wood}planks")
  p:set(0, 3, 0, HANGING)
end

local function green(p)
  square(p)
  p:disc(2.3, 1, 1, "stone_slab")
  p:box(-1, 1, -1, 1, 1, 1, "{earth}")
  p:box(-1, 2, -1, 1, 2, 1, "{flowers}")
  for y, radius in ipairs { 3.2, 3.7, 3.2, 2.3, 1.2 } do p:disc(radius, 5 + y, 5 + y, "{leaves}") end
  p:box(0, 2, 0, 0, 8, 0, "{log}")
  for _, side in p:around() do
    side:box(1, 6, 0, 2, 6, 0, "{log}[up=+x]")
    side:set(2, 5, 0, HANGING)
  end
end

local function street(p, length, lots)
  p:box(-1, 0, 0, 1, 0, length, PATH)
  p:set(0, 0, 0, { joint = "street", facing = "-z", block = PATH })
  for _, side in p:both() do
    for _, z in ipairs(lots) do side:set(2, 0, z, { joint = "lot", to = "lots", facing = "+x", block = PATH }) end
  end
  lamp_post(p, 2, length - 1)
end

local function onward(p, x, z, facing)
  p:set(x, 0, z, { joint = "street", to = "streets", facing = facing, chance = 0.85, block = PATH })
end

local function plot(p, half, depth)
  p:set(0, 0, -1, { joint = "lot", facing = "-z", block = PATH })
  p:walls(-half, 1, 0, half, 1, depth, FENCE)
  p:set(0, 1, 0, "{wood}gate[facing=+z]")
  p:corners(-half, 1, 0, half, 1, depth, "{log}")
  p:corners(-half, 2, 0, half, 2, 0, "lantern")
end

local function field(left, right)
  return function(p)
    plot(p, 4, 8)
    p:box(-3, 0, 1, 3, 0, 7, "soil[wet=true]")
    p:box(-3, 1, 1, -1, 1, 7, ("70%%%s_crop[stage=4],30%%%s_crop[stage=3]"):format(left, left))
    p:box(1, 1, 1, 3, 1, 7, ("70%%%s_crop[stage=4],30%%%s_crop[stage=2]"):format(right, right))
    p:box(0, 0, 1, 0, 0, 7, "{water}")
    p:corners(0, 0, 1, 0, 0, 7, "{wood}planks")
    p:stack(0, 1, 7, FENCE, FENCE, "thatch", "pumpkin")
    p:corners(-1, 3, 7, 1, 3, 7, FENCE)
  end
end

local pieces = {
  { name = "well", pool = "start", well },
  { name = "green", pool = "start", green },
  { name = "street", pool = "streets", weight = 3, ground = "follow", function(p)
    street(p, 12, { 5, 9 })
    onward(p, 0, 12, "+z")
  end },
  { name = "long_street", pool = "streets", weight = 3, ground = "follow", function(p)
    street(p, 18, { 5, 11, 16 })
    onward(p, 0, 18, "+z")
  end },
  { name = "close", pool = "streets", weight = 2, ground = "follow", function(p)
    street(p, 11, { 4, 8 })
    p:set(0, 0, 11, { joint = "lot", to = "lots", facing = "+z", block = PATH })
  end },
  { name = "wheat_field", pool = "lots", weight = 6, least = 1, most = 2, field("wheat", "wheat") },
  { name = "root_field", pool = "lots", weight = 4, most = 1, field("beet", "potato") },
  { name = "garden", pool = "lots", weight = 4, most = 1, field("tomato", "flax") },
  { name = "pen", pool = "lots", weight = 5, most = 1, function(p)
    plot(p, 4, 7)
    p:corners(-3, 1, 4, 0, 3, 6, FENCE)
    p:box(-4, 4, 3, 1, 4, 7, "{roof}slab")
    p:set(-2, 1, 5, "thatch_slab")
    p:corners(-1, 1, 2, 2, 1, 2, { creature = "tuffet" })
    p:set(2, 1, 5, { creature = "dabbit" })
  end },
  { name = "haystack", pool = "lots", most = 1, function(p)
    p:set(0, 0, -2, { joint = "lot", facing = "-z", block = PATH })
    p:box(-1, 1, -1, 1, 1, 1, "thatch")
    parts.hip(p, 1, 2, "thatch_", "thatch")
  end },
  { name = "woodpile", pool = "lots", most = 1, function(p)
    p:set(0, 0, -1, { joint = "lot", facing = "-z", block = PATH })
    p:box(-1, 1, 0, 1, 1, 1, "{log}[up=+z]")
    p:box(0, 2, 0, 1, 2, 1, "{log}[up=+z]")
    p:set(2, 1, 0, "barrel")
  end },
}
for _, piece in ipairs(sixfold.include("structures/hamlet_houses.lua")) do pieces[#pieces + 1] = piece end

local function dry(style)
  style.wood, style.log, style.trim, style.roof = "acacia_", "acacia_log", "acacia_", "roof_"
  style.base, style.gable, style.chimney, style.leaves = "sandstone_bricks", "plaster", "sandstone", "acacia_leaves"
  style.path, style.earth, style.flowers = "50%sandstone,30%sandstone_bricks,20%gravel", "dry_grass", "dry_tall_grass"
  return style
end

local function cold(style)
  style.wall, style.gable, style.roof, style.leaves = "spruce_planks", "planks", "slate_", "spruce_leaves"
  style.earth, style.flowers, style.path = "forest_grass", "fern", "60%cobblestone,40%gravel"
  return style
end

define {
  name = "hamlet", planets = { "temperate", "desert", "ice", "ocean", "fungal" }, bodies = { "home", "flat", "planet" },
  smallest = 256, count = 1, distance = { 70, 220 }, spacing = 300, chance = 0.6, radius = 48, slope = 5,
  altitude = { 0, 20 }, most_pieces = { 24, 36 }, pieces = pieces, loot = loot("pantry", "tools"),
  styles = {
    {
      wood = "spruce_", log = "spruce_log", trim = "spruce_", roof = "roof_", wall = "plaster", gable = "timber_frame",
      base = "cobblestone", chimney = "bricks", path = "55%gravel,25%dirt,20%cobblestone", earth = "grass",
      flowers = "poppy,daisy,cornflower,dandelion", leaves = "leaves", awning = "paint[color=c43]", water = "water",
    },
    { roof = "thatch_", log = "log", wall = "timber_frame", gable = "plaster", leaves = "maple_leaves" },
    { roof = "slate_", wood = "", trim = "", base = "stone_bricks", leaves = "cherry_leaves", flowers = "lavender" },
    dry { on = { "sand", "dry_grass" } },
    dry { planets = { "desert" } },
    cold { on = { "snowy_grass", "forest_grass", "snow" } },
    cold { planets = { "ice" }, chimney = "stone_bricks" },
    {
      planets = { "ocean" }, wood = "birch_", trim = "", log = "palm_log", roof = "thatch_", wall = "birch_planks",
      gable = "planks", base = "sandstone_bricks", path = "white_sand", earth = "lush_grass", leaves = "palm_leaves",
    },
    {
      planets = { "fungal" }, wood = "cherry_", trim = "cherry_", log = "mushroom_stem", roof = "slate_",
      gable = "red_cap", base = "deep_stone", path = "clay", earth = "mycelium", flowers = "glowcap,spore_grass",
      leaves = "glow_cap",
    },
  },
}
