-- Grass spreads over lit dirt that a player has laid or uncovered. The dirt floors and paths of a world from before
-- grass could spread are in no such area, and so they stay.
local cells, areas = sixfold.include("cells.lua"), sixfold.include("areas.lua")

local GRASSES = { "grass", "dry_grass", "forest_grass", "snowy_grass", "lush_grass", "mycelium" }
local SECONDS, ONE_OPEN = 40, { open = true, most = 1 }

local function grass_beside(at)
  local found = cells.find(cells.box(at), 1, GRASSES, ONE_OPEN)[1]
  return found and cells.block(found)
end

-- Nil if that is not known yet.
local function is_sunny(at)
  local above = cells.above(at, 1)
  local cover = cells.block(above)
  return cover ~= "base:water" and cover ~= "base:lava" and cells.is_lit(above)
end

local function waiting_dirt(box, margin, edited)
  local waiting, is_worked = {}, areas.reader("dirt")
  for _, at in ipairs(cells.find(box, margin, "dirt", { open = true, edited = edited })) do
    if is_worked(at) and grass_beside(at) then waiting[#waiting + 1] = at end
  end
  return waiting
end

local function wake_around(box)
  if not cells.find(box, 2, GRASSES, ONE_OPEN)[1] then return end
  for _, at in ipairs(waiting_dirt(box, 1)) do cells.wake(at, SECONDS) end
end

sixfold.on("timer", "dirt", function(at)
  local grass = areas.reader("dirt")(at) and grass_beside(at)
  local sunny = grass and is_sunny(at)
  if sunny then
    sixfold.set(at.x, at.y, at.z, grass)
    wake_around(cells.box(at))
  elseif grass and sunny == nil then
    cells.wake(at, 1)
  end
end)

local function note_worked(box)
  areas.add("dirt", box, true)
  wake_around(box)
end

sixfold.on("add", "dirt", function(at) note_worked(cells.box(at, at.high)) end)

sixfold.on("add", "air", function(at)
  if not at.was_opaque then return end
  local under = cells.box(cells.above(at, -1), cells.above(at.high, -1))
  if cells.find(under, 0, "dirt", ONE_OPEN)[1] then note_worked(under) end
end)

for _, grass in ipairs(GRASSES) do
  sixfold.on("add", grass, function(at) wake_around(cells.box(at, at.high)) end)
end

cells.patrol(function(box)
  for _, at in ipairs(waiting_dirt(box, 0, true)) do
    if not sixfold.get_timer(at.x, at.y, at.z) and is_sunny(at) then cells.wake(at, SECONDS) end
  end
end)
