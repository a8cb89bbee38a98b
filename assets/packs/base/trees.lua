-- Saplings grow into trees, and wild leaves fall once their trunk is gone. Leaves are wild if a sapling grew them, or
-- if the generator made them there and no player has put them there since. So nothing that is built ever falls.
local cells, areas = sixfold.include("cells.lua"), sixfold.include("areas.lua")

-- A leaf is held by a log that is at most REACH steps away through other leaves.
local REACH, FALLING_SECONDS, SAPLING_CHANCE = 4, 6, 1 / 12

local SOILS = {}
for _, name in ipairs {
  "dirt", "grass", "dry_grass", "forest_grass", "snowy_grass", "lush_grass", "moss", "mycelium", "soil",
} do
  SOILS["base:" .. name] = true
end

local KINDS = {
  { "", "round", 4, 7 }, { "birch_", "slim", 6, 8 }, { "spruce_", "cone", 6, 13 }, { "acacia_", "flat", 3, 5 },
  { "cherry_", "broad", 4, 6 }, { "maple_", "round", 5, 7, trunk = "spruce_log" }, { "palm_", "flat", 5, 9 },
}

local LOGS, LEAVES = {}, {}
for _, kind in ipairs(KINDS) do
  if not kind.trunk then LOGS[#LOGS + 1] = kind[1] .. "log" end
  LEAVES[#LEAVES + 1] = kind[1] .. "leaves"
end

local function text_of(at)
  return ("%d %d %d"):format(at.x, at.y, at.z)
end

-- The mark names its cell, so a copy of it elsewhere counts for nothing.
local function has_grown(at)
  return (sixfold.get_meta(at.x, at.y, at.z) or {}).grown == text_of(at)
end

local function grow(at, tree)
  local box, old = cells.box(at, cells.above(at, tree.tallest)), {}
  for _, leaf in ipairs(cells.find(box, 7, tree.leaves)) do old[text_of(leaf)] = true end
  if not sixfold.grow(at.x, at.y, at.z, tree) then return end
  for _, leaf in ipairs(cells.find(box, 7, tree.leaves)) do
    if not old[text_of(leaf)] then sixfold.set_meta(leaf.x, leaf.y, leaf.z, { grown = text_of(leaf) }) end
  end
end

-- The search numbers the cells round the leaf, which is 0.
local SIDE = 2 * REACH + 3
local STEPS = {}
for i = 0, 26 do STEPS[i + 1] = (i % 3 - 1) + (i // 3 % 3 - 1) * SIDE + (i // 9 - 1) * SIDE * SIDE end

local function numbered(at, blocks)
  local set = {}
  for _, near in ipairs(cells.find(cells.box(at), REACH, blocks)) do
    set[near.x - at.x + (near.y - at.y + (near.z - at.z) * SIDE) * SIDE] = true
  end
  return set
end

local function is_held(at)
  local logs = numbered(at, LOGS)
  if next(logs) == nil then return false end
  local unseen, reached = numbered(at, LEAVES), { 0 }
  for _ = 1, REACH do
    local farther = {}
    for _, from in ipairs(reached) do
      for _, step in ipairs(STEPS) do
        local to = from + step
        if logs[to] then return true end
        if unseen[to] then unseen[to], farther[#farther + 1] = nil, to end
      end
    end
    reached = farther
  end
  return false
end

local function fall(at, sapling)
  if not has_grown(at) and areas.reader("leaves")(at) or is_held(at) then return end
  sixfold.set(at.x, at.y, at.z, "air")
  if math.random() < SAPLING_CHANCE then sixfold.drop(at.x, at.y, at.z, sapling) end
end

local function wake_leaves(at)
  local box = cells.box(at, at.high)
  for _, leaf in ipairs(cells.find(box, REACH, LEAVES, { generated = true })) do
    cells.wake(leaf, FALLING_SECONDS * (1 + math.random()))
  end
  for _, leaf in ipairs(cells.find(box, REACH, LEAVES, { with_meta = true })) do
    if has_grown(leaf) then cells.wake(leaf, FALLING_SECONDS * (1 + math.random())) end
  end
end

for _, log in ipairs(LOGS) do sixfold.on("remove", log, wake_leaves) end

for _, kind in ipairs(KINDS) do
  local sapling, leaves = kind[1] .. "sapling", kind[1] .. "leaves"
  local tree = {
    form = kind[2], trunk = kind.trunk or kind[1] .. "log", leaves = leaves, shortest = kind[3], tallest = kind[4],
  }
  sixfold.block { name = sapling, shape = "plant", timer = 120, note = "Grows on grass or dirt in two minutes." }
  sixfold.on("timer", sapling, function(at)
    if SOILS[cells.block(cells.above(at, -1))] then grow(at, tree) end
  end)
  sixfold.on("timer", leaves, function(at) fall(at, sapling) end)
  sixfold.on("add", leaves, function(at) areas.add("leaves", cells.box(at, at.high)) end)
end
