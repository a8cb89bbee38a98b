-- The hall round each core: a cube with six floors, under a ceiling that can be dug through.
local hall = { TOP = 6, CEILING = 14 } -- the shells of the floors and of the ceiling
local TOP, CEILING = hall.TOP, hall.CEILING

-- The core shows through a window in each floor, with the sigil in its middle.
local fills = {}
local function square(half, low, high, symbol)
  local first, last = CEILING + 1 - half, CEILING + half
  fills[#fills + 1] = { first, low - 4, first, last, high - 4, last, symbol }
end
local function cell(x, shell, z, symbol)
  x, z = CEILING + 1 + x, CEILING + 1 + z
  fills[#fills + 1] = { x, shell - 4, z, x, shell - 4, z, symbol }
end

square(CEILING + 1, CEILING, CEILING, "#")
square(CEILING, TOP + 1, CEILING - 1, ".")
square(TOP + 1, 4, TOP, "=")
square(TOP, TOP, TOP, "_")
square(2, 4, TOP - 1, ".")
square(2, TOP, TOP, "g")
square(1, TOP, TOP, "s")
for i = -CEILING, CEILING - 1 do
  for _, rib in ipairs { -6, 5 } do
    cell(i, CEILING, rib, "m")
    cell(rib, CEILING, i, "m")
  end
end
for _, x in ipairs { -11, -6, -1, 0, 5, 10 } do
  for _, z in ipairs { -11, -6, -1, 0, 5, 10 } do cell(x, CEILING, z, "*") end
end
cell(-5, TOP + 1, -5, "i")
cell(-3, TOP + 1, -3, "E")

sixfold.structure {
  name = "core_hall", title = "Hall of the Core", anchor = "core", count = 1, height = TOP, radius = CEILING + 2,
  bodies = { "home", "planet", "moon" },
  legend = {
    ["#"] = "slate_tiles", m = "marble_tiles", ["*"] = "lamp", ["="] = "vault_trim[style=temperate]",
    _ = "hall_floor", g = "vault_glass", s = "sigil[lit=true]", i = "inscription", E = { marker = "entrance" },
  },
  pieces = { { name = "start", floor = TOP - 4, origin = { CEILING + 1, CEILING + 1 }, fills = fills } },
}

-- The floors are numbered from 1, in pairs: +x -x +y -y +z -z.
function hall.floor_at(x, y, z)
  local floor, highest = 1, x
  for i, height in ipairs { x, -x, y, -y, z, -z } do
    if height > highest then floor, highest = i, height end
  end
  return floor, highest
end

-- The place that is so high over the centre on a floor's axis, and `u` and `v` aside.
function hall.point(floor, height, u, v)
  local point = { u or 0, v or 0 }
  table.insert(point, (floor + 1) // 2, floor % 2 == 1 and height or -height)
  return table.unpack(point)
end

-- Replaces one block by another in a floor's top layer.
function hall.repaint(floor, old, new)
  local x1, y1, z1 = hall.point(floor, TOP + 0.5, -TOP, -TOP)
  local x2, y2, z2 = hall.point(floor, TOP + 0.5, TOP - 1, TOP - 1)
  for _, at in ipairs(sixfold.find(x1, y1, z1, x2, y2, z2, old)) do sixfold.set(at.x, at.y, at.z, new) end
end

function hall.holds(x, y, z)
  return select(2, hall.floor_at(x, y, z)) <= CEILING
end

local known = {}

-- Nil in a world without structures.
function hall.on(body)
  if known[body] == nil then known[body] = sixfold.locate("core_hall", 0, 0, 0, body) or false end
  return known[body] or nil
end

sixfold.on("start", function() known = {} end)

return hall
