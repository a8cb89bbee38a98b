-- Short ways to work with cells, which are tables of x, y and z, and with boxes, which are lists of two corners.
local each_player = sixfold.include("rounds.lua")
local cells = {}

-- Each face of a planet has its own up.
function cells.above(at, height)
  local x, y, z = sixfold.up(at.x, at.y, at.z)
  return { x = at.x + height * x, y = at.y + height * y, z = at.z + height * z }
end

function cells.block(at)
  return (sixfold.get(at.x, at.y, at.z))
end

function cells.box(a, b)
  if not b then return { a.x, a.y, a.z, a.x, a.y, a.z } end
  local min, max = math.min, math.max
  return { min(a.x, b.x), min(a.y, b.y), min(a.z, b.z), max(a.x, b.x), max(a.y, b.y), max(a.z, b.z) }
end

function cells.contains(box, at)
  return at.x >= box[1] and at.y >= box[2] and at.z >= box[3] and at.x <= box[4] and at.y <= box[5] and at.z <= box[6]
end

-- Also within `margin` cells of the box.
function cells.find(box, margin, blocks, options)
  return sixfold.find(box[1] - margin, box[2] - margin, box[3] - margin,
    box[4] + margin, box[5] + margin, box[6] + margin, blocks, options)
end

function cells.holds(box, margin, blocks)
  return cells.find(box, margin, blocks, { most = 1 })[1] ~= nil
end

-- Unless the cell's timer is running. Each waits up to half as long again, which spreads the work over many ticks.
function cells.wake(at, seconds)
  if sixfold.get_timer(at.x, at.y, at.z) then return end
  sixfold.start_timer(at.x, at.y, at.z, seconds * (1 + math.random() / 2))
end

-- Whether a plant there has daylight or a lamp's. Nil while the land round it is being loaded.
function cells.is_lit(at)
  if not sixfold.light_is_ready(at.x, at.y, at.z) then return nil end
  local _, sky, lamp = sixfold.light(at.x, at.y, at.z)
  return math.max(sky, lamp) >= 9
end

-- Calls a function with each small box within about 20 blocks of a player, one at a time and all in half a minute.
-- What has stopped for lack of light is found again this way, with no timer that would run and be saved for ever.
function cells.patrol(visit)
  local SIDE, ACROSS, TICKS = 8, 5, 15
  each_player(TICKS / 60, function(player, tick)
    local turn = tick // TICKS
    local x = (player.x // SIDE + turn % ACROSS - 2) * SIDE
    local y = (player.y // SIDE + turn // ACROSS % ACROSS - 2) * SIDE
    local z = (player.z // SIDE + turn // (ACROSS * ACROSS) % ACROSS - 2) * SIDE
    sixfold.on_body(player.body, visit, { x, y, z, x + SIDE - 1, y + SIDE - 1, z + SIDE - 1 })
  end)
end

return cells
