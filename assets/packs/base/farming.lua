-- Soil and crops. A crop has a timer only while it grows, so it grows wherever the players are, and a field that is
-- ripe or dark costs nothing.
local cells = sixfold.include("cells.lua")
local block = sixfold.block

local RIPE, WATER_REACH, LOW_ROOF = 4, 4, 12
local WET_SECONDS, DRY_SECONDS = 45, 110

-- So that a builder's large edit stays quick, only FEW cells of a chunk are looked at closely, and only MANY are given
-- a timer. The patrol sees to the rest.
local FEW, MANY = 256, 2048

block {
  name = "soil", properties = { wet = { false, true } }, side = "dirt", bottom = "dirt", sound = "earth",
  top = function(state) return state.wet and "soil_wet" or "soil_dry" end,
  drops = "dirt", note = "Water within 4 blocks keeps it wet.",
}
for _, ground in ipairs { "dirt", "grass", "dry_grass", "forest_grass", "snowy_grass", "lush_grass", "mycelium" } do
  sixfold.change(ground, { tills_to = "soil" })
end

block {
  name = "pumpkin", top = "pumpkin_top", side = "pumpkin_side", sound = "wood", hardness = 0.6,
  boxes = { { 2, 0, 2, 14, 10, 14 }, { 7, 10, 7, 9, 13, 9 } },
}

local function some(item, least, most) return { item, count = { least, most } } end

-- A crop gives its harvest when it is ripe, or else it ends as its fruit.
local CROPS = {
  { "wheat", harvest = { some("grain", 2, 3), some("wheat_seeds", 1, 3) } },
  { "beet", harvest = { some("beet", 1, 3), some("beet_seeds", 1, 2) } },
  { "potato", harvest = { some("potato", 2, 5) }, seed = "potato" },
  { "tomato", harvest = { some("tomato", 2, 4), "tomato_seeds" } },
  { "flax", harvest = { some("flax", 1, 3), some("flax_seeds", 1, 2) } },
  { "pumpkin", fruit = "pumpkin" },
}

for plant, seeds in pairs {
  tall_grass = { { "wheat_seeds", 0.3 }, { "beet_seeds", 0.05 }, { "potato", 0.05 }, { "flax_seeds", 0.05 },
    { "tomato_seeds", 0.03 } },
  dry_tall_grass = { { "wheat_seeds", 0.3 }, { "tomato_seeds", 0.1 }, { "pumpkin_seeds", 0.1 } },
  fern = { { "potato", 0.12 }, { "beet_seeds", 0.1 }, { "pumpkin_seeds", 0.06 } },
  cornflower = { { "flax_seeds", 0.4 } },
  dandelion = { { "pumpkin_seeds", 0.15 } },
} do
  local drops = { plant }
  for i, seed in ipairs(seeds) do drops[i + 1] = { seed[1], chance = seed[2] } end
  sixfold.change(plant, { drops = drops })
end

-- Glass lets the sky's light in, so a low roof is looked for block by block.
local function is_rained_on(soil)
  local crop = cells.above(soil, 1)
  if select(3, sixfold.weather(crop.x, crop.y, crop.z)) ~= "rain" then return false end
  for height = 2, LOW_ROOF do
    if cells.block(cells.above(soil, height)) ~= "base:air" then return false end
  end
  return sixfold.light_is_ready(crop.x, crop.y, crop.z) and select(2, sixfold.light(crop.x, crop.y, crop.z)) == 15
end

-- Water counts if it is level with the soil, or one block higher or lower. Returns whether it is wet.
local function moisten(soil)
  local box, up = cells.box(soil), { sixfold.up(soil.x, soil.y, soil.z) }
  for axis = 1, 3 do
    local reach = up[axis] == 0 and WATER_REACH or 1
    box[axis], box[axis + 3] = box[axis] - reach, box[axis + 3] + reach
  end
  local wet = cells.holds(box, 0, "water") or is_rained_on(soil)
  if wet ~= sixfold.properties(soil.x, soil.y, soil.z).wet then
    sixfold.set(soil.x, soil.y, soil.z, wet and "soil[wet=true]" or "soil")
  end
  return wet
end

local function moisten_all(box, margin)
  local soils = cells.find(box, margin, "soil", { open = true, edited = true, most = FEW + 1 })
  for _, soil in ipairs(#soils <= FEW and soils or {}) do moisten(soil) end
end

sixfold.on("add", "soil", function(at)
  local box = cells.box(at, at.high)
  if cells.holds(box, WATER_REACH, "water") then moisten_all(box, 0) end
end)
for _, event in ipairs { "add", "remove" } do
  sixfold.on(event, "water", function(at) moisten_all(cells.box(at, at.high), WATER_REACH) end)
end

local BY_BLOCK, BLOCKS = {}, {}

local function can_grow(at)
  return (BY_BLOCK[cells.block(at)].fruit or sixfold.properties(at.x, at.y, at.z).stage < RIPE)
    and cells.block(cells.above(at, -1)) == "base:soil"
end

local function start_growing(at)
  cells.wake(at, moisten(cells.above(at, -1)) and WET_SECONDS or DRY_SECONDS)
end

local function grow(at)
  if not can_grow(at) then return end
  local lit, stage = cells.is_lit(at), at.properties.stage
  if lit == nil then return cells.wake(at, 1) end
  if not lit then return end
  if stage < RIPE then
    sixfold.set(at.x, at.y, at.z, ("%s[stage=%d]"):format(at.block, stage + 1))
    if can_grow(at) then start_growing(at) end
  elseif #sixfold.players_near(at.x, at.y, at.z, 1.5) == 0 then
    sixfold.set(at.x, at.y, at.z, BY_BLOCK[at.block].fruit)
  end
end

for i, crop in ipairs(CROPS) do
  local name, seed = crop[1] .. "_crop", crop.seed or crop[1] .. "_seeds"
  BY_BLOCK["base:" .. name], BLOCKS[i] = crop, name
  block {
    name = name, shape = "plant", grows_on = "soil", properties = { stage = "0.." .. RIPE },
    texture = name .. "_{stage}",
    boxes = function(state) return { { 2, 0, 2, 14, 5 + 2 * state.stage, 14 } } end,
    drops = function(state) return state.stage == RIPE and crop.harvest or seed end,
  }
  sixfold.on("timer", name, grow)
  sixfold.on("add", name, function(at)
    local field = cells.find(cells.box(at, at.high), 0, name, { most = MANY })
    for _, sown in ipairs(field) do
      if #field > FEW then
        cells.wake(sown, DRY_SECONDS)
      elseif can_grow(sown) then
        start_growing(sown)
      end
    end
  end)
end

cells.patrol(function(box)
  moisten_all(box, 0)
  for _, at in ipairs(cells.find(box, 0, BLOCKS, { edited = true })) do
    if not sixfold.get_timer(at.x, at.y, at.z) and can_grow(at) and cells.is_lit(at) then start_growing(at) end
  end
end)
